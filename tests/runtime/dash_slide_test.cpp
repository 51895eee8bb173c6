// The rules of the moveset that no recorded trace covers.
#include "support/catch.h"
#include "support/levels.h"

namespace ghostline::test {
namespace {

Project with_spawn_at(Project project, Point feet) {
    Area& area = edit_first_area(project);
    edit_entity(area, first_entity<Spawn>(area)->id).position = feet;
    return project;
}

Project with_abilities(Project project, Abilities abilities) {
    edit_first_area(project).settings.abilities = abilities;
    return project;
}

Project tunnel() {
    return level(R"(
        ..............................
        .....####################.....
        ..S...........................
        ##############################)");
}

Project tall_wall() {
    return level(R"(
        ....#
        ..S.#
        ....#
        ....#
        ....#
        ....#
        ....#
        ....#
        #####)");
}

} // namespace

TEST_CASE("A rising head that clips a corner by up to 5 px is nudged past it") {
    const Project project = level(R"(
        .....
        .....
        ..#..
        .....
        .....
        ..S..
        #####)");
    const auto [start, end] = GENERATE(std::pair(31, 26), std::pair(27, 26), std::pair(49, 54));
    Player player(with_spawn_at(project, {start, 96}));
    player.play("20 jump");
    CHECK(player.feet().x == end);
    CHECK(player.feet().y < 50);
}

TEST_CASE("A head that meets a corner by more than 5 px stops") {
    Player player(
        with_spawn_at(level(".....\n.....\n..#..\n.....\n.....\n..S..\n#####"), {32, 96}));
    player.play("6 jump");
    CHECK(player.feet() == Vec2{32, 72});
    CHECK(player.velocity().y == 0);
}

TEST_CASE("A slide under a ceiling goes on at the slide speed until there is headroom") {
    Player player(tunnel());
    player.play("10 right, 15 right slide, 50");
    CHECK(mode_name(player.hero()) == "sliding");
    CHECK(player.velocity().x == Approx(200).margin(0.01));

    SECTION("and comes out at the far end") {
        player.play("70");
        CHECK(mode_name(player.hero()) == "normal");
        CHECK(player.feet().x >= 25 * 16 + 6);
    }
    SECTION("and can be steered back") {
        player.play("80 left");
        CHECK(mode_name(player.hero()) == "normal");
        CHECK(player.feet().x <= 5 * 16 - 6);
    }
    SECTION("and cannot be jumped out of") {
        player.play("3 jump");
        CHECK(player.count(EventKind::jump) == 0);
        CHECK(player.feet().y == 48);
    }
}

TEST_CASE("A wall jump is allowed for 6 ticks after letting go of the wall") {
    const auto [wait, jumps] = GENERATE(std::pair("5", 1), std::pair("6", 0));
    Player player(tall_wall());
    player.play("25 right").play(wait).play("1 jump");
    CHECK(player.count(EventKind::wall_jump) == jumps);
}

TEST_CASE("Jump and slide pressed together give a jump") {
    Player player(level("....\n....\n....\n.S..\n####"));
    player.play("3 right, 2 right jump slide");
    CHECK(player.count(EventKind::jump) == 1);
    CHECK(player.count(EventKind::slide) == 0);
}

TEST_CASE("A jump pressed during a dash happens when the dash ends") {
    Player player(level(".S......\n########"));
    player.play("1 dash, 3, 6 jump");
    CHECK(player.count(EventKind::jump) == 0);
    CHECK(player.play("1 jump").count(EventKind::jump) == 1);
}

TEST_CASE("A slide-jump is a dash-slide-jump on the floor, and perfect just past the ledge") {
    const Project project = level(".S........\n######....\n..........\n..........");
    CHECK(Player(project).play("1 dash, 4 slide, 1 slide jump").count(EventKind::dash_slide_jump) ==
          1);
    CHECK(Player(project).play("1 dash, 16 slide, 1 slide jump").count(EventKind::perfect_jump) ==
          1);
}

TEST_CASE("Boosts never pass the speed cap") {
    Project project = level(".S........\n######....\n..........\n..........");
    project.tuning.slide.coyote_boost = 5000;
    Player player(project);
    player.play("1 dash, 16 slide, 1 slide jump, 5 right jump");
    CHECK(player.velocity().x == Approx(900).margin(0.01));
}

TEST_CASE("A button does nothing without its ability") {
    Player player(with_abilities(level(".S......\n########"), {}));
    player.play("5 jump, 5 dash, 5 slide");
    CHECK(player.events.empty());
    CHECK(player.feet() == Vec2{24, 16});

    Player at_wall(with_abilities(tall_wall(), {Ability::jump}));
    CHECK(at_wall.play("22 right").velocity().y > 300);
}

TEST_CASE("An area's own tuning replaces the project's") {
    Project project = level(".S......\n########");
    project.tuning.run.speed = 100;
    CHECK(Player(project).play("10 right").velocity().x == Approx(100).margin(0.01));
    edit_first_area(project).tuning["run.speed"] = 60;
    CHECK(Player(project).play("10 right").velocity().x == Approx(60).margin(0.01));
}

TEST_CASE("No speed passes through a thin wall or a thin laser") {
    Project project = level("..........#.........\n.S........#.........\n####################");
    project.tuning.dash.start_speed = GENERATE(900.0, 3000.0, 6000.0);
    CHECK(Player(project).play("1 dash, 20").feet().x == 154);

    place(project, {GENERATE(70, 83, 101), 0}, Killzone{{1, 32}, KillzoneLook::laser});
    CHECK(Player(project).play("1 dash, 20").hero().fate == Fate::died);
}

TEST_CASE("Going left mirrors going right exactly") {
    const Project project = level(R"(
        #.................#
        #...##.......##...#
        #.................#
        #......=====......#
        #.#.............#.#
        #........S........#
        ###################)");
    std::mt19937 random(7);
    Player right(project);
    Player left(project);
    left.state.hero.facing = -1;
    for (const Input input : random_inputs(random, 3000)) {
        Input mirrored = input;
        mirrored.set(Button::left, input.has(Button::right));
        mirrored.set(Button::right, input.has(Button::left));
        step(right.state, input, right.stage, nullptr);
        step(left.state, mirrored, left.stage, nullptr);
        REQUIRE(left.feet() == Vec2{19 * 16 - right.feet().x, right.feet().y});
    }
}

} // namespace ghostline::test
