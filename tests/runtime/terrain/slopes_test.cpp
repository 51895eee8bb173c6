#include "runtime/movesets.h"

namespace ghostline::test {
namespace {

/// The ramp rises from 96, 80 to 144, 32, and falls from 208, 32 to 256, 80.
Project hill() {
    return level(R"(
        ........................................
        ........................................
        ......../####\..........................
        ......./######\.........................
        .S..../########\......................E.
        ########################################)");
}

void set_shape(Project& project, Point cell, CellShape shape, char symbol = '#') {
    Area& area = edit_first_area(project);
    auto& layer = std::get<CellsLayer>(find_layer(area, main_layer(area)->id)->kind);
    const int whole = std::ranges::find(layer.terrains, symbol, &Terrain::symbol)->value;
    layer.cells.set(cell, static_cast<CellValue>(shaped_terrain(layer, whole, shape)));
}

} // namespace

TEST_CASE("every moveset keeps its speed across a hill, and never leaves the ground") {
    const Moveset moveset = GENERATE(from_range(jumping_movesets));
    Player climber(with_moves(hill(), moveset));
    Player walker(with_moves(level(".\n.\n.\n.\n.S\n" + std::string(40, '#')), moveset));
    double highest = 80;
    for (int tick = 0; tick < 220; ++tick) {
        REQUIRE(climber.play("1 right").feet().x == walker.play("1 right").feet().x);
        REQUIRE(climber.hero().body.on_floor);
        highest = std::min(highest, climber.feet().y);
    }
    CHECK(highest == 32);
    CHECK(climber.feet().y == 80);
}

TEST_CASE("a dash, a slide and a roll follow a slope up and down") {
    const auto [moveset, script] =
        GENERATE(std::pair(Moveset::dash_slide, "20 right, 2 right dash, 60 right slide"),
                 std::pair(Moveset::dash_slide, "25 right, 60 right dash, 60 right"),
                 std::pair(Moveset::dodge_roll, "30 right, 40 right dash, 1 right, 40 right dash"));
    const Trace trace =
        trace_of(with_moves(hill(), moveset, {Ability::dash, Ability::slide}), script);
    CHECK(trace.first(EventKind::land) == nullptr);
    CHECK(trace.samples.back().feet.x > 262);
    CHECK(trace.samples.back().feet.y == 80);
}

TEST_CASE("a hero stands still on a slope, and can jump off it") {
    Player player(hill());
    const Vec2 feet = player.play("42 right, 30").feet();
    REQUIRE(feet.y < 80);
    REQUIRE(feet.y > 32);
    CHECK(player.play("120").feet() == feet);
    CHECK(player.play("21 jump").feet().y < feet.y - 50);
}

TEST_CASE("a 2:1 slope is a floor, and the same on its side is slid down") {
    Project project = level(".\n.\n.\n.S......######\n##############");
    set_shape(project, {6, 3}, {CellForm::low_slope});
    set_shape(project, {7, 3}, {CellForm::high_slope});
    CHECK(Player(project).play("70 right").feet().y == 48);

    Project steep = level("...S..\n......\n....##\n....##\n######");
    set_shape(steep, {3, 2}, {CellForm::low_slope, {Flip::diagonal}});
    set_shape(steep, {3, 3}, {CellForm::high_slope, {Flip::diagonal}});
    Player player(with_moves(steep, Moveset::dash_slide));
    CHECK(player.play("60").feet() == Vec2{42, 64});
    CHECK(player.count(EventKind::land) == 1);
    CHECK(player.play("60 right").feet() == Vec2{42, 64});
}

TEST_CASE("a hero who falls between two steep faces can jump out") {
    Project project = level("..S..\n.\n.\n.\n.");
    place(project, {}, FreeShape{{{0, 16}, {40, 76}, {80, 16}, {80, 80}, {0, 80}}});
    Player player(project);
    CHECK(player.play("60").hero().body.on_floor);
    CHECK(player.play("1 jump").count(EventKind::jump) == 1);
}

TEST_CASE("a half cell is a wall unless the step height reaches it") {
    Project project = level(".\n.\n.S........\n##########");
    set_shape(project, {5, 2}, {CellForm::half});
    CHECK(Player(project).play("50 right").feet() == Vec2{74, 48});
    project.tuning.body.step_height = 7;
    CHECK(Player(project).play("50 right").feet() == Vec2{74, 48});
    project.tuning.body.step_height = 8;
    Player player(project);
    CHECK(player.play("50 right").feet().x > 120);
    CHECK(player.count(EventKind::land) == 0);
}

TEST_CASE("a one-way slope is walked up from its foot, and passed through from behind") {
    Project project = level(".\n.\n.\n.\n.S..............\n################");
    for (int cell = 0; cell < 3; ++cell) {
        set_shape(project, {4 + cell, 4 - cell}, {CellForm::slope}, '=');
    }
    Player player(project);
    CHECK(player.play("36 right").feet().y < 48);
    CHECK(player.play("40 right").feet().y == 80);
    CHECK(player.play("80 left").feet().x < 40);
    CHECK(player.feet().y == 80);
}

TEST_CASE("a line of any slope is exact, and a lip of under a pixel is no joint") {
    Project project = level(".\n.\n.\n.S....................\n###...................");
    place(project, {48, 64}, FreeShape{{{0, -0.5}, {100, -30.25}, {300, -30.25}}, false});
    Player player(project);
    CHECK(player.play("100 right").feet().y == 33.75);
    CHECK(player.velocity().x == Approx(140));
}

TEST_CASE("a deadly slope kills only where its shape is") {
    Project project = level(".\n.\n.S......\n########");
    place(project, {64, 16}, FreeShape{{{0, 32}, {32, 0}, {32, 32}}, true, Collision::deadly});
    Player player(project);
    while (player.hero().fate == Fate::running && player.state.tick < 60) {
        player.play("1 right");
    }
    // The capsule's lower end, of radius 6, meets the slope 2.5 px short of its foot.
    CHECK(player.feet().x == Approx(62.7).margin(1.2));
}

TEST_CASE("a placed tile collides by its shape, flipped as the tile is") {
    Project project = level(".\n.\n.S..........\n############");
    Tileset& tileset = project.tilesets.front().edit();
    tileset.tile_shapes = {{{0, 0}, {{{0, 16}, {16, 0}, {16, 16}}}},
                           {{1, 0}, {{{0, 0}, {16, 0}, {16, 16}, {0, 16}}}}};
    TilesLayer placed{{{tileset.id}}};
    place_tile(placed, {4, 2}, {0, {0, 0}}, false);
    place_tile(placed, {5, 2}, {0, {1, 0}}, false);
    place_tile(placed, {6, 2}, {0, {0, 0}, {Flip::x}}, false);
    edit_first_area(project).layers.push_back({.id = {7}, .kind = placed});
    Player player(project);
    CHECK(player.play("29 right").feet().y == 32);
    CHECK(player.play("30 right").feet().y == 48);
    CHECK(player.count(EventKind::land) == 0);
}

TEST_CASE("a hero who is put down on a slope stands on it") {
    const Stage stage = stage_of(hill());
    CHECK_FALSE(is_in_wall(stage, {120, 56}));
    const Body body = start_state(stage, {120, 56}).hero.body;
    CHECK(to_pixels(body.feet) == Vec2{120, 50});
    CHECK(body.on_floor);
}

} // namespace ghostline::test
