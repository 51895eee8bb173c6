#include "step/triggers.h"
#include "support/catch.h"
#include "support/levels.h"

namespace ghostline::test {
namespace {

Project busy_room() {
    Project project = level(R"(
        ####################
        #..................#
        #...o....==....o...#
        #..###........###..#
        #..................#
        #........S.........#
        ####################)");
    place(project, {100, 70}, Platform{.path = {.keys = {{0, {}}, {77, {90, -23}}}}});
    return project;
}

std::uint64_t hash_after(const Project& project, const Inputs& pressed) {
    Player player(project);
    std::uint64_t hash = 0;
    for (const Input input : pressed) {
        step(player.state, input, player.stage, nullptr);
        hash = hash_of(hash, hash_state(player.state));
    }
    return hash;
}

} // namespace

TEST_CASE("The same inputs give the same state hash, on every build") {
    std::mt19937 random(1);
    Inputs pressed = random_inputs(random, 5000);
    const std::uint64_t hash = hash_after(busy_room(), pressed);
    CHECK(hash_after(busy_room(), pressed) == hash);
    // A change here changes every saved route's outcome too.
    CHECK(hash == 0x3423e7332fb960f4);

    pressed[0] = pressed[0].empty() ? Input{Button::left} : Input{};
    CHECK(hash_after(busy_room(), pressed) != hash);
}

TEST_CASE("Random play never leaves the body inside terrain") {
    std::mt19937 random(2);
    Player player(busy_room());
    for (const Input input : random_inputs(random, 20'000)) {
        step(player.state, input, player.stage, nullptr);
        const Body& body = player.hero().body;
        const Obstacles obstacles(player.stage, body.feet, player.state.tick);
        REQUIRE_FALSE(obstacles.overlaps_solid(box_of(body, obstacles.shape())));
    }
}

TEST_CASE("Decorating leaves the stage's hash alone, and gameplay changes it") {
    Project project = busy_room();
    const std::uint64_t hash = stage_of(project).hash;
    place(project, {50, 50}, Label{"Hello"});
    for (Layer& layer : edit_first_area(project).layers) {
        layer.seed = 9;
        if (auto* painted = std::get_if<CellsLayer>(&layer.kind);
            painted != nullptr && !layer.collides()) {
            painted->cells.set({3, 3}, 1);
        }
    }
    project.tuning.camera.lead = 10;
    CHECK(stage_of(project).hash == hash);

    SECTION("a cell") {
        edit_terrain(edit_first_area(project)).set({3, 1}, 1);
    }
    SECTION("a killzone") {
        place(project, {0, 0}, Killzone{});
    }
    SECTION("tuning") {
        project.tuning.wall.grace = 7;
    }
    SECTION("abilities") {
        edit_first_area(project).settings.abilities = {Ability::jump};
    }
    CHECK(stage_of(project).hash != hash);
}

TEST_CASE("Terrain collides far from the origin, on either side, at any grid size and offset") {
    const int grid = GENERATE(7, 16, 18, 256);
    const int column = GENERATE(-4000, 4000);
    Project project = level("S");
    Area& area = edit_first_area(project);
    Layer& layer = *find_layer(area, main_layer(area)->id);
    layer.grid = grid;
    layer.offset = {3, -5};
    area.bounds = layer.pixels_of({column - 8, -12, 16, 16});
    edit_terrain(area).fill({column - 4, 0, 8, 1}, 1);
    edit_terrain(area).fill({column + 2, -8, 1, 8}, 1);
    edit_entity(area, first_entity<Spawn>(area)->id).position = {column * grid, -20};
    CHECK(Player(project).play("300 right").feet() ==
          to_real(Point{(column + 2) * grid + 3 - 6, -5}));
}

TEST_CASE("Hazards meet the capsule, which forgives the corners of the box") {
    const Box body = to_box({0, 0, 12, 24});
    CHECK_FALSE(capsule_touches(body, to_box({11, 23, 8, 8})));
    CHECK(capsule_touches(body, to_box({9, 21, 8, 8})));
    CHECK(capsule_touches(body, to_box({11, 10, 8, 4})));
    CHECK_FALSE(capsule_touches(body, to_box({12, 10, 8, 4})));
}

TEST_CASE("Falling out of the bottom kills, and the sides and top are open") {
    Player player(level("S.\n#."));
    CHECK(player.play("20 jump").feet().y < -30);
    CHECK(player.play("60 left").hero().fate == Fate::died);
    CHECK(player.feet().x < 0);
}

TEST_CASE("A coin is taken once") {
    Player player(level("..S.o...\n########"));
    player.play("25 right, 25 left");
    CHECK(player.count(EventKind::coin) == 1);
    CHECK(count_coins(player.state.world) == 1);
}

} // namespace ghostline::test
