#include "checks/fingerprints.h"
#include "runtime/checks/checking.h"

namespace ghostline::test {
namespace {

/// It takes a slide, and at least half a second.
Project crawlway() {
    return level(R"(
        ##################
        #...##############
        #.S........o....E#
        ##################
    )");
}

std::uint64_t key_of(const Project& project) {
    return hash_for_check(project, first_area(project));
}

} // namespace

TEST_CASE("an area that promises nothing must have an exit, and some route to it") {
    Project project = crawlway();
    CHECK(check_first(project).ok());

    edit_first_area(project).settings.abilities = jump_only;
    const AreaCheck check = check_first(project);
    CHECK(!check.ok());
    CHECK(check.find(Claim::any_route)->reason.starts_with("no route found"));

    CHECK(!check_first(level("S..\n###")).ok());
}

TEST_CASE("a casual route is promised with what the area teaches") {
    Project project = crawlway();
    CHECK(!verdict_on(project, CasualRoute{}).ok());

    edit_first_area(project).teaches = {Ability::slide};
    const Verdict verdict = verdict_on(project, CasualRoute{});
    REQUIRE(verdict.ok());
    CHECK(arrives(stage_of(project), verdict.witness->inputs));
}

TEST_CASE("a kept casual route keeps the promise, whatever shorter routes are kept") {
    Project project = level(R"(
        .S..................E.
        ########...###########
    )");
    const Inputs careful = inputs("50, 40 right, 25 right jump, 200 right");
    edit_first_area(project).routes = {
        Route{.name = "Expert", .inputs = inputs("56 right, 25 right jump, 200 right")},
        Route{.name = "Careful", .inputs = careful},
    };
    edit_first_area(project).promises = {{CasualRoute{}}};
    const AreaCheck check = check_first(project);

    REQUIRE(check.ok());
    const Inputs& witness = check.find(Claim::promise)->witness->inputs;
    CHECK(std::ranges::equal(witness, std::span(careful).first(witness.size())));
}

TEST_CASE("an ability that is not needed is refuted by a route without it") {
    CHECK(verdict_on(crawlway(), NeedsAbility{Ability::slide}).ok());

    const Verdict verdict = verdict_on(crawlway(), NeedsAbility{Ability::dash});
    REQUIRE(!verdict.ok());
    CHECK(verdict.reason.starts_with("without dash, route found"));
    CHECK(!verdict.witness->abilities.has(Ability::dash));
    CHECK(arrives(stage_with(crawlway(), verdict.witness->abilities), verdict.witness->inputs));
}

TEST_CASE("an area that cannot be finished keeps no promise about its routes") {
    const Project sealed = level(R"(
        #######
        #..#..#
        #S.#.E#
        #######
    )");
    CHECK(!verdict_on(sealed, NeedsAbility{}).ok());
    CHECK(!verdict_on(sealed, FastestNotUnder{}).ok());
    CHECK(!verdict_on(sealed, FastestUnder{}).ok());
}

TEST_CASE("a time limit is held against the fastest route, to the tick", "[slow]") {
    const int best = find_route(stage_of(crawlway())).ticks();
    CHECK(verdict_on(crawlway(), FastestUnder{best + 1}).ok());
    CHECK(!verdict_on(crawlway(), FastestUnder{best}).ok());
    CHECK(verdict_on(crawlway(), FastestNotUnder{best}).ok());
    CHECK(!verdict_on(crawlway(), FastestNotUnder{best + 1}).ok());
}

TEST_CASE("an area's results quote one fastest time, and none for a mere witness") {
    Project project = crawlway();
    Area& area = edit_first_area(project);
    area.teaches = {Ability::slide};
    area.routes = {Route{.inputs = inputs("30, 5 right, 200 right slide")}};
    area.promises = {{FastestUnder{600}}, {FastestNotUnder{10}}, {CasualRoute{}}};
    const AreaCheck check = check_first(project);

    REQUIRE(check.ok());
    CHECK(check.find(Claim::promise, 0)->reason.starts_with("the fastest route found takes"));
    CHECK(check.find(Claim::promise, 0)->reason == check.find(Claim::promise, 1)->reason);
    CHECK(check.find(Claim::promise, 2)->reason == "route found");
}

TEST_CASE("a coin out of reach is named by its place") {
    Project project = crawlway();
    CHECK(verdict_on(project, AllCoins{}).ok());

    place(project, {100, -200}, Coin{});
    const Verdict verdict = verdict_on(project, AllCoins{});
    CHECK(!verdict.ok());
    CHECK(verdict.reason ==
          "no way found to take 1 of 2 coins and still finish, the one at 100, -200");
}

TEST_CASE("a coin on a kept route is in reach, though no search would wait for it", "[slow]") {
    Project project = level(R"(
        ########
        #......#
        #......#
        #......#
        #......#
        #......#
        #......#
        #......#
        #.S....#
        ########
    )");
    const Path late{.keys = {{0, {}}, {200'000, {}}, {200'100, {0, -100}}}, .repeat = Repeat::once};
    place(project, {16, 146}, Platform{.size = {96, 8}, .path = late});
    place(project, {40, 28}, Coin{});
    place(project, {96, 16}, Exit{.size = {16, 16}});
    edit_first_area(project).settings.abilities = jump_only;
    edit_first_area(project).routes = {Route{.arrives = false, .inputs = inputs("200200")}};
    CHECK(verdict_on(project, AllCoins{}).ok());
}

TEST_CASE("a coin is found beyond many things that move", "[slow]") {
    const std::string air = std::string(200, '.') + "\n";
    Project project = level(air + air + air + air + air + ".S" + std::string(194, '.') + "o..E\n" +
                            std::string(140, '#') + std::string(50, '.') + std::string(10, '#'));
    add_bustle(project, 200 * 16, -100);
    for (const int side : {-1, 1}) {
        const Path ferry{.keys = {{0, {}}, {400, {-336 * side, 0}}}};
        place(project, {2616 + 376 * side, 96}, Platform{.size = {48, 8}, .path = ferry});
    }
    CHECK(verdict_on(project, AllCoins{}).ok());
}

TEST_CASE("kept routes must go on arriving, unless they never did") {
    Project project = crawlway();
    edit_first_area(project).routes = {
        Route{.name = "Slide", .inputs = inputs("5 right, 200 right slide")},
        Route{.name = "Doodle", .arrives = false, .inputs = inputs("5 left")},
        Route{.name = "Walk", .inputs = inputs("60 right")},
    };
    const AreaCheck check = check_first(project);
    CHECK(check.find(Claim::route, 0)->ok());
    CHECK(check.find(Claim::route, 1) == nullptr);
    CHECK(check.find(Claim::route, 2)->reason == "stops short at 58, 48 after 1.00 s");
    CHECK(!check.ok());
}

TEST_CASE("faults in the layout are reported") {
    Project project = crawlway();
    Area& area = edit_first_area(project);
    const Id spawn = first_entity<Spawn>(area)->id;
    std::string expected;
    SECTION("no spawn") {
        std::erase_if(area.entities.edit(),
                      [&](const Entity& entity) { return entity.id == spawn; });
        expected = "the area has no spawn";
    }
    SECTION("a spawn in a wall") {
        edit_entity(area, spawn).position = {100, 48};
        expected = "the spawn at 100, 48 is inside a wall";
    }
    SECTION("a spawn on spikes") {
        place(project, {32, 40}, Killzone{});
        expected = "the spawn at 40, 48 kills at once";
    }
    SECTION("an exit to nowhere") {
        place(project, {16, 16}, Exit{.leads_to = {Id{123}}});
        expected = "the exit at 16, 16 leads to an area that does not exist";
    }
    const AreaCheck check = check_first(project);
    REQUIRE(!check.ok());
    CHECK(check.find(Claim::layout)->reason == expected);
}

TEST_CASE("the hash of a check follows promises and routes, and not decoration") {
    Project project = crawlway();
    place(project, {}, Label{});
    Area& area = edit_first_area(project);
    std::uint64_t key = key_of(crawlway());
    const auto has_changed = [&] { return std::exchange(key, key_of(project)) != key_of(project); };
    CHECK(!has_changed());

    area.promises = {{FastestUnder{100}}};
    CHECK(has_changed());
    area.promises = {{FastestUnder{101}}};
    CHECK(has_changed());
    area.teaches = {Ability::dash};
    CHECK(has_changed());
    area.routes = {Route{.inputs = inputs("5 left")}};
    CHECK(has_changed());
    area.routes = {Route{.inputs = inputs("6 left")}};
    CHECK(has_changed());
}

TEST_CASE("an area that varies must have a route in the variant that ships", "[slow]") {
    Project project = level(".\n.\nS..................E\n##................##");
    edit_first_area(project).settings.abilities = jump_only;
    const Id bridge = place(project, {32, 48}, Platform{.size = {256, 8}});
    edit_first_area(project).promises = {{CasualRoute{}}};
    CHECK(check_first(project).ok());

    edit_entity(edit_first_area(project), bridge).variation.chance = 0;
    const AreaCheck check = check_first(project);
    CHECK(!check.find(Claim::promise)->ok());
    CHECK(check.find(Claim::any_route)
              ->reason.starts_with(
                  "with seed 1, which leaves out the platform at 32, 48, no route found"));
}

TEST_CASE("a kept route counts where it opens the exit without a blow") {
    Project project = level("#..........#\n#..........#\n#S.........#\n############");
    project.enemies.emplace_back(EnemyType{.id = {2}});
    place(project, {300, 40}, Enemy{{{2}}}); // Over nothing, so it falls out of the area.
    place(project, {150, 16}, Exit{.lock = {Until::enemies_beaten}});
    edit_first_area(project).routes = {Route{.id = {3}, .inputs = inputs("60, 90 right")}};
    CHECK(check_first(project).ok());
}

} // namespace ghostline::test
