#include "document/clips.h"
#include "merging/merge.h"
#include "model/area_template.h"
#include "model/terrain_pieces.h"
#include "support/catch.h"
#include "support/levels.h"
#include "tileset_studio/terrain_edits.h"
#include "tools/toolbox.h"

namespace ghostline::test {
namespace {

const CellsLayer& ground_in(const Area& area) {
    return std::get<CellsLayer>(main_layer(area)->kind);
}

/// A whole cell is its terrain's symbol. A 45° slope is / or \, the thin and thick cells of the
/// others are t and T, and a half cell is -.
std::string shapes_in(const Area& area) {
    const CellsLayer& ground = ground_in(area);
    std::string text;
    for_each_point(main_layer(area)->cells_in(area.bounds), [&](Point cell) {
        text += cell.x == 0 && cell.y > 0 ? " " : "";
        const Terrain* terrain = find_terrain(ground, ground.cells.at(cell));
        if (terrain == nullptr) {
            text += '.';
            return;
        }
        const bool rises = terrain->flips.has(Flip::x) == terrain->flips.has(Flip::y);
        text +=
            std::array{terrain->symbol, '-', rises ? '/' : '\\', 't', 'T'}[index_of(terrain->form)];
    });
    return text;
}

CellShape shape_in(const Area& area, Point cell) {
    return find_terrain(ground_in(area), ground_in(area).cells.at(cell))->shape();
}

struct SlopeBench {
    explicit SlopeBench(Project project = level("S.....\n......\n......\n......\n######"))
        : workspace({std::move(project)}) {
        tools.follow(workspace);
        tools.tool = Tool::slope;
    }

    void drag(Point from, Point to) {
        const auto middle = [](Point cell) { return Pointer{to_real(cell * 16 + Point{8, 8}), 0}; };
        tools.press(workspace, middle(from), PointerButton::primary);
        tools.move(workspace, middle({5, 0}));
        tools.move(workspace, middle(to));
        tools.release(workspace, PointerButton::primary);
    }
    void click(Point cell) {
        tools.press(workspace, {to_real(cell * 16 + Point{8, 8}), 0}, PointerButton::primary);
        tools.release(workspace, PointerButton::primary);
    }
    std::string shapes() const { return shapes_in(workspace.area()); }

