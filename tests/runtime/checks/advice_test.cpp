#include "checks/layout.h"
#include "runtime/checks/checking.h"

namespace ghostline::test {
namespace {

Project low_tunnel() {
    return level(R"(
        ##################
        #...##############
        #.S.............E#
        ##################)");
}

std::vector<Verdict> layout_of(const Project& project) {
    return layout_problems(project, first_area(project));
}

} // namespace

TEST_CASE("a missing casual route names the lesson, and its fix gives one") {
    Project project = low_tunnel();
    const Verdict verdict = verdict_on(project, CasualRoute{});
    CHECK(verdict.reason == "no route found: it needs Slide, which this area does not teach");
    apply_fix(*verdict.fix, edit_first_area(project));
    CHECK(verdict_on(project, CasualRoute{}).ok());
}

TEST_CASE("a missing route names the ability, and its fix gives one") {
    Project project = with_only(jump_only, low_tunnel());
    const Verdict verdict = verdict_of(project, Claim::any_route);
    CHECK(verdict.reason == "no route found: it needs Slide, which the hero does not have here");
    apply_fix(*verdict.fix, edit_first_area(project));
    CHECK(check_first(project).ok());
}

TEST_CASE("a switch that the hero cannot strike is named") {
    Project project = level("##########\n#........#\n#.S.....E#\n##########");
    const Id lever = place(project, {60, 36}, Lever{});
    place(project, {96, 16}, Gate{.size = {16, 32}});
    const Verdict verdict = verdict_of(project, Claim::any_route);
    CHECK(mentions(verdict.reason, "the switch at 60, 36 needs an attack, and the hero has none"));
    CHECK(verdict.where.entity == lever);
    CHECK(verdict.fix == Fix{GiveAbilities{{Ability::slash}}});
}

TEST_CASE("a start that leaves no time to react is named") {
    const Project project = level(R"(
        .S......
        ........
        .......E
        ^^^#####
        ########)");
    CHECK(verdict_of(project, Claim::any_route).ok());
    CHECK(mentions(verdict_on(project, CasualRoute{}).reason, "half a second to react"));
}

TEST_CASE("a way out beyond the area fails, and anything else out there is a warning") {
    Project project = low_tunnel();
    place(project, {500, 0}, Coin{});
    place(project, {-100, 0}, Killzone{.path = {.keys = {{0, {}}, {60, {0, 30}}}}});
    place(project, {-100, 0}, Killzone{.path = {.keys = {{0, {}}, {60, {110, 0}}}}});
    CHECK(layout_of(project).size() == 2);
    CHECK(std::ranges::all_of(layout_of(project), &Verdict::ok));

    place(project, {500, 0}, Exit{});
    CHECK(!check_first(project).ok());
}

TEST_CASE("a layer that collides unseen fails, unless it is a mask") {
    Project project = low_tunnel();
    Area& area = edit_first_area(project);
    Layer& terrain = *find_layer(area, main_layer(area)->id);
    SECTION("hidden") {
        terrain.visible = false;
    }
    SECTION("clear") {
        terrain.opacity = 0;
    }
    const std::vector<Verdict> problems = layout_of(project);
    REQUIRE(problems.size() == 1);
    CHECK(mentions(problems.front().reason, "would ship invisible"));

    Area fixed = area;
    apply_fix(*problems.front().fix, fixed);
    CHECK(layout_problems(project, fixed).empty());
    std::get<CellsLayer>(terrain.kind).is_mask = true;
    CHECK(layout_of(project).empty());
}

} // namespace ghostline::test
