#include "runtime/movesets.h"

namespace ghostline::test {
namespace {

/// The ladder is at x 48 to 64, from y 32 down to 112.
Project ladder_shaft() {
    return level(R"(
        ........
        ........
        ###h####
        ...h....
        ...h....
        ...h....
        ...h.S..
        ########)");
}

/// The surface is at y 48, and the bottom at 176.
Project pool(std::string_view top = "..........") {
    std::string sketch = ".\n.\n" + std::string(top) + "\n";
    for (int row = 0; row < 8; ++row) {
        sketch += std::string(30, '~') + "\n";
    }
    return level(sketch + std::string(30, '#'));
}

Project on_floor_of(char symbol, Moveset moveset = Moveset::dash_slide) {
    return with_moves(level(".\n" + std::string(40, '.') + "S\n" + std::string(80, symbol)),
                      moveset);
}

} // namespace

TEST_CASE("up takes hold of a ladder and climbs at 70 px/s, to stand on its top") {
    Player player(with_moves(ladder_shaft(), GENERATE(Moveset::dash_slide, Moveset::dodge_roll)));
    player.play("20 left up");
    REQUIRE(player.hero().body.is_climbing);
    CHECK(mode_name(player.hero()) == "climbing");
    const double held_at = player.play("10 up").feet().y;
    CHECK(player.play("30").feet() == Vec2{56, held_at});
    CHECK(player.play("30 up").feet().y == Approx(held_at - 35).margin(0.01));
    CHECK(player.play("60 up").feet() == Vec2{56, 32});
    CHECK(player.hero().body.on_floor);
    CHECK(player.play("90 down").feet() == Vec2{56, 112});
    CHECK_FALSE(player.hero().body.is_climbing);
}

TEST_CASE("a ladder is walked past, and jumped off with a full jump even while up is held") {
    CHECK(Player(ladder_shaft()).play("30 left").feet().x < 30);
    Player player(level(".\n.\n.\n.\n.\n.h\n.h\n.h\n.h\n.h\n.h\n.hS\n###"));
    const double held_at = player.play("10 left up, 20 up").feet().y;
    CHECK(player.play("21 up jump").feet().y == Approx(held_at - 54).margin(2));
    CHECK(player.play("5 up").hero().body.is_climbing);
}

TEST_CASE("up and jump pressed together at a ladder climb") {
    Player player(level(".\n.h\n.h\n.hS\n###"));
    CHECK(player.play("6 left, 20, 10 up jump").hero().body.is_climbing);
    CHECK(player.count(EventKind::jump) == 0);
}

TEST_CASE("in water the hero sinks at 60 px/s, is slower across, and strokes upwards") {
    Player player(with_moves(pool("....S"), GENERATE(Moveset::dash_slide, Moveset::dodge_roll)));
    CHECK(player.play("70").velocity().y == Approx(60));
    const double on_land =
        Player(on_floor_of('#', player.stage.moveset)).play("120 right").velocity().x;
    CHECK(player.play("120 right").velocity().x == Approx(0.6 * on_land).margin(0.1));
    for (int stroke = 0; stroke < 3; ++stroke) {
        CHECK(player.play("1 jump").velocity().y == Approx(-120));
        CHECK(player.play("1").velocity().y < -110);
    }
}

TEST_CASE("a jump at the surface is a full one, and only one") {
    Player player(pool("....S"));
    const double afloat = player.play("14").feet().y;
    REQUIRE(player.hero().body.in_water);
    CHECK(player.play("21 jump").feet().y == Approx(afloat - 54).margin(2));
    CHECK(player.play("1, 1 jump").count(EventKind::jump) == 1);
}

TEST_CASE("a two-button hero swims by its own jump") {
    Player player(with_moves(pool("....S"), Moveset::two_button));
    CHECK(player.play("70, 2 right, 2 right left, 1 right").velocity().y == Approx(-120));
}

TEST_CASE("ice leaves 0.15 of speeding up, and the hero slides on") {
    const Moveset moveset = GENERATE(from_range(jumping_movesets));
    Player icy(on_floor_of('_', moveset));
    Player plain(on_floor_of('#', moveset));
    CHECK(icy.play("1 right").velocity().x ==
          Approx(0.15 * plain.play("1 right").velocity().x).epsilon(0.01));
    const auto slide_of = [](Player& player) {
        const double let_go = player.play("120 right").feet().x;
        return player.play("120").feet().x - let_go;
    };
    CHECK(slide_of(icy) > 5 * slide_of(plain));
}

TEST_CASE("a conveyor carries at 60 px/s, and not in the air") {
    CHECK(Player(on_floor_of('>')).play("60").feet().x == Approx(648 + 60).margin(0.01));
    CHECK(Player(on_floor_of('<')).play("60").feet().x == Approx(648 - 60).margin(0.01));
    CHECK(Player(on_floor_of('>')).play("20 jump").feet().x == Approx(649).margin(0.01));
}

TEST_CASE("a crumbling block goes after 30 ticks, and is back 180 later") {
    Player player(level(".\n.S.\n.%.\n...\n...\n###"));
    CHECK(player.play("30").feet().y == 32);
    CHECK(player.count(EventKind::crumble) == 1);
    CHECK(player.play("3").feet().y > 32);
    const auto stops_a_fall = [&](int tick) {
        const Box above = box_of({to_position({24, 30})}, player.stage.shape);
        return Obstacles(player.stage, above.centre(), tick, player.state.world.devices)
                   .sweep_y(above, to_length(8)) == to_length(2);
    };
    CHECK(stops_a_fall(30));
    CHECK_FALSE(stops_a_fall(31));
    CHECK_FALSE(stops_a_fall(210));
    CHECK(stops_a_fall(211));
}

TEST_CASE("a block that is due back does not hold a hero who is in its place") {
    Player player(level(".\n.S...\n.%...\n#####"));
    CHECK(player.play("240").feet().y == 48);
    CHECK(player.play("12 right").feet().x > 40);
    CHECK(player.play("12 left").feet().x == 38);
}

TEST_CASE("clinging to a crumbling block sets it off") {
    Player player(level(".S%\n..%\n..%\n..%\n..%\n###"));
    CHECK(player.play("15 right").count(EventKind::crumble) > 0);
}

TEST_CASE("down and jump drops through a one-way floor, with the ability and no other floor") {
    const Project thin = level(".\n.\n.\n.\n.S.\n===\n.\n.\n###");
    const auto lands_at = [](const Project& project, Abilities extras) {
        return Player(with_moves(project, Moveset::dash_slide, extras))
            .play("1 down jump, 90")
            .feet()
            .y;
    };
    CHECK(lands_at(thin, {Ability::drop_through}) == 128);
    CHECK(lands_at(thin, {}) == 80);
    CHECK(lands_at(level(".\n.\n.\n.\n.S.\n=#=\n.\n.\n###"), {Ability::drop_through}) == 80);
}

} // namespace ghostline::test
