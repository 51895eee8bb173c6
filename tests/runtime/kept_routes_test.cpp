#include "formats/open.h"
#include "replay/ending.h"
#include "replay/trace.h"
#include "rooms/staging.h"
#include "support/catch.h"
#include "support/folders.h"
#include "support/levels.h"
#include "support/wild_levels.h"

namespace ghostline::test {

TEST_CASE("The kept routes of each released format arrive on the ticks that they always did") {
    // As version 0.2.0 gives them.
    const auto [format, expected] = GENERATE(table<std::string, std::vector<int>>(
        {{"format-2", {203, 186, 359, 67, 186, 188, 87, 380, 290, 520, 212}},
         {"format-1-heist", {463, 105, 319, 224, 573, 330, 371, 175, 1191, 210, 1994, 567}}}));
    const Project project = open_project(fixture(format)).project;
    std::vector<int> ticks;
    for (const Shared<Area>& area : project.areas) {
        for (const Shared<Route>& route : area->routes) {
            const Stage stage =
                stage_for_route(*route, compile_staged(project, *area, route->scenario).stage);
            const State end = end_of_run(stage, *start_of(*route, stage), route->inputs);
            if (end.hero.fate == Fate::exit) {
                ticks.push_back(end.tick);
            }
        }
    }
    CHECK(ticks == expected);
}

TEST_CASE("Skipping the ticks in which nothing can happen changes no run's end") {
    std::mt19937 random(1);
    for (unsigned seed = 1; seed <= 60; ++seed) {
        CAPTURE(seed);
        const Stage stage = stage_of(wild_level(seed));
        PackedInputs held;
        for (const Input input : random_inputs(random, 80)) {
            held.add({input, random() % 16 == 0 ? 200 : 1});
        }
        const int ticks = replay(stage, *stage.spawn, held.unpacked()).ticks();
        CHECK(end_of_run(stage, *stage.spawn, held) ==
              state_after(stage, *stage.spawn, held.unpacked(ticks)));
    }
}

TEST_CASE("An hour of a few held buttons is kept as those few") {
    const Inputs hour = inputs("100000, 100000, 16000 right");
    const PackedInputs packed = hour;
    CHECK(packed.holds().size() == 2);
    CHECK(packed.ticks() == limits::route_ticks);
    CHECK(packed.unpacked() == hour);
    CHECK(packed.unpacked(200'001) == inputs("200000, 1 right"));
}

} // namespace ghostline::test
