// Kinds of route that the finder has missed, and the bound that cuts its searches short.
#include "distances/too_tight.h"
#include "runtime/search/searching.h"
#include "stepping/timing.h"
#include "support/puzzles.h"
#include "support/wild_levels.h"

namespace ghostline::test {
namespace {

bool way_seems_too_tight(const Stage& stage) {
    Effort effort;
    const TerrainMap map = map_terrain(stage, lattice_for(stage, *stage.spawn), effort);
    return seems_too_tight(stage, map, to_position(*stage.spawn), effort);
}

} // namespace

TEST_CASE("a tunnel, or a gap under spikes, is too tight only for a hero who cannot get low") {
    const Project project = level(GENERATE(R"(
        ###########
        #....#....#
        #....#....#
        #.S......E#
        ###########
    )",
                                           R"(
        ###########
        #....#....#
        #....^....#
        #.S......E#
        ###########
    )"));
    CHECK(way_seems_too_tight(stage_with(project, jump_only)));
    CHECK(first_route(stage_with(project, jump_only)).outcome == Outcome::not_found);
    CHECK(first_route(stage_with(project, {Ability::jump, Ability::slide})).found());
    CHECK(!way_seems_too_tight(stage_with(project, {Ability::jump, Ability::slide})));
}

TEST_CASE("a cage of spikes stops all but a hero who rolls through them") {
    Project project = level(R"(
        .....^^^
        .....^.^
        .S...^E^
        ########
    )");
    CHECK(way_seems_too_tight(stage_of(project)));
    edit_first_area(project).settings.moveset = Moveset::dodge_roll;
    CHECK(!way_seems_too_tight(stage_of(project)));
}

TEST_CASE("no level that has a route seems too tight", "[slow]") {
    int open_levels = 0;
    for (unsigned seed = 1; seed <= 150; ++seed) {
        if (const Stage stage = stage_of(wild_level(seed)); way_seems_too_tight(stage)) {
            CAPTURE(seed);
            CHECK(!find_route(stage, {.polish = 0, .depth = SearchDepth::glance}).found());
        } else {
            ++open_levels;
        }
    }
    CHECK(open_levels > 100);
    for (const Puzzle& puzzle : puzzles()) {
        CAPTURE(puzzle.name);
        CHECK(!(puzzle.best_ticks && way_seems_too_tight(puzzle.stage)));
    }
}

TEST_CASE("a casual jump is found that forgives only in the very middle of its window", "[slow]") {
    const Project project = level(R"(
        ........................................
        ........................................
        ....................#####...............
        ........................................
        ........................................
        ...S......................^^^^......E...
        ############....########################
    )");
    CHECK(first_route(stage_with(project, jump_only), RouteStyle::casual).found());
}

TEST_CASE("a jump with a pixel to spare is found, though a worse one has its key", "[slow]") {
    const Stage stage = stage_of(wild_level(GENERATE(1435, 1975, 2769)));
    CHECK(arrives(stage, first_route(stage).inputs));
}

TEST_CASE("a casual jump is found that forgives only from an odd place", "[slow]") {
    const Stage stage = stage_with(wild_level(1899), jump_only);
    const Inputs route = first_route(stage, RouteStyle::casual).inputs;
    CHECK(arrives(stage, route));
    CHECK(std::ranges::all_of(timing_windows(stage, *stage.spawn, route),
                              &TimingWindow::is_forgiving));
}

TEST_CASE("a casual route is found though an expert's search runs dry", "[slow]") {
    const Project project = wild_level(5153);
    const Stage stage = stage_with(project, abilities_for(RouteStyle::casual, first_area(project)));
    CHECK(arrives(stage, first_route(stage, RouteStyle::casual).inputs));
}

TEST_CASE("the fastest route soon comes within 2% of the best known for a long course", "[slow]") {
    for (const Puzzle& puzzle : puzzles()) {
        if (puzzle.name.starts_with("course_200 ")) {
            CAPTURE(puzzle.name);
            const Finding finding = find_route(puzzle.stage, {.polish = 15'000'000});
            CHECK(arrives(puzzle.stage, finding.inputs));
            CHECK(finding.ticks() <= *puzzle.best_ticks * 102 / 100);
        }
    }
}

} // namespace ghostline::test
