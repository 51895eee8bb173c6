#include "../movesets.h"
#include "checks/check.h"
#include "search/repair.h"
#include "searching.h"
#include "stepping/jump_guide.h"
#include "stepping/measures.h"
#include "stepping/timing.h"
#include "support/courses.h"
#include "surveys/reach.h"

using namespace ghostline;
using namespace ghostline::test;

namespace {

bool is_solved(const Project& project, RouteStyle style = RouteStyle::fast) {
    const Stage stage = stage_of(project);
    const Finding finding = first_route(stage, style);
    if (finding.found()) {
        CHECK(arrives(stage, finding.inputs));
    }
    if (finding.found() && style == RouteStyle::casual) {
        CHECK(std::ranges::all_of(timing_windows(stage, *stage.spawn, finding.inputs),
                                  &TimingWindow::is_forgiving));
    }
    return finding.found();
}

bool is_solved_both_ways(const Project& project) {
    return is_solved(project) && is_solved(project, RouteStyle::casual);
}

/// A gap of eight cells ahead, and a double jump far behind.
Project backtrack(Moveset moveset) {
    Project project = level(std::string(40, '.') + "S...................E.\n" +
                            std::string(48, '#') + "........######");
    place(project, {24, 8}, Upgrade{});
    return with_moves(project, moveset);
}

Verdict only_verdict(Project project, PromiseKind promise) {
    edit_first_area(project).promises = {{promise}};
    return *check_area(project, first_area(project)).find(Claim::promise);
}

} // namespace

TEST_CASE("the finder crosses the measured gap and climbs the measured ledge, and no more",
          "[slow]") {
    using enum Ability;
    const auto [moveset, extras] = GENERATE(table<Moveset, Abilities>({
        {Moveset::dash_slide, {double_jump}},
        {Moveset::dodge_roll, {}},
        {Moveset::dodge_roll, {dash}},
        {Moveset::two_button, {}},
        {Moveset::two_button, {slam}},
        {Moveset::two_button, {dash_jump}},
        {Moveset::two_button, {air_spin}},
        {Moveset::two_button, {double_jump}},
    }));
    INFO(name_of(moveset) << " " << extras.bits);
    const JumpLimits jump_limits = measure_jump_limits({}, moveset, {extras | Abilities{jump}});
    REQUIRE(jump_limits.is_complete);
    // A few pixels either way, as the finder's resolution and its run-up are not the measure's.
    CHECK(is_solved(with_moves(chasm((jump_limits.widest_gap - 4) / 16), moveset, extras)));
    CHECK(!is_solved(with_moves(chasm((jump_limits.widest_gap + 4) / 16 + 1), moveset, extras)));
    CHECK(is_solved(with_moves(cliff((*jump_limits.highest_ledge - 1) / 16), moveset, extras)));
    CHECK(
        !is_solved(with_moves(cliff((*jump_limits.highest_ledge + 1) / 16 + 1), moveset, extras)));
}

TEST_CASE("no ability makes the measured feats smaller", "[slow]") {
    for (const Moveset moveset : jumping_movesets) {
        const std::vector<JumpLimits> rows = measure_jump_limits({}, moveset);
        for (const JumpLimits& more : rows) {
            INFO(name_of(moveset) << " " << more.abilities.bits);
            CHECK(more.is_complete);
            CHECK(std::ranges::all_of(rows, [&](const JumpLimits& fewer) {
                return !fewer.abilities.without(more.abilities).empty() ||
                       (fewer.widest_gap <= more.widest_gap + 2 &&
                        fewer.highest_ledge.value_or(9999) <=
                            more.highest_ledge.value_or(9999) + 1);
            }));
        }
    }
}

TEST_CASE("the measures follow the tuning") {
    const Upgrades climber{{Ability::jump, Ability::wall_jump, Ability::dash}};
    CHECK(!measure_jump_limits({}, Moveset::dash_slide, climber).highest_ledge);
    Tuning tuning;
    tuning.held_jump.max_height = 100.5;
    CHECK(measure_jump_limits(tuning, Moveset::dodge_roll, {jump_only}).highest_ledge == 100);
    const JumpArcs arcs = jump_arcs(tuning, Moveset::dodge_roll);
    CHECK(apex_of(arcs.tap) == Approx(20).margin(0.2));
    CHECK(apex_of(arcs.full) == Approx(100.5).margin(0.2));
    CHECK(arcs.full.samples.back().feet.y == 0);
    CHECK(apex_of(jump_arcs({}, Moveset::two_button).tap) == Approx(37).margin(0.2));
    CHECK(apex_of(jump_arcs({}, Moveset::two_button).full) == Approx(69).margin(0.2));
}

TEST_CASE("each moveset has a fast and a casual route along a course, either way") {
    const Moveset moveset = GENERATE(Moveset::dodge_roll, Moveset::two_button);
    const std::string course = random_course({60, 20}, GENERATE(1, 3, 4));
    CHECK(is_solved_both_ways(with_moves(level(course), moveset)));
    CHECK(is_solved_both_ways(with_moves(level(mirrored(course)), moveset, abilities_of(moveset))));
}

TEST_CASE("the finder rolls through a tunnel and through spikes, as far as the roll is safe",
          "[slow]") {
    const auto rolling = [](std::string_view row, Abilities extras = {Ability::dash}) {
        return with_moves(level("##################\n#.....##.........#\n" + std::string(row) +
                                "\n##################"),
                          Moveset::dodge_roll, extras);
    };
    CHECK(is_solved_both_ways(rolling("#S..........^^..E#")));
    CHECK(!is_solved(rolling("#S..............E#", {})));
    CHECK(!is_solved(rolling("#S........^^^^..E#")));
}

