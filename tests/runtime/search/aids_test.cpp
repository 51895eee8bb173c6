// The reach map, the jump guide and repair.
#include "runtime/search/searching.h"
#include "search/repair.h"
#include "stepping/jump_guide.h"
#include "stepping/timing.h"
#include "surveys/reach.h"

namespace ghostline::test {
namespace {

Project ledge() {
    return level(R"(
        ..................................................
        ..................................................
        ..................................................
        ..................................................
        .S................................................
        ########..........................................
        ........##########################################
    )");
}

Project hurdles() {
    return level(R"(
        ..............................
        ..............................
        ..............................
        .S..........................E.
        #######...####################
    )");
}

void put_spikes(Project& project, int x) {
    place(project, {x, 56}, Killzone{.size = {32, 8}});
}

} // namespace

TEST_CASE("the reach map grows with the abilities, and names what stays out of reach") {
    const Project project = level(R"(
        ############
        #....##....#
        #.So.....oE#
        ############
    )");
    const ReachMap walking = map_reach(stage_with(project, jump_only));
    CHECK(walking.strips({0, 0, 999, 999}) ==
          std::vector<Rect>{{16, 16, 64, 16}, {16, 32, 64, 16}});
    CHECK(!walking.reaches({120, 40}));
    CHECK(walking.exits_out_of_reach == std::vector{first_entity<Exit>(first_area(project))->id});
    REQUIRE(walking.coins_out_of_reach.size() == 1);
    CHECK(find_entity(first_area(project), walking.coins_out_of_reach[0])->position ==
          Point{152, 40});

    const ReachMap sliding = map_reach(stage_with(project, {Ability::jump, Ability::slide}));
    CHECK(sliding.reaches({120, 40}));
    CHECK(sliding.coins_out_of_reach.empty());
    CHECK(sliding.exits_out_of_reach.empty());
}

TEST_CASE("with no spawn nothing is in reach") {
    Stage stage = stage_of(hurdles());
    stage.spawn.reset();
    const ReachMap map = map_reach(stage);
    CHECK(!map.reaches({24, 56}));
    CHECK(map.exits_out_of_reach.size() == 1);
}

TEST_CASE("each jump of the guide lands further off than the one before") {
    const std::vector<GuideArc> arcs = jump_guide(stage_of(ledge()), {100, 80}, 1);
    REQUIRE(arcs.size() == 4);
    double furthest = 100;
    for (const GuideArc& arc : arcs) {
        const Vec2 end = arc.trace.samples.back().feet;
        CHECK(end.y == 96);
        CHECK(end.x > std::exchange(furthest, end.x) + 16);
    }
}

TEST_CASE("the guide shows only the jumps that can be made") {
    const auto guide = [](Abilities abilities, Point feet, int direction) {
        return jumps_in(jump_guide(stage_with(ledge(), abilities), feet, direction));
    };
    CHECK(guide({Ability::jump, Ability::slide}, {100, 80}, 1) == "Jump");
    CHECK(guide({Ability::jump, Ability::dash}, {100, 80}, 1) == "Jump; Dash jump");
    CHECK(guide(dash_slide_abilities, {700, 96}, -1) == "Jump; Dash jump; Dash-slide-jump");
    CHECK(guide(dash_slide_abilities, {100, 90}, 1).empty());
}

TEST_CASE("the guide stands on the floor near the pointer") {
    const Stage stage = stage_of(ledge());
    CHECK(floor_near(stage, {60, 30}) == Point{60, 80});
    CHECK(floor_near(stage, {60, 88}) == Point{60, 80});
    CHECK(floor_near(stage, {60, -500}) == Point{60, -500});
}

TEST_CASE("a repair keeps the beginning, and the manner, of a broken route") {
    Project project = hurdles();
    const Route route{.inputs = inputs("90, 34 right, 25 right jump, 200 right")};
    REQUIRE(repair_route(stage_of(project), route).inputs == route.inputs.unpacked());

    put_spikes(project, 340);
    const Stage stage = stage_of(project);
    REQUIRE(replay(stage, *stage.spawn, route.inputs.unpacked()).fate == Fate::died);
    const Finding repaired = repair_route(stage, route);

    REQUIRE(arrives(stage, repaired.inputs));
    CHECK(std::ranges::equal(std::span(repaired.inputs).first(150), route.inputs.unpacked(150)));
    CHECK(!presses(repaired.inputs, Button::dash));
    CHECK(std::ranges::all_of(timing_windows(stage, *stage.spawn, repaired.inputs),
                              &TimingWindow::is_forgiving));
}

TEST_CASE("a repair keeps a tight beginning, up to a new wall") {
    Project project = hurdles();
    const Route route{.inputs = inputs("90, 49 right, 25 right jump, 400 right")};
    REQUIRE(replay(stage_of(project), {24, 64}, route.inputs.unpacked()).fate == Fate::exit);
    REQUIRE(
        !std::ranges::all_of(timing_windows(stage_of(project), {24, 64}, route.inputs.unpacked()),
                             &TimingWindow::is_forgiving));

    edit_terrain(edit_first_area(project))
        .set({22, 3}, terrain_of(first_area(project)).at({22, 4}));
    const Stage stage = stage_of(project);
    const Finding repaired = repair_route(stage, route);

    REQUIRE(arrives(stage, repaired.inputs));
    CHECK(std::ranges::mismatch(repaired.inputs, route.inputs.unpacked()).in1 -
              repaired.inputs.begin() >
          210);
    CHECK(repaired.ticks() < 360);
}

TEST_CASE("a repair backs out of a dead end, and no further than it must", "[slow]") {
    const Stage stage = stage_with(level(R"(
        .S..........................E.
        ############...###############
        ############...###############
        ############...###############
        ############...###############
        ############...###############
        ##############################
    )"),
                                   jump_only);
    const Route route{.inputs = inputs("90, 1 jump, 1, 1 right, 1, 300 right")};
    const Finding repaired = repair_route(stage, route);

    REQUIRE(arrives(stage, repaired.inputs));
    CHECK(std::ranges::mismatch(repaired.inputs, route.inputs.unpacked()).in1 -
              repaired.inputs.begin() >
          120);
}

TEST_CASE("a repair keeps the slow beginning of a hurried route") {
    Project project = hurdles();
    put_spikes(project, 380);
    const Stage stage = stage_of(project);
    const Route route{.inputs = inputs("90, 1 right dash, 25 right, 25 right jump, 200 right")};
    REQUIRE(replay(stage, *stage.spawn, route.inputs.unpacked()).samples.back().feet.x > 360);
    const Finding repaired = repair_route(stage, route);

    REQUIRE(arrives(stage, repaired.inputs));
    CHECK(std::ranges::equal(std::span(repaired.inputs).first(150), route.inputs.unpacked(150)));
}

} // namespace ghostline::test
