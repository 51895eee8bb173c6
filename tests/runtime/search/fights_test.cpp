#include "../fights.h"
#include "checks/check.h"
#include "rooms/matrix.h"
#include "searching.h"
#include "stepping/measures.h"
#include "surveys/reach.h"

using namespace ghostline;
using namespace ghostline::test;

namespace {

bool arrives_unhurt(const Stage& stage, const Finding& finding) {
    const Trace trace = replay(stage, *stage.spawn, finding.inputs);
    return finding.found() && trace.fate == Fate::exit &&
           std::ranges::none_of(
               trace.marks, [](const Mark& mark) { return mark.event.kind == EventKind::hurt; });
}

/// Too low to jump over anything.
Project fight_tunnel(Abilities abilities) {
    return with_moves(level(R"(
        ##########################
        #........................#
        #.S....................E.#
        ##########################
    )"),
                      Moveset::dodge_roll, abilities);
}

} // namespace

TEST_CASE("a route gets past patrols, chasers and turrets unhurt", "[slow]") {
    Project project = yard({});
    const Aim aim = GENERATE(Aim::fixed, Aim::predicting);
    const Path beat{.keys = {{0, {}}, {60, {90, 0}}}};
    place(project, {200, 64}, Enemy{define(project, EnemyType{}), Facing::left, beat});
    place(project, {400, 64}, Enemy{define(project, EnemyType{.movement = {MovementKind::chase}})});
    place(project, {560, 54},
          Turret{define(project, WeaponNode{.emitter = {.aim = aim, .rate = 0.8}})});
    const Stage stage = stage_of(project);
    CHECK(Player(project).play("300 right").count(EventKind::hurt) > 0);
    CHECK(arrives_unhurt(stage, first_route(stage)));
    CHECK(arrives_unhurt(stage, find_route(stage, {.polish = 1'000'000})));
}

TEST_CASE("a casual route gets past a patrol unhurt") {
    Project project = yard({});
    const Path beat{.keys = {{0, {}}, {60, {90, 0}}}};
    place(project, {300, 64},
          Enemy{define(project, EnemyType{.size = {16, 16}}), Facing::left, beat});
    const Stage stage = stage_of(project);
    CHECK(arrives_unhurt(stage, first_route(stage, RouteStyle::casual)));
}

TEST_CASE("a route rolls through a guard who fills the way, or else it needs a fight") {
    Project project = fight_tunnel({Ability::dash});
    place(project, {200, 48}, Enemy{define(project, dummy())});
    CHECK(arrives_unhurt(stage_of(project), first_route(stage_of(project))));
    CHECK(first_route(stage_with(project, jump_only)).outcome == Outcome::not_found);
    CHECK(first_route(stage_with(project, {Ability::slash})).outcome == Outcome::needs_fight);
}

TEST_CASE("where the exit depends on a fight, a check relies on a kept route", "[slow]") {
    Project project = fight_tunnel({Ability::slash, Ability::dash});
    place(project, {66, 48}, Enemy{define(project, dummy(1))});
    place(project, {200, 16}, Gate{{16, 32}, {Until::enemies_beaten}});
    const auto holds = [&](std::vector<Promise> promises) {
        edit_first_area(project).promises = std::move(promises);
        return check_area(project, first_area(project)).ok();
    };
    CHECK(first_route(stage_of(project)).outcome == Outcome::needs_fight);
    CHECK_FALSE(holds({}));
    edit_first_area(project).routes.emplace_back(
        Route{.id = {1}, .name = "Won", .inputs = inputs("9 attack, 300 right")});
    CHECK(holds({}));
    CHECK(holds({{CasualRoute{}}, {NeedsAbility{Ability::slash}}, {FastestUnder{300}}}));
    CHECK_FALSE(holds({{NeedsAbility{Ability::dash}}}));
    CHECK_FALSE(holds({{FastestUnder{60}}}));
    project.enemies[0].edit().health = 50;
    project.enemies[0].edit().touch_damage = 3;
    CHECK_FALSE(holds({}));
}

TEST_CASE("a walled-off exit is still impossible, and an open gate is no wall") {
    Project project = fight_tunnel({Ability::slash});
    place(project, {200, 16}, Gate{{16, 32}, {Until::enemies_beaten}});
    CHECK(first_route(stage_of(project)).found());
    place(project, {256, 16}, Platform{{48, 32}, Solidity::solid});
    CHECK(first_route(stage_of(project)).outcome == Outcome::impossible);
}

TEST_CASE("the finder flies to an exit, and leaves waves to the player") {
    Project project = sky();
    place(project, {100, 100}, Platform{{160, 16}, Solidity::solid});
    place(project, {150, 16}, Exit{});
    CHECK(arrives_unhurt(stage_of(project), first_route(stage_of(project))));
    CHECK(arrives_unhurt(stage_of(project), first_route(stage_of(project), RouteStyle::casual)));
    CHECK(map_reach(stage_of(project)).exits_out_of_reach.empty());
    CHECK(measure_jump_limits({}, Moveset::fly).empty());
    CHECK(first_route(stage_of(sky({{}}))).outcome == Outcome::needs_fight);
}

TEST_CASE("waves that end by themselves need no kept route") {
    const Finding finding = first_route(stage_of(sky({{.advance = Advance::time, .time = 30}})));
    CHECK(finding.found());
    CHECK(std::ranges::all_of(finding.inputs, &Input::empty));
}

TEST_CASE("the matrix of an area of waves goes by its kept route") {
    Project project = sky({{.advance = Advance::time, .time = 30}, {.advance = Advance::kills}});
    const auto only_cell = [&] {
        return work_out_matrix(project, first_area(project)).cells.at(0);
    };
    CHECK(only_cell().finding.outcome == Outcome::needs_fight);
    edit_first_area(project).routes.emplace_back(Route{.id = {1}, .inputs = inputs("60")});
    CHECK(only_cell().grade == Grade::casual);
    CHECK(only_cell().finding.is_fought);
}

TEST_CASE("a kept route that takes a hit is beaten only by a faster one that does not") {
    Project project = yard({Ability::dash});
    place(project, {300, 64}, Enemy{define(project, dummy())});
    const Stage stage = stage_of(project);
    CHECK(find_route(stage, {.earlier = inputs("400 right"), .polish = 0}).is_fought);
    CHECK(arrives_unhurt(stage,
                         find_route(stage, {.earlier = inputs("400 right"), .polish = 500'000})));
}
