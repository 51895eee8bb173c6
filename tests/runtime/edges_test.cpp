#include "formats/starter.h"
#include "runtime/search/searching.h"
#include "stage/free_place.h"

namespace ghostline::test {
namespace {

Project with_edges(Edges edges, std::string_view sketch = "......\n......\n..S...\n######") {
    Project project = level(sketch);
    edit_first_area(project).settings.edges = edges;
    return project;
}

} // namespace

TEST_CASE("A new area has walls at its sides, and a sketch has open air") {
    IdSource ids(1);
    CHECK(first_area(starter_project("New", ids)).settings.edges == enclosed_edges);
    CHECK(first_area(level("S.\n##")).settings.edges == Edges{});
}

TEST_CASE("A side edge stops the hero, lets it fall, kills it or ends the area") {
    CHECK(Player(with_edges({.left = Edge::wall})).play("60 left").feet() == Vec2{6, 48});
    CHECK(Player(with_edges({.left = Edge::exit})).play("60 left").hero().fate == Fate::exit);

    Player open(with_edges({}));
    CHECK(open.play("25 left").hero().fate == Fate::running);
    CHECK(Player(with_edges({.left = Edge::deadly})).play("25 left").hero().fate == Fate::died);
    CHECK(open.play("60 left").hero().fate == Fate::died);
}

TEST_CASE("The top can be a ceiling, and the bottom a floor") {
    Player player(with_edges({.top = Edge::wall, .bottom = Edge::wall}, "..\n..\nS."));
    CHECK(player.play("30").feet().y == 48);
    CHECK(player.play("6 jump").feet().y >= 24);
    CHECK(player.play("60").hero().fate == Fate::running);
}

TEST_CASE("A fall through an open bottom ends further down") {
    Player player(with_edges({.bottom = Edge::open}, "S.\n.."));
    CHECK(player.play("25").hero().fate == Fate::running);
    CHECK(player.play("120").hero().fate == Fate::died);
}

TEST_CASE("Terrain that touches the top goes on upwards, so no route runs over the roof") {
    constexpr std::string_view divided = "...#...\n.S.#.E.\n#######";
    CHECK(first_route(stage_of(with_edges({}, divided))).found());
    CHECK(first_route(stage_of(with_edges(enclosed_edges, divided))).outcome ==
          Outcome::impossible);
    CHECK(first_route(stage_of(with_edges(enclosed_edges, "...=...\n.S.#.E.\n#######"))).found());
}

TEST_CASE("An edge's wall cannot be climbed above the area") {
    const std::string gap(44, '.');
    const Project project =
        with_edges(enclosed_edges, ".." + gap + "..\nS." + gap + ".E\n##" + gap + "##");
    CHECK(!find_route(stage_of(project), {.polish = 0, .depth = SearchDepth::glance}).found());
}

TEST_CASE("no place is looked for on top of a wall that goes on upwards") {
    Project project = level(R"(
        ##....
        ##....
        ##.S.E
        ######)");
    edit_first_area(project).settings.edges.extends_terrain = true;
    CHECK(free_place_above(stage_of(project), {16, 40}) == Point{16, 40});
    CHECK(free_place_above(stage_of(project), {64, 56}) == Point{64, 48});
}

} // namespace ghostline::test
