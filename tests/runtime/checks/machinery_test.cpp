// Traps and dead checkpoints that devices make.
#include "runtime/checks/checking.h"

namespace ghostline::test {
namespace {

Project long_room() {
    return with_only(jump_only, level(R"(
        ########################
        #......................#
        #......................#
        #..............S.....E.#
        ########################)"));
}

/// A pit too deep to jump out of, whose floor is at 160.
Project open_shaft() {
    std::string sketch = "############\n#..........#\n#..........#\n#.S.......E#\n";
    for (int row = 0; row < 6; ++row) {
        sketch += "#####..#####\n";
    }
    return with_only(jump_only, level(sketch + "############"));
}

bool is_trapping(const Project& project) {
    return !verdict_of(project, Claim::trap).ok();
}

} // namespace

TEST_CASE("a dead end is a trap if what leads into it cannot be passed the other way", "[slow]") {
    Project project = long_room();
    SECTION("wind") {
        const double speed = GENERATE(60, 250);
        place(project, {112, 16}, Wind{{64, 48}, Direction::left, speed});
        CHECK(is_trapping(project) == (speed > 140));
    }
    SECTION("a spring") {
        place(project, {160, 16}, Spring{{16, 48}, Direction::left});
        CHECK(is_trapping(project));
    }
}

TEST_CASE("a place where the hero never lands is a trap if it cannot be left") {
    Project project = open_shaft();
    SECTION("a weak spring") {
        const int distance = GENERATE(48, 128);
        place(project, {80, 152}, Spring{.size = {32, 8}, .distance = distance});
        CHECK(is_trapping(project) == (distance == 48));
    }
    SECTION("a round body between two steep faces") {
        project = with_only(jump_only,
                            level("..........\n.S......E.\n####..####\n####..####\n##########"));
        edit_first_area(project).settings.moveset = Moveset::classic;
        edit_first_area(project).settings.edges = enclosed_edges;
        project.tuning.physics.shape = BodyForm::capsule;
        CHECK_FALSE(is_trapping(project));
        place(project, {64, 32}, FreeShape{{{0, 0}, {16, 32}, {32, 0}, {32, 32}, {0, 32}}});
        CHECK(is_trapping(project));
    }
    SECTION("a fall from one teleporter to another") {
        place(project, {80, 80}, Teleporter{.size = {32, 32}, .sends = false});
        place(project, {80, 144}, Teleporter{.size = {32, 16}});
        CHECK(is_trapping(project));
    }
}

TEST_CASE("a pit is a trap if stomping leaves nothing in it to bounce off or be killed by") {
    Project project = with_only({Ability::jump, Ability::stomp}, open_shaft());
    project.enemies.emplace_back(EnemyType{.id = Id{3}, .name = "Slug", .health = 1});
    place(project, {96, 160}, Enemy{.type = {Id{3}}});
    CHECK(is_trapping(project));
    project.enemies.back().edit().can_be_stomped = false;
    CHECK_FALSE(is_trapping(project));
}

TEST_CASE("a checkpoint is a dead end if it can save a switch that took the bridge away",
          "[slow]") {
    const auto verdict = [](SwitchMode mode, int switch_x) {
        Project project = with_only(jump_only, level(R"(
            ..........................
            ..........................
            ....S...c...............E.
            ###########...........####)"));
        place(project, {switch_x, 40}, Lever{"A", YieldsTo::touch, mode});
        place(project, {176, 48},
              Platform{.size = {176, 16}, .wiring = {OnSignal::turns_off, "A"}});
        return verdict_of(project, Claim::checkpoint);
    };
    CHECK(mentions(verdict(SwitchMode::once, 24).reason, "after touching the switch at 24, 40"));
    CHECK_FALSE(verdict(SwitchMode::once, 24).ok());
    CHECK(verdict(SwitchMode::timed, 24).ok());
    // It can be gone back to.
    CHECK(verdict(SwitchMode::toggle, 24).ok());
}

} // namespace ghostline::test
