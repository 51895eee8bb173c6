#include "benchmarks/benchmarks.h"
#include "benchmarks/routes.h"
#include "formats/open.h"
#include "jobs/route_finder.h"
#include "stepping/jump_guide.h"
#include "support/courses.h"
#include "support/folders.h"
#include "support/levels.h"

#include <sys/resource.h>

#include <ctime>

namespace ghostline::bench {
namespace {

Project given_level(const std::string& name) {
    return open_project(test::fixture("puzzles/" + name + ".sketch")).project;
}

/// Puts a block in the way of a ghost, which is the worst that one stroke can do to it.
void obstruct(Project& project, const Trace& trace, int percent) {
    const Vec2 feet = trace.at(trace.ticks() * percent / 100).feet;
    test::edit_terrain(test::edit_first_area(project))
        .set(floor_div(floored(feet) - Point{0, 4}, 16), 1);
}

/// A route finder with the first area of a project open.
struct OpenFinder : RouteFinder {
    AreaStages stages;

    void follow(const Project& project) {
        stages.follow(project, test::first_area(project).id);
        update(project, stages);
    }

    void settle(const Project& project) {
        for (follow(project); busy(); follow(project)) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
    }
};

void guide() {
    const Stage stage = test::stage_of(given_level("course_200"));
    int x = 0;
    const Timing timing = time_runs(400, [&] {
        jump_guide(stage, floor_near(stage, {x += 8, 300}), 1);
    });
    print_figure("the jump guide, worst", timing.worst, "ms");
}

double longest_between_polls(const Stage& stage, RouteStyle style) {
    std::clock_t last = std::clock();
    std::clock_t longest = 0;
    find_route(stage, {.style = style, .should_stop = [&] {
                           const std::clock_t now = std::clock();
                           longest = std::max(longest, now - std::exchange(last, now));
                           return false;
                       }});
    return 1000.0 * static_cast<double>(longest) / CLOCKS_PER_SEC;
}

void stopping() {
    const Stage stage = test::stage_of(given_level("course_200"));
    print_figure(
        "longest wait for a stop to be noticed on 200 x 40",
        std::max(longest_between_polls(stage, RouteStyle::fast),
                 longest_between_polls(with_abilities(stage, {Ability::jump}), RouteStyle::casual)),
        "ms", "about 1");
}

/// Ledges everywhere and an exit behind killzones, so that every search runs to its limits.
Project largest_hopeless_area() {
    Project project = test::level("S.\n##");
    Area& area = test::edit_first_area(project);
    area.bounds = {0, 0, 4096 * 16, 4096 * 16};
    for_each_point({0, 1, 4096 / 8, 4096 / 3}, [&](Point place) {
        test::edit_terrain(area).fill({8 * place.x + place.y % 2 * 4, 3 * place.y, 3, 1}, 1);
    });
    area.promises = {{AllCoins{}}, {FastestUnder{}}};
    test::place(project, {60'000, 60'000}, Exit{});
    test::place(project, {60'000, 60'000}, Coin{});
    test::place(project, {59'900, 59'900}, Killzone{.size = {300, 300}});
    return project;
}

void memory() {
    const Project project = largest_hopeless_area();
    OpenFinder finder;
    finder.reach_abilities = dash_slide_abilities;
    finder.settle(project);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    print_figure("peak memory with every job at work on 4096 x 4096",
                 static_cast<double>(usage.ru_maxrss) / 1024, "MB", "at most 512");
}

} // namespace

void answers_to_edits() {
    const Project original = given_level("course_200");
    OpenFinder jobs;
    const auto has_caught_up = [&](RouteStyle style) { return !jobs.found(style).is_stale; };
    int stroke = 0;
    std::vector<double> times;
    for (int percent = 6; percent < 96; percent += 3) {
        jobs.settle(original);
        Project project = original;
        obstruct(project, jobs.found(values_of<RouteStyle>()[stroke++ % 2])->trace, percent);
        times.push_back(clock_milliseconds([&] {
            do {
                std::this_thread::sleep_for(std::chrono::microseconds(200));
                jobs.follow(project);
            } while (!std::ranges::all_of(values_of<RouteStyle>(), has_caught_up));
        }));
    }
    std::ranges::sort(times);
    print_figure("both ghosts after a stroke across one on 200 x 40, median",
                 times[times.size() / 2], "ms", "at most 8");
    print_figure("the same, worst of 30", times.back(), "ms", "at most 16");

    jobs.settle(original);
    print_figure("a frame's update of the jobs, median",
                 time_runs(1000, [&] { jobs.follow(original); }).median, "ms");
}

void routes_in_the_editor() {
    guide();
    stopping();
    memory();
}

} // namespace ghostline::bench
