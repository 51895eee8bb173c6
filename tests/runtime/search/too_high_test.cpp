#include "distances/too_high.h"
#include "runtime/search/searching.h"
#include "stepping/lattice.h"
#include "support/courses.h"
#include "support/puzzles.h"

namespace ghostline::test {
namespace {

bool exit_seems_too_high(const Stage& stage) {
    Effort effort;
    const TerrainMap map = map_terrain(stage, lattice_for(stage, *stage.spawn), effort);
    return seems_too_high(stage, map, start_state(stage, *stage.spawn).hero, effort);
}

/// The exit is on a cliff of 14 cells, with a column of `beside` against it.
Project cliff(char beside) {
    std::string sketch = "............\n............\n..........E.\n";
    for (int row = 0; row < 14; ++row) {
        sketch += std::string(row == 13 ? ".S......" : "........") + beside + "###\n";
    }
    return level(sketch + "############");
}

} // namespace

TEST_CASE("a cliff seems too high only while nothing helps the hero up it") {
    CHECK(exit_seems_too_high(stage_with(cliff('.'), jump_only)));
    CHECK(first_route(stage_with(cliff('.'), jump_only)).outcome == Outcome::not_found);
    CHECK(!exit_seems_too_high(stage_with(cliff('.'), {Ability::jump, Ability::wall_jump})));
    CHECK(!exit_seems_too_high(stage_with(cliff('+'), {Ability::jump, Ability::double_jump})));

    Project sprung = cliff('.');
    place(sprung, {112, 264}, Spring{.distance = 260});
    Project windy = cliff('.');
    place(windy, {96, 16}, Wind{.size = {48, 256}, .direction = Direction::up});
    for (const Project& project : {cliff('h'), cliff('~'), sprung, windy}) {
        const Stage stage = stage_with(project, jump_only);
        CHECK(!exit_seems_too_high(stage));
    }
}

TEST_CASE("no exit that has a route seems too high") {
    for (const Puzzle& puzzle : puzzles()) {
        INFO(puzzle.name);
        CHECK(!(puzzle.best_ticks && exit_seems_too_high(puzzle.stage)));
    }
    for (unsigned seed = 1; seed <= 20; ++seed) {
        CHECK(!exit_seems_too_high(stage_of(level(random_course({80, 30}, seed)))));
    }
}

} // namespace ghostline::test
