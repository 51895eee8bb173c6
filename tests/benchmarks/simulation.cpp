#include "benchmarks/benchmarks.h"
#include "formats/open.h"
#include "stepping/measures.h"
#include "support/folders.h"
#include "support/levels.h"

namespace ghostline::bench {
namespace {

/// Millions of ticks a second of random play, restarted after each death.
double tick_rate(const Project& project) {
    constexpr int ticks = 5'000'000;
    std::mt19937 random(1);
    const Inputs pressed = test::random_inputs(random, ticks);
    const Stage stage = test::stage_of(project);
    const State start = start_state(stage, *stage.spawn);
    State state = start;
    const Timing timing = time_runs(5, [&] {
        for (const Input input : pressed) {
            step(state, input, stage, nullptr);
            if (state.hero.fate != Fate::running) {
                state = start;
            }
        }
    });
    return ticks / timing.median / 1000;
}

} // namespace

void simulation() {
    Project project = open_project(test::fixture("puzzles/course_200.sketch")).project;
    print_figure("random play on a 200 x 40 course", tick_rate(project), "M ticks/s",
                 "1.4 times version 0.2.0");

    for (const Moveset moveset : {Moveset::dodge_roll, Moveset::two_button, Moveset::classic}) {
        Project other = project;
        test::edit_first_area(other).settings.moveset = moveset;
        test::edit_first_area(other).settings.abilities = moves_of(moveset);
        print_figure("the same with " + std::string(name_of(moveset)), tick_rate(other),
                     "M ticks/s");
    }

    const Point spawn = *test::stage_of(project).spawn;
    for (int index = 0; index < 4; ++index) {
        test::place(project, spawn + Point{60 * index, -40},
                    Platform{.path = {.keys = {{0, {}}, {90 + index, {64, -32}}}}});
    }
    print_figure("dash_slide among four moving platforms", tick_rate(project), "M ticks/s",
                 "twice version 0.2.0");

    for (const Moveset moveset : {Moveset::dash_slide, Moveset::dodge_roll, Moveset::two_button}) {
        print_figure("the table of gaps and ledges for " + std::string(name_of(moveset)),
                     cpu_milliseconds([&] { measure_jump_limits({}, moveset); }), "ms");
    }
}

} // namespace ghostline::bench
