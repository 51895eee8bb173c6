// How long `check` takes, and how that grows with the level.
#include "benchmarks/benchmarks.h"
#include "checks/check.h"
#include "formats/starter.h"
#include "support/levels.h"

#include <fmt/core.h>

namespace ghostline::bench {
namespace {

double seconds_to_check(const Project& project) {
    bool passes = false;
    const double milliseconds = cpu_milliseconds([&] { passes = check_project(project).ok(); });
    if (!passes) {
        std::puts("  The next figure is of a check that fails.");
    }
    return milliseconds / 1000;
}

/// Pits, steps and ledges, with three coins and a checkpoint in every 20 cells.
Project coin_run(int cells) {
    constexpr std::array<std::string_view, 8> piece{"..............o.....", "....................",
                                                    ".............===....", ".....o..............",
                                                    "..........##........", "..........##.....o..",
                                                    "####...#############", "####^^^#############"};
    std::string sketch;
    for (std::size_t row = 0; row < piece.size(); ++row) {
        sketch += row == 5 ? "S" : row > 5 ? "#" : ".";
        for (int x = 0; x < cells; x += 20) {
            sketch += piece[row];
        }
        sketch += row == 5 ? "E\n" : row > 5 ? "#\n" : ".\n";
    }
    Project project = test::level(sketch);
    for (int x = 0; x < cells; x += 20) {
        test::place(project, {(x + 16) * 16, 96}, Checkpoint{});
    }
    test::edit_first_area(project).promises = {{AllCoins{}}};
    return project;
}

Project empty_layers() {
    Project project = test::level("S..E\n####");
    Area& area = test::edit_first_area(project);
    area.bounds = {0, 0, limits::area_cells * 16, limits::area_cells * 16};
    Layer empty = emptied(*main_layer(area));
    while (area.layers.size() < limits::layers) {
        ++empty.id.bits;
        area.layers.push_back(empty);
    }
    return project;
}

} // namespace

void checks() {
    for (const SampleInfo& sample : built_in_samples) {
        print_figure(fmt::format("The sample {}", sample.folder),
                     seconds_to_check(sample_project(sample)), "s");
    }
    for (const int cells : {40, 400, 4000}) {
        print_figure(fmt::format("All coins and checkpoints, {} cells wide", cells),
                     1000 * seconds_to_check(coin_run(cells)), "ms", "in line with the width");
    }
    for (const int cells : {400, 4000}) {
        Project project = coin_run(cells);
        test::edit_first_area(project).settings.abilities.set(Ability::slash);
        test::place(project, {64, 0}, Breakable{});
        print_figure(fmt::format("The same with a block to break, {} cells wide", cells),
                     1000 * seconds_to_check(project), "ms", "in line with the width");
    }
    print_figure("256 layers of 4096 x 4096, all but one empty", seconds_to_check(empty_layers()),
                 "s");
}

} // namespace ghostline::bench
