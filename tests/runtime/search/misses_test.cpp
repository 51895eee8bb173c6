// Kinds of route that the finder has missed, and the bound that cuts its searches short.
#include "distances/too_tight.h"
#include "runtime/search/searching.h"
#include "search/casual_route.h"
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

void check_fast_route(unsigned seed) {
    CAPTURE(seed);
    const Stage stage = stage_of(wild_level(seed));
    CHECK(arrives(stage, first_route(stage).inputs));
}

void check_casual_route(unsigned seed) {
    CAPTURE(seed);
    const Project project = wild_level(seed);
    const Stage stage = stage_with(project, abilities_for(RouteStyle::casual, first_area(project)));
    const Inputs route = first_route(stage, RouteStyle::casual).inputs;
    CHECK(arrives(stage, route));
    CHECK(std::ranges::all_of(timing_windows(stage, *stage.spawn, route),
                              &TimingWindow::is_forgiving));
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
    check_fast_route(GENERATE(1435, 1975, 2494, 2769));
}

TEST_CASE("a route is found that needs an input which the moveset does not list", "[slow]") {
    check_fast_route(5253);
}

TEST_CASE("the fastest route gains a tick by such an input", "[slow]") {
    const Stage stage = stage_of(wild_level(7005));
    const Finding finding = find_route(stage);
    CHECK(arrives(stage, finding.inputs));
    CHECK(finding.ticks() <= 65);
}

TEST_CASE("a narrow route is found though moving things multiply the states", "[slow]") {
    check_fast_route(6141);
}

TEST_CASE("a casual jump is found that forgives only from an odd place", "[slow]") {
    check_casual_route(GENERATE(1899, 5231));
}

TEST_CASE("a casual route is found though moving things use up the ladder's budget", "[slow]") {
    check_casual_route(5018);
}

TEST_CASE("a casual route is found by practice with two buttons", "[slow]") {
    check_casual_route(5273);
}

TEST_CASE("a casual route is found though an expert's search runs dry", "[slow]") {
    check_casual_route(5153);
}

TEST_CASE("the tighter a jump, the more faults its timing has") {
    const Stage stage = stage_with(level(R"(
        ..............
        ..............
        ..............
        ..............
        .S..........E.
        #####.....####
    )"),
                                   jump_only);
    Effort effort;
    Runner runner(stage, *stage.spawn, effort);
    const auto faults = [&](int run_up, int most) {
        Inputs inputs(reaction_ticks);
        inputs.insert(inputs.end(), run_up, {Button::right});
        inputs.insert(inputs.end(), 90, {Button::right, Button::jump});
        return count_timing_faults(runner, runner.start(), inputs, most);
    };
    CHECK(faults(27, 99) == 0);
    CHECK(faults(34, 99) > 0);
    CHECK(faults(36, 99) > faults(35, 99));
    CHECK(faults(37, 2) == 3);
    // This one falls into the pit.
    CHECK(faults(39, 99) == 100);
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
