// A generated world at several sizes: opening it, drawing it, and judging it.
#include "benchmarks/benchmarks.h"
#include "checks/check.h"
#include "formats/open.h"
#include "shell/editor_window.h"
#include "support/folders.h"
#include "support/levels.h"
#include "support/worlds.h"

#include <fmt/core.h>
#include <sys/resource.h>

#include <thread>

namespace ghostline::bench {
namespace {

void time_in_the_editor(const Project& project) {
    const test::ScratchFolder scratch;
    ProjectFolder(scratch.path()).save(project);
    constexpr Size screen{1920, 1080};
    std::optional<EditorWindow> window;
    const double opening = cpu_milliseconds([&] {
        window.emplace(open_project(scratch.path()), Host{});
        window->ui().editor->navigator.page = Page::world;
        window->frame(screen, 0);
    });
    print_figure("  Open it, to the first frame of the world view", opening, "ms", "500");
    do {
        std::this_thread::sleep_for(std::chrono::milliseconds(16));
        window->frame(screen, 1.0 / 60);
    } while (window->ui().editor->ghosts.is_busy());
    const Timing frame = time_runs(100, [&] { window->frame(screen, 1.0 / 60); });
    print_figure("  A frame of the whole world with its ghost, median", frame.median, "ms", "4");
}

/// To the verdict on the game, and to that on every room too.
std::pair<double, double> time_check(const Project& project, CheckMemo& memo) {
    const std::clock_t start = std::clock();
    const auto seconds = [&] { return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC; };
    std::optional<double> verdict;
    const auto note = [&](const ProjectCheck&) { verdict = verdict.value_or(seconds()); };
    if (!check_project(project, {.memo = &memo, .on_progress = note}).game.front().ok()) {
        std::puts("  The next figures are of a game that cannot be finished.");
    }
    return {verdict.value_or(seconds()), seconds()};
}

void time_checks(Project project) {
    CheckMemo memo;
    const auto [verdict, all] = time_check(project, memo);
    print_figure("  The whole game's verdict from nothing", verdict, "s", "60");
    print_figure("  With the checks of every room", all, "s");
    std::vector<double> edits;
    // A block in the way: in the first room, on which the whole run hangs, and in eight more.
    for (std::size_t ninth = 0; ninth < 9; ++ninth) {
        test::edit_room(project, std::string(project.areas[project.areas.size() * ninth / 9]->name),
                        [](Area& area) {
                            test::edit_terrain(area).set({15, 20}, 1);
                        });
        edits.push_back(time_check(project, memo).first);
    }
    std::ranges::sort(edits);
    print_figure("  The verdict after an edit to one room, median of 9", edits[4], "s", "1");
    print_figure("  The same, worst", edits.back(), "s", "1");
}

} // namespace

void world() {
    for (const int rooms : {30, 100, 300}) {
        fmt::print("  {} rooms\n", rooms);
        const Project project = test::random_world(rooms, 1);
        time_checks(project);
        if (rooms == 300) {
            time_in_the_editor(project);
        }
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    print_figure("Peak memory", static_cast<double>(usage.ru_maxrss) / 1024, "MB", "500");
}

} // namespace ghostline::bench
