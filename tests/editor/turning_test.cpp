#include "document/entity_edits.h"
#include "support/catch.h"
#include "support/levels.h"

namespace ghostline::test {
namespace {

Workspace with_region_selected(const Project& project, Rect cells, std::vector<Id> entities = {}) {
    Workspace workspace({project});
    CellGrid region;
    region.fill(cells, 1);
    workspace.select(std::move(entities), region);
    return workspace;
}

CellShape shape_in_cell(const Area& area, Point cell) {
    const auto& painted = std::get<CellsLayer>(main_layer(area)->kind);
    return find_terrain(painted, painted.cells.at(cell))->shape();
}

} // namespace

TEST_CASE("A turned selection takes its slopes, springs and paths round with it") {
    Project project = level(".....\n.....\n./##.\n.....\nS....");
    const Id spring = place(project, {48, 32}, Spring{.path = {{{0, {}}, {30, {16, 0}}}}});
    Workspace workspace = with_region_selected(project, {1, 2, 3, 1}, {spring});
    turn_selection(workspace, Rotation::clockwise);

    const Area& area = workspace.area();
    CHECK(terrain_of(area).at({1, 2}) == 0);
    CHECK(terrain_of(area).at({2, 3}) == 1);
    // Solid at the bottom right becomes solid at the bottom left.
    CHECK(shape_in_cell(area, {2, 1}) == shape_in_cell(first_area(level("\\")), {0, 0}));
    const Entity& turned = *find_entity(area, spring);
    CHECK(bounds_of(turned) == Rect{40, 48, 8, 16});
    CHECK(std::get<Spring>(turned.kind).direction == Direction::right);
    CHECK(path_of(turned)->keys.back().offset == Point{0, 16});
    CHECK(workspace.focus().region.at({2, 1}) != 0);
}

TEST_CASE("Four turns, or one each way, leave everything as it was") {
    Project project = level(".......\n.......\n./#>...\n.#^o...\n.......\n.......\nS......");
    std::vector<Id> ids{place(project, {32, 48}, Turret{.angle = 30}),
                        place(project, {16, 32}, FreeShape{{{0, 0}, {20.5, 3}, {7, 31}}}),
                        place(project, {16, 32}, Door{.size = {16, 32}}),
                        first_entity<Coin>(first_area(project))->id,
                        first_entity<Killzone>(first_area(project))->id};
    std::ranges::sort(ids);
    Workspace workspace = with_region_selected(project, {1, 2, 3, 2}, ids);
    using enum Rotation;
    for (const Rotation turn :
         GENERATE(std::vector(4, clockwise), std::vector{anticlockwise, clockwise})) {
        turn_selection(workspace, turn);
    }
    CHECK(terrain_of(workspace.area()) == terrain_of(first_area(project)));
    CHECK(workspace.area().entities == first_area(project).entities);
}

TEST_CASE("A turn never pushes cells out of the area") {
    const Project project = level("S....\n.....\n#####");
    Workspace fits = with_region_selected(project, {0, 2, 3, 1});
    turn_selection(fits, Rotation::clockwise);
    for (int row = 0; row < 3; ++row) {
        CHECK(terrain_of(fits.area()).at({1, row}) == 1);
    }
    Workspace too_long = with_region_selected(project, {0, 2, 5, 1});
    turn_selection(too_long, Rotation::clockwise);
    CHECK(too_long.project() == project);
    CHECK(too_long.take_notices().size() == 1);
}

} // namespace ghostline::test
