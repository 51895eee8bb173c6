#include "runtime/checks/checking.h"

namespace ghostline::test {
namespace {

/// The pit's floor is at y 144, from x 96 to 144.
Project deep_pit() {
    return with_only(jump_only, level(R"(
        ...............
        ...............
        .S...........E.
        ######...######
        ######...######
        ######...######
        ######...######
        ######...######
        ######...######
        ###############)"));
}

bool has_trap(const Project& project) {
    return !verdict_of(project, Claim::trap).ok();
}

} // namespace

TEST_CASE("a pit that can be neither left nor died in is a trap, with a ghost that ends there") {
    const Project project = deep_pit();
    const Verdict trap = verdict_of(project, Claim::trap);
    REQUIRE(!trap.ok());
    CHECK(Rect{96, 144, 48, 1}.contains(*trap.place));
    CHECK(std::ranges::all_of(trap.region, [](Rect strip) {
        return strip.x == 96 && strip.width == 48 && strip.y >= 48;
    }));
    const Trace ghost = trace_of(project, *trap.witness);
    CHECK(ghost.fate == Fate::running);
    CHECK(ghost.samples.back().feet.y == 144);
}

TEST_CASE("a pit is no trap if it has a way out, or a way to die, or no way in", "[slow]") {
    Project project = deep_pit();
    SECTION("spikes") {
        place(project, {96, 136}, Killzone{.size = {8, 8}});
    }
    SECTION("wall jumps") {
        project = with_only({Ability::jump, Ability::wall_jump}, project);
    }
    SECTION("a lift") {
        place(project, {96, 130}, Platform{.path = {.keys = {{0, {}}, {200, {0, -80}}}}});
    }
    SECTION("an upgrade that lies in it") {
        place(project, {120, 130}, Upgrade{.grants = Grant::jump_height, .jump_height = 60});
    }
    SECTION("a lid") {
        edit_terrain(edit_first_area(project)).fill({6, 3, 3, 1}, 1);
    }
    SECTION("a lid that the hero has not the attack to break") {
        project = with_only({Ability::jump, Ability::slash}, project);
        place(project, {96, 48}, Breakable{{48, 16}, YieldsTo::hammer});
    }
    SECTION("waves that end the area by themselves") {
        edit_first_area(project).waves = {Wave{.kind = WaveKind::dialogue, .text = "Hello"}};
    }
    SECTION("a one-way lid") {
        edit_terrain(edit_first_area(project)).fill({6, 3, 3, 1}, 2);
    }
    CHECK(!has_trap(project));
}

TEST_CASE("an accepted trap passes, and another still fails", "[slow]") {
    Project project = deep_pit();
    apply_fix(*verdict_of(project, Claim::trap).fix, edit_first_area(project));
    CHECK(check_first(project).ok());
    CHECK(!verdict_of(project, Claim::trap).region.empty());

    edit_terrain(edit_first_area(project)).fill({3, 3, 2, 6}, 0);
    CHECK(!check_first(project).ok());
}

TEST_CASE("a lift that runs only once leaves a trap behind") {
    Project project = deep_pit();
    Platform lift{.size = {24, 8},
                  .path = {.keys = {{0, {}}, {600, {}}, {700, {0, -80}}}, .repeat = Repeat::once}};
    SECTION("by the clock") {}
    SECTION("when it is stepped on") {
        lift.starts = PathStart::stepped_on;
        lift.path.keys = {{0, {}}, {100, {0, -80}}};
    }
    place(project, {96, 130}, lift);
    CHECK(has_trap(project));
}

TEST_CASE("a pit is a trap though the hero can only ever stand on a lift in it", "[slow]") {
    Project project = deep_pit();
    place(project, {96, 130}, Platform{.path = {.keys = {{0, {}}, {100, {0, -10}}}}});
    CHECK(has_trap(project));
}

TEST_CASE("a pit is a trap for a player who comes after its laser has gone for good") {
    Project project = deep_pit();
    const Path once{.keys = {{0, {}}, {200, {}}, {300, {0, -400}}}, .repeat = Repeat::once};
    place(project, {96, 200}, Killzone{.size = {48, 8}, .path = once});
    CHECK(has_trap(project));
}

TEST_CASE("a flier can be trapped by a wall that shuts", "[slow]") {
    Project project = level("..........\n.E......S.\n..........");
    edit_first_area(project).settings.moveset = Moveset::fly;
    edit_first_area(project).settings.abilities = {};
    const Path shuts{.keys = {{0, {}}, {200, {}}, {230, {0, 64}}}, .repeat = Repeat::once};
    CHECK(!has_trap(project));
    place(project, {64, -64},
          Platform{.size = {16, 48}, .surface = Solidity::solid, .path = shuts});
    CHECK(has_trap(project));
}

TEST_CASE("a trap that only an upgrade gets into is found once the upgrade is there", "[slow]") {
    Project project = with_only(jump_only, level(R"(
        ####################
        #..................#
        #..................#
        #..................#
        #..................#
        #..............#...#
        #..............#...#
        #..............#...#
        #..............#...#
        #.E....S.......#...#
        ################...#
        ################...#
        ################...#
        ################...#
        ####################)"));
    CHECK(!has_trap(project));
    place(project, {160, 150}, Upgrade{});
    CHECK(has_trap(project));
}

TEST_CASE("a crawlway that drops into a dead end is a trap") {
    const Project project = with_only({Ability::jump, Ability::slide}, level(R"(
        ################
        #......#########
        #E..S......#####
        ##########.....#
        ################)"));
    CHECK(has_trap(project));
}

TEST_CASE("a drop to a shut gate is a trap, unless its switch can be struck from there") {
    Project project = with_only({Ability::jump, Ability::slash}, level(R"(
        ####################
        #..................#
        #..................#
        #.S................#
        ########...........#
        ########...........#
        ########...........#
        ########...........#
        ########.........E.#
        ####################)"));
    place(project, {56, 52}, Lever{});
    place(project, {240, 16}, Gate{.size = {16, 128}});
    edit_first_area(project).routes = {Route{.inputs = inputs("2 attack, 30, 200 right")}};
    place(project, {128, 128}, Breakable{});
    REQUIRE(verdict_of(project, Claim::any_route).ok());
    CHECK(has_trap(project));

    place(project, {200, 132}, Lever{});
    CHECK(!has_trap(project));
}

TEST_CASE("a trap that needs one gate open and another shut is found, if a player can get there",
          "[slow]") {
    Project project = with_only({Ability::jump, Ability::slash}, level(R"(
        ##############################
        #............................#
        #............................#
        #.S..........................#
        ##############...............#
        ##############...............#
        ##############...............#
        ##############...............#
        ##############.............E.#
        ##############################)"));
    const auto gate = [](const char* signal, int height) {
        return Gate{.size = {16, height}, .lock = {Until::signal, signal}};
    };
    place(project, {56, 52}, Lever{.signal = "exit"});
    place(project, {150, 52}, Lever{.signal = "drop"});
    place(project, {192, 16}, gate("drop", 48));
    place(project, {400, 16}, gate("exit", 128));
    edit_first_area(project).routes = {
        Route{.inputs = inputs("2 attack, 40, 40 right, 10, 2 attack, 40, 400 right")}};
    REQUIRE(verdict_of(project, Claim::any_route).ok());
    const Verdict trap = verdict_of(project, Claim::trap);
    REQUIRE(!trap.ok());
    CHECK(trace_of(project, *trap.witness).samples.back().feet.y == 144);

    // Now nobody gets to the second switch without having tripped the first.
    place(project, {96, 16}, gate("exit", 48));
    REQUIRE(verdict_of(project, Claim::any_route).ok());
    CHECK(!has_trap(project));
}

TEST_CASE("a checkpoint that can save the loss of the only bridge is a dead end", "[slow]") {
    Project project = with_only({Ability::jump, Ability::slash}, level(R"(
        ..............................
        ..............................
        ..............................
        .S..........................E.
        ##########............########)"));
    place(project, {160, 64}, Gate{.size = {192, 16}});
    place(project, {120, 64}, Checkpoint{});
    SECTION("with the switch before it") {
        place(project, {64, 52}, Lever{});
        const Verdict verdict = verdict_of(project, Claim::checkpoint);
        REQUIRE(!verdict.ok());
        CHECK(mentions(verdict.reason, "after striking the switch at 64, 52"));
        CHECK(trace_of(project, *verdict.witness).fate != Fate::exit);
    }
    SECTION("but not with the switch beyond the bridge, from where nobody gets back") {
        place(project, {400, 52}, Lever{});
        CHECK(verdict_of(project, Claim::checkpoint).ok());
    }
}

TEST_CASE("a checkpoint is judged as the hero respawns there, with the clock at its start") {
    Project project = level(R"(
        ####################
        #..................#
        #..................#
        #..................#
        #.S..............E.#
        ####################)");
    const Id checkpoint = place(project, {150, 80}, Checkpoint{});
    CHECK(verdict_of(project, Claim::checkpoint).ok());

    const Path rises{.keys = {{0, {}}, {30, {0, -64}}, {300, {0, -64}}}};
    place(project, {146, 48}, Killzone{.size = {8, 32}, .path = rises});
    const Verdict verdict = verdict_of(project, Claim::checkpoint);
    REQUIRE(!verdict.ok());
    CHECK(verdict.where.entity == checkpoint);
    CHECK(trace_of(project, *verdict.witness).fate == Fate::died);
}

TEST_CASE("a checkpoint fails if it kills before anyone could react") {
    Project project = level("..........\n..........\n..........\n.S..^...E.\n##########");
    place(project, {72, 52}, Checkpoint{});
    CHECK(mentions(verdict_of(project, Claim::checkpoint).reason, "again and again"));
}

TEST_CASE("a checkpoint with no way on fails only if it can be touched") {
    Project project = deep_pit();
    place(project, {96, 136}, Killzone{.size = {8, 8}});
    place(project, {130, 144}, Checkpoint{});
    CHECK(mentions(verdict_of(project, Claim::checkpoint).reason, "has no route out"));

    edit_terrain(edit_first_area(project)).fill({6, 3, 3, 1}, 1);
    CHECK(verdict_of(project, Claim::checkpoint).ok());
}

TEST_CASE("a respawn has the upgrade that it took to reach the checkpoint") {
    Project project = deep_pit();
    place(project, {130, 144}, Checkpoint{});
    for (const int x : {104, 120, 136}) {
        place(project, {x, 70}, Upgrade{.grants = Grant::jump_height, .jump_height = 60});
    }
    CHECK(verdict_of(project, Claim::checkpoint).ok());
}

TEST_CASE("a coin counts only if the hero can take it and still finish") {
    Project project = deep_pit();
    place(project, {96, 136}, Killzone{.size = {48, 8}});
    place(project, {120, 30}, Coin{});
    CHECK(verdict_on(project, AllCoins{}).ok());

    const Id deep = place(project, {120, 110}, Coin{});
    const Verdict verdict = verdict_on(project, AllCoins{});
    CHECK(!verdict.ok());
    CHECK(verdict.where.entity == deep);
}

} // namespace ghostline::test
