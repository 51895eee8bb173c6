#include "geometry/motion.h"
#include "support/catch.h"
#include "support/levels.h"
#include "view/entity_view.h"

namespace ghostline::test {
namespace {

Path there_and_back(Point offset, int ticks, Easing easing = Easing::linear) {
    return {.keys = {{0, {}, easing}, {ticks, offset, easing}}};
}

/// Open air, with the spawn's feet at (40, 16).
Project open_air() {
    Project project = level("..S..");
    edit_first_area(project).bounds = {-1000, -1000, 2000, 2000};
    return project;
}

} // namespace

TEST_CASE("A rider stays on a one-way platform that rises at any speed, for ten cycles") {
    constexpr int rise = 240;
    const int ticks = GENERATE(480, 240, 120, 60, 30); // 0.5 to 8 px a tick
    const int drop = GENERATE(0, 70);
    Project project = open_air();
    const Id id =
        place(project, {16, 16 + drop}, Platform{.path = there_and_back({0, -rise}, ticks)});
    const Entity& platform = *find_entity(first_area(project), id);

    Player player(project);
    player.play("25");
    while (player.state.tick < 20 * ticks) {
        player.play("1");
        REQUIRE(player.hero().body.on_floor);
        REQUIRE(player.feet().y == bounds_at(platform, player.state.tick).y);
    }
}

TEST_CASE("A platform carries its rider along, and two side by side carry it only once") {
    const Solidity surface = GENERATE(Solidity::one_way, Solidity::solid);
    const Point way = GENERATE(Point{200, 0}, Point{200, 90}, Point{-200, -90});
    Project project = open_air();
    const Platform platform{{48, 16}, surface, there_and_back(way, 100, Easing::ease_in_out)};
    place(project, {-8, 16}, platform);
    place(project, {40, 16}, platform);
    Player player(project);
    CHECK(player.play("100").feet() == Vec2{40, 16} + to_real(way));
    CHECK(player.play("100").feet() == Vec2{40, 16});
}

TEST_CASE("A solid platform pushes a falling player sideways, who keeps falling") {
    Project project = open_air();
    Player alone(project);
    place(project, {50, -50}, Platform{{32, 400}, Solidity::solid, there_and_back({-120, 0}, 60)});
    Player pushed(project);
    CHECK(pushed.play("30").feet().y == alone.play("30").feet().y);
    CHECK(pushed.feet().x == Approx(50 - 60 - 6));
    CHECK(pushed.hero().fate == Fate::running);
}

TEST_CASE("A solid platform crushes against terrain, and a one-way platform does not") {
    const Solidity surface = GENERATE(Solidity::solid, Solidity::one_way);
    const auto [from, way] = GENERATE(std::pair(Point{16, 16}, Point{0, 40}),   // from above
                                      std::pair(Point{64, 44}, Point{-56, 0}),  // from the side
                                      std::pair(Point{16, 64}, Point{0, -44})); // from below
    Project project = level(R"(
        ########
        #.......
        #.......
        #.S.....
        ########)");
    place(project, from, Platform{{48, 16}, surface, there_and_back(way, 40)});
    CHECK(Player(project).play("40").hero().fate ==
          (surface == Solidity::solid ? Fate::died : Fate::running));
}

TEST_CASE("A one-way platform is jumped through from below and stood on") {
    Project project = level("....\n....\n....\n.S..\n####");
    place(project, {0, 30}, Platform{});
    CHECK(Player(project).play("60 jump").feet().y == 30);
}

TEST_CASE("A ten-key loop with uneven times is in the same place after 1000 cycles") {
    Path path{.repeat = Repeat::loop, .return_ticks = 13, .phase_ticks = 5};
    std::mt19937 random(3);
    for (int key = 0, tick = 0; key < 10; ++key, tick += 1 + static_cast<int>(random() % 40)) {
        const Point offset{static_cast<int>(random() % 300), static_cast<int>(random() % 200)};
        path.keys.push_back({tick, offset, values_of<Easing>()[key % 4]});
    }
    const int cycle = cycle_ticks(path);
    Project project = open_air();
    const Id id = place(project, {100, 100}, Platform{.path = path});
    const Stage stage = stage_of(project);
    const Entity& scrubbed = *find_entity(first_area(project), id);

    for (int tick = 0; tick < cycle; ++tick) {
        const Box late = stage.platforms[0].box_at(tick + 1000 * cycle);
        REQUIRE(late == stage.platforms[0].box_at(tick));
        REQUIRE(to_pixels(late.origin()) == bounds_at(scrubbed, tick).origin());
    }
    for (const PathKey& key : path.keys) {
        CHECK(path_offset(path, key.tick - path.phase_ticks + cycle) == to_position(key.offset));
    }
}

TEST_CASE("A path run once stays at its last key, and a ping-pong comes back") {
    Path path = there_and_back({60, 0}, 60);
    CHECK(path_offset(path, 90) == to_position({30, 0}));
    path.repeat = Repeat::once;
    CHECK(path_offset(path, 9000) == to_position({60, 0}));
}

TEST_CASE("Easings start slowly, end slowly, or both") {
    CHECK(ease(Easing::ease_in, fixed_one / 2) == fixed_one / 4);
    CHECK(ease(Easing::ease_out, fixed_one / 2) == 3 * fixed_one / 4);
    CHECK(ease(Easing::ease_in_out, fixed_one / 4) == 5 * fixed_one / 32);
}

TEST_CASE("A killzone that follows a path kills a player who stands still") {
    Project project = level(".S......\n########");
    place(project, {100, 0}, Killzone{.path = there_and_back({-100, 0}, 50)});
    Player player(project);
    CHECK(player.play("30").hero().fate == Fate::running);
    CHECK(player.play("10").hero().fate == Fate::died);
}

} // namespace ghostline::test
