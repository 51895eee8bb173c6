#include "document/clips.h"
#include "model/area_template.h"
#include "support/catch.h"
#include "support/levels.h"

namespace ghostline::test {

TEST_CASE("Enemies, turrets and doors turn round in a mirror") {
    const auto flipped = []<class Kind>(Kind kind, Axis axis) {
        Entity entity{.kind = std::move(kind)};
        flip_entity({}, entity, {0, 0, 64, 64}, axis);
        return std::get<Kind>(entity.kind);
    };
    CHECK(flipped(Enemy{.facing = Facing::left}, Axis::x).facing == Facing::right);
    CHECK(flipped(Enemy{.facing = Facing::left}, Axis::y).facing == Facing::left);
    CHECK(flipped(Turret{.angle = 30}, Axis::x).angle == 150);
    CHECK(flipped(Turret{.angle = 90}, Axis::y).angle == 270);
    CHECK(flipped(Door{.arrival = {8, 2}}, Axis::x) ==
          Door{.side = Side::right, .arrival = {-8, 2}});
}

TEST_CASE("A pasted door forgets a room that the project does not have") {
    const Project project = level("S..\n###");
    Area clip;
    add_entity(clip, {Id{1}, {}, Door{.leads_to = {Id{2}}}});
    Area area = first_area(project);
    paste_clip(project, area, clip, {}, nullptr);
    CHECK(std::get<Door>(first_entity<Door>(area)->kind) == Door{});
}

TEST_CASE("The template's promise about a door is about the copy of that door in a new area") {
    Project project = level("S..\n###");
    add_entity(project.area_template.edit(), {Id{1}, {}, Door{}});
    project.area_template.edit().promises = {Promise{EveryVariant{.trip = Trip{.to = {Id{1}}}}}};
    IdSource ids(1);
    const Area area = area_from_template(project, "New", ids);
    CHECK(std::get<EveryVariant>(area.promises.front().kind).trip->to.id ==
          first_entity<Door>(area)->id);
}

TEST_CASE("Pasted terrain keeps its size and place in an area of another grid") {
    const Project project = level("S...\n.#..");
    const Area& source = first_area(project);
    const Area clip = copy_selection({}, source, {source.id, {}, terrain_of(source)});
    const int grid = GENERATE(8, 32);
    Area area{.bounds = source.bounds,
              .layers = {{.id = main_layer(source)->id,
                          .grid = grid,
                          .kind = emptied(*main_layer(source)).kind}}};
    paste_clip(project, area, clip, {}, nullptr);
    REQUIRE(area.layers.size() == (grid == 8 ? 1 : 2));
    const Layer& layer = area.layers.front();
    CHECK(parse_id(to_string(layer.id)) == layer.id);
    const CellGrid& cells = std::get<CellsLayer>(layer.kind).cells;
    CHECK(cells.at(layer.cell_at({16, 16})) != 0);
    CHECK(cells.at(layer.cell_at({31, 31})) != 0);
    CHECK(cells.at(layer.cell_at({15, 15})) == 0);
}

TEST_CASE("A paste adds no layer that would have more cells than can be opened") {
    const Project project = level("S...\n.#..");
    const Area& source = first_area(project);
    Area area{.bounds = {0, 0, 16 * limits::area_cells + 1, 64}};
    paste_clip(project, area, copy_selection({}, source, {source.id, {}, terrain_of(source)}), {},
               nullptr);
    CHECK(area.layers.empty());
}

} // namespace ghostline::test