    Workspace workspace;
    Toolbox tools;
};

Area clip_of_all(const Area& area) {
    Focus focus{area.id};
    focus.region.fill(cover(area.bounds, 16), 1);
    return copy_selection({}, area, focus);
}

} // namespace

TEST_CASE("A drag near 45° lays a filled ramp as one step, from either end") {
    SlopeBench bench;
    const bool climbs = GENERATE(true, false);
    climbs ? bench.drag({1, 3}, {3, 1}) : bench.drag({3, 1}, {1, 3});
    CHECK(bench.shapes() == "...... .../.. ../#.. ./##.. ######");
    CHECK(shape_in(bench.workspace.area(), {1, 3}) == CellShape{CellForm::slope});
    CHECK(bench.workspace.document().steps_done() == 1);
    CHECK(ground_in(bench.workspace.area()).terrains.size() == 9);
    CHECK(terrain_brushes(bench.workspace.area()).size() == 9);
}

TEST_CASE("The angle of a drag chooses 2:1, steep or half cells") {
    SlopeBench bench;
    SECTION("2:1") {
        bench.drag({1, 2}, {4, 3});
        CHECK(bench.shapes() == "...... ...... .Tt... .##Tt. ######");
        CHECK(shape_in(bench.workspace.area(), {4, 3}).flips == Flips{Flip::x});
    }
    SECTION("steep") {
        bench.drag({1, 3}, {2, 0});
        CHECK(bench.shapes() == "..t... ..T... .t#... .T#... ######");
        CHECK(shape_in(bench.workspace.area(), {1, 3}).flips == Flips{Flip::diagonal});
    }
    SECTION("level") {
        bench.drag({1, 2}, {4, 2});
        CHECK(bench.shapes() == "...... ...... .----. ...... ######");
    }
}

TEST_CASE("A ceiling is filled above, and a one-way ramp not at all") {
    SlopeBench bench;
    bench.tools.slope.is_ceiling = true;
    bench.drag({1, 0}, {2, 1});
    bench.tools.slope.is_ceiling = false;
    bench.tools.brush.terrain = 2;
    bench.drag({3, 3}, {4, 2});
    CHECK(bench.shapes() == R"(.\#... ..\... ..../. .../.. ######)");
    CHECK(shape_in(bench.workspace.area(), {1, 0}).flips == Flips{Flip::y});
}

TEST_CASE("A drag that starts in the ground cuts no notch, and a click leans on its neighbour") {
    SlopeBench bench;
    bench.drag({0, 4}, {2, 2});
    bench.click({3, 3});
    CHECK(bench.shapes() == R"(...... ...... ../... ./#\.. ######)");
}

TEST_CASE("Picking a slope gives its terrain, and a fill repaints it without squaring it") {
    SlopeBench bench;
    bench.drag({1, 3}, {2, 2});
    CHECK(pick_brush(bench.workspace.area(), {28, 60}, {})->terrain == 1);
    bench.tools.tool = Tool::fill;
    bench.tools.brush.terrain = 5;
    bench.click({4, 4});
    CHECK(bench.shapes() == "...... ...... ../... ./_... ______");
    const CellsLayer& ground = ground_in(bench.workspace.area());
    CHECK(find_terrain(ground, ground.cells.at({1, 3}))->finish == Finish::ice);
}

TEST_CASE("Slopes follow changes to their terrain, and go with it") {
    SlopeBench bench;
    bench.drag({1, 3}, {2, 2});
    const TerrainPlace ground{main_layer(bench.workspace.area())->id, 1};
    Terrain edited = *find_terrain(bench.workspace.area(), ground);
    edited.finish = Finish::ice;
    change_terrain(bench.workspace, ground, "finish", edited);
    CHECK(ground_in(bench.workspace.area()).terrains.back().finish == Finish::ice);
    CHECK(bench.shapes() == "...... ...... ../... ./#... ######");

    delete_terrain(bench.workspace, ground);
    CHECK(ground_in(bench.workspace.area()).cells.empty());
    CHECK(ground_in(bench.workspace.area()).terrains.size() == 7);
}

TEST_CASE("An area with slopes still follows the template's terrains") {
    Project project = level("S/#");
    const Area before = *project.area_template;
    auto& given = std::get<CellsLayer>(
        find_layer(project.area_template.edit(), main_layer(before)->id)->kind);
    given.terrains[0].color = white;
    const int added = add_terrain(given, {.symbol = '/', .name = "Mud"});
    follow_template(project, before);

    const CellsLayer& ground = ground_in(first_area(project));
    CHECK(find_terrain(ground, added)->name == "Mud");
    CHECK(shapes_in(first_area(project)) == "./#");
    CHECK(find_terrain(ground, ground.cells.at({1, 0}))->color == white);
}

TEST_CASE("A flip turns slopes, belts, springs, wind and free shapes round") {
    Project project = level("S/<<..");
    Area clip = clip_of_all(first_area(project));
    clip.entities = std::vector<Entity>{{.kind = Spring{.direction = Direction::left}},
                                        {.kind = Wind{.direction = Direction::up}},
                                        {.kind = FreeShape{}}};
    flip_clip({}, clip, Axis::x);
    CHECK(shapes_in(clip) == R"(..>>\.)");
    CHECK(std::get<Spring>(clip.entities->at(0).kind).direction == Direction::right);
    CHECK(std::get<Wind>(clip.entities->at(1).kind).direction == Direction::up);
    CHECK(std::get<FreeShape>(clip.entities->at(2).kind).points ==
          Polygon{{0, 32}, {-64, 0}, {-64, 32}});
    CHECK(bounds_of(clip.entities->at(2)).right() == clip.bounds.right());
    flip_clip({}, clip, Axis::y);
    CHECK(shape_in(clip, {4, 0}) == CellShape{CellForm::slope, {Flip::x, Flip::y}});
    CHECK(std::get<Wind>(clip.entities->at(1).kind).direction == Direction::down);
}

TEST_CASE("A paste brings the slopes and surfaces that the layer lacks") {
    const Area clip = clip_of_all(first_area(level("S/h#")));
    Project project = level(R"(S..\)");
    Area& area = edit_first_area(project);
    auto& ground = std::get<CellsLayer>(find_layer(area, main_layer(area)->id)->kind);
    set_whole_terrains(ground, {ground.terrains[0]});
    Area pasted = area;
    paste_clip(project, pasted, clip, {}, nullptr);
    CHECK(shape_in(pasted, {1, 0}) == CellShape{CellForm::slope});
    CHECK(find_terrain(ground_in(pasted), ground_in(pasted).cells.at({2, 0}))->collision ==
          Collision::ladder);
}

TEST_CASE("A slope pasted on a finer grid keeps its outline") {
    const Area clip = clip_of_all(first_area(level("S/")));
    Project project = level("S.");
    Area area = first_area(project);
    find_layer(area, main_layer(area)->id)->grid = 8;
    paste_clip(project, area, clip, {}, nullptr);
    CHECK(shapes_in(area) == ".../ ../#");
}

TEST_CASE("Two branches that painted different slopes merge, with a change to their terrain") {
    SlopeBench mine;
    SlopeBench theirs(mine.workspace.project());
    const Project base = mine.workspace.project();
    mine.drag({0, 3}, {1, 2});
    theirs.drag({3, 2}, {4, 3});
    theirs.drag({2, 0}, {3, 0});
    Project changed = mine.workspace.project();
    change_terrain(changed, {main_layer(first_area(base))->id, 1},
                   [](Terrain& terrain) { terrain.color = white; });

    const Merged merged = merge(base, changed, theirs.workspace.project(), GENERATE(true, false));
    CHECK(merged.conflicts.empty());
    CHECK(shapes_in(first_area(merged.project)) == R"(..--.. ...... ./.\.. /#.#\. ######)");
    CHECK(ground_in(first_area(merged.project)).terrains.back().color == white);
}

TEST_CASE("A terrain deleted on one branch comes back for a slope painted on the other") {
    SlopeBench mine;
    SlopeBench theirs(mine.workspace.project());
    const Project base = mine.workspace.project();
    mine.tools.brush.terrain = 5;
    mine.click({2, 3});
    delete_terrain(theirs.workspace, {main_layer(first_area(base))->id, 5});
    const Project merged =
        merge(base, mine.workspace.project(), theirs.workspace.project(), true).project;
    const CellsLayer& ground = ground_in(first_area(merged));
    CHECK(find_whole(ground, ground.cells.at({2, 3}))->name == "Ice");
}

} // namespace ghostline::test