TEST_CASE("the finder goes back for an upgrade", "[slow]") {
    for (const Moveset moveset : jumping_movesets) {
        INFO(name_of(moveset));
        CHECK(is_solved_both_ways(backtrack(moveset)));
        CHECK(map_reach(stage_of(backtrack(moveset))).exits_out_of_reach.empty());
    }
}

TEST_CASE("the finder fetches one upgrade to get the next", "[slow]") {
    Project project =
        with_moves(level(std::string(30, '.') + "S" + std::string(56, '.') + "E\n####........." +
                         std::string(39, '#') + std::string(14, '.') + std::string(24, '#')),
                   Moveset::dash_slide);
    place(project, {24, 8}, Upgrade{.ability = Ability::dash});
    place(project, {696, 8}, Upgrade{.ability = Ability::double_jump});
    CHECK(is_solved_both_ways(project));
}

TEST_CASE("the fastest route leaves an upgrade that is not worth fetching") {
    Project project = with_moves(level("....................S.........E\n" + std::string(31, '#')),
                                 Moveset::dodge_roll);
    const int plain = find_route(stage_of(project), {.polish = 500'000}).ticks();
    place(project, {8, 8}, Upgrade{.ability = Ability::dash});
    CHECK(find_route(stage_of(project), {.polish = 500'000}).ticks() == plain);
    place(project, {340, 8}, Upgrade{.ability = Ability::dash});
    CHECK(find_route(stage_of(project), {.polish = 500'000}).ticks() < plain);
}

TEST_CASE("an ability that a pickup or the loadout grants can be needed", "[slow]") {
    Project project = backtrack(Moveset::two_button);
    CHECK(only_verdict(project, NeedsAbility{Ability::double_jump}).ok());
    const Verdict needless = only_verdict(project, NeedsAbility{Ability::slam});
    REQUIRE(needless.witness);
    CHECK(arrives(compile(project, first_area(project), *needless.witness),
                  needless.witness->inputs));

    project = with_moves(chasm(8), Moveset::two_button);
    edit_first_area(project).settings.loadout = {Id{1}};
    CHECK(check_area(project, first_area(project)).find(Claim::layout) != nullptr);
    project.loadouts = {Loadout{Id{1}, "Late game", {{Ability::double_jump}}}};
    CHECK(only_verdict(project, NeedsAbility{Ability::double_jump}).ok());
    CHECK(only_verdict(project, CasualRoute{}).ok());
}

TEST_CASE("a kept route is checked and repaired with the upgrades that it carried in", "[slow]") {
    Project project = with_moves(chasm(8), Moveset::two_button);
    const Upgrades carried{{Ability::double_jump}};
    Route route{.inputs = first_route(with_upgrades(stage_of(project), carried)).inputs,
                .carried = carried};
    edit_first_area(project).routes = {route};
    CHECK(check_area(project, first_area(project)).find(Claim::route)->ok());
    route.inputs = route.inputs.unpacked(40);
    CHECK(repair_route(stage_of(project), route).found());
}

TEST_CASE("repair fetches an upgrade that an edit has made necessary", "[slow]") {
    const Stage stage = stage_of(backtrack(Moveset::dodge_roll));
    const Finding finding =
        repair_route(stage, {.inputs = inputs("60 right, 30 right jump, 90 right")});
    CHECK(arrives(stage, finding.inputs));
}

TEST_CASE("the finder leaves a falling platform in time, and waits on a rising one", "[slow]") {
    for (const Moveset moveset : jumping_movesets) {
        INFO(name_of(moveset));
        Project pit = with_moves(level(R"(
            .S......................E.
            ########...........#######
            ########^^^^^^^^^^^#######
            ##########################)"),
                                 moveset);
        CHECK(!is_solved(pit));
        place(pit, {192, 16}, falling_platform());
        CHECK(is_solved_both_ways(pit));

        Project wall = with_moves(cliff(8), moveset);
        place(wall, {144, 128}, rising_platform(96));
        CHECK(is_solved_both_ways(wall));
    }
}

TEST_CASE("the finder does not walk on a platform that has fallen", "[slow]") {
    Project project = with_moves(
        level("S...........................E\n##.........................##"), Moveset::two_button);
    Platform bridge = falling_platform(400);
    bridge.size.width = 400;
    const Id id = place(project, {32, 16}, bridge);
    CHECK(!is_solved(project));
    path_of(edit_entity(edit_first_area(project), id))->keys.clear();
    CHECK(is_solved(project));
}

TEST_CASE("the jump guide shows each moveset's own jumps") {
    const auto guide = [](Moveset moveset, Abilities extras) {
        const std::vector<GuideArc> arcs =
            jump_guide(stage_of(open_ground(moveset, extras)), {648, 16}, -1);
        for (const GuideArc& arc : arcs) {
            CHECK(apex_of(arc.trace) > 20);
            CHECK(arc.trace.samples.back().feet.y == 16);
        }
        return jumps_in(arcs);
    };
    CHECK(guide(Moveset::dash_slide, {Ability::double_jump}) == "Jump; Double jump");
    CHECK(guide(Moveset::dodge_roll, {}) == "Jump");
    CHECK(guide(Moveset::dodge_roll, abilities_of(Moveset::dodge_roll)) ==
          "Jump; Roll jump; Jump, roll and jump; Double jump");
    CHECK(guide(Moveset::two_button, {}) == "Small jump; Jump");
    CHECK(guide(Moveset::two_button, abilities_of(Moveset::two_button)) ==
          "Small jump; Jump; Running jump; Dash jump; Jump and spin; Slam bounce; Double jump");
}
