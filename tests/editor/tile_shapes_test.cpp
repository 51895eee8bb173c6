#include "image/compositor.h"
#include "support/catch.h"
#include "support/folders.h"
#include "support/levels.h"
#include "tileset_studio/shape_edits.h"
#include "tileset_studio/surfaces.h"
#include "tiling/skin.h"
#include "view/layer_view.h"
#include "view/scene_state.h"

namespace ghostline::test {
namespace {

struct ShapeBench {
    ShapeBench() { studio.follow(workspace); }

    /// In the pixels of tile 1, 1.
    void click(Vec2 at, bool deletes = false) {
        press_on_shape(workspace, studio, at + Vec2{16, 16}, 1.5, deletes);
        workspace.finish();
    }
    const std::vector<TileShape>& shapes() const {
        return studio.tileset_in(workspace.project())->tile_shapes;
    }

    Workspace workspace{{level(".S.\n...\n...\n...\n###")}};
    TilesetStudio studio;
};

} // namespace

TEST_CASE("A tile's collision shape is drawn point by point, on whole pixels") {
    ShapeBench bench;
    for (const Vec2 at : {Vec2{8, 8}, Vec2{0.3, 15.8}, Vec2{8.2, 3.9}, Vec2{16.9, 16}}) {
        CHECK(bench.shapes().empty());
        bench.click(at);
    }
    REQUIRE(bench.shapes().size() == 1);
    CHECK(bench.shapes()[0].tile == Point{1, 1});
    bench.click({14, 6});
    CHECK(bench.shapes()[0].shape.points == Polygon{{0, 16}, {8, 4}, {14, 6}, {16, 16}});

    press_on_shape(bench.workspace, bench.studio, {24.5, 20}, 1.5, false);
    drag_shape_point(bench.workspace, bench.studio, {19.2, -40});
    bench.click({14, 6}, true);
    CHECK(bench.shapes()[0].shape.points == Polygon{{0, 16}, {3, 0}, {16, 16}});
    bench.click({3, 0}, true);
    CHECK(bench.shapes().empty());
}

TEST_CASE("A tile of the area's own tileset collides by the shape that it was given") {
    ShapeBench bench;
    bench.click({8, 8});
    give_preset_shape(bench.workspace, bench.studio, {CellForm::half});
    Project project = bench.workspace.project();
    TilesLayer placed;
    place_tile(placed, {1, 2}, {sheet_slot(placed, {}), {1, 1}}, false);
    edit_first_area(project).layers.push_back({.id = {77}, .kind = placed});
    CHECK(Player(project).play("60").feet().y == 40);

    flip_tile_shapes(bench.workspace, bench.studio, Flip::y);
    project.tilesets = bench.workspace.project().tilesets;
    CHECK(Player(project).play("60").feet().y == 32);
}

TEST_CASE("A set's slope tiles are saved with it, one for each shape") {
    ShapeBench bench;
    bench.click({8, 8});
    set_slope_tile(bench.workspace, bench.studio, {CellForm::slope, {Flip::x}});
    bench.click({40, 8});
    set_slope_tile(bench.workspace, bench.studio, {CellForm::slope, {Flip::x}});
    const ScratchFolder folder;
    bench.workspace.save_as(folder.path() / "game");
    CHECK(open_project(folder.path() / "game").project.tilesets[0]->autotiles[0].slopes ==
          std::vector<SlopeTile>{{CellForm::slope, {Flip::x}, {3, 1}}});
}

TEST_CASE("An older project gains each surface with its art") {
    Workspace workspace({open_project(fixture("format-2")).project});
    workspace.show_area(workspace.project().area_template->id);
    const std::size_t tilesets = workspace.project().tilesets.size();
    const std::vector<Terrain> missing = missing_surfaces(workspace.project(), workspace.area());
    REQUIRE(missing.size() == 6);
    for (const Terrain& surface : missing) {
        const TerrainPlace place = *add_surface(workspace, surface);
        const Terrain& added = *find_terrain(workspace.area(), place);
        const Tileset& art = **tileset_for(workspace.project(), workspace.area(), added.tileset);
        CHECK(surface_of(added) == surface_of(surface));
        CHECK_FALSE(
            skin_of(workspace.project(), art, *find_autotile(art, added.autotile)).tiles.empty());
    }
    CHECK(workspace.project().tilesets.size() == tilesets + 1);
    CHECK(missing_surfaces(workspace.project(), workspace.area()).empty());
}

TEST_CASE("A crumbling block shakes, goes, and stays faint while the hero is in its place") {
    const Project project = level(".S.\n.%.\n...\n###");
    const Area& area = first_area(project);
    const Stage stage = stage_of(project);
    const Trace trace = replay(stage, {24, 16}, inputs("300"));
    const auto picture = [&](const SceneState& scene) {
        Painter painter;
        DrawList list({.origin = {16, 16}, .size = {16, 16}});
        draw_layer(list, painter, project, area, *main_layer(area), {.scene = &scene});
        return composite(list);
    };
    const auto opacity_at = [&](int tick) {
        return picture(scene_of(trace, tick)).at({8, 8}).alpha;
    };
    const Image whole = picture({});
    const int set_off = trace.first(EventKind::crumble)->tick;
    CHECK(picture(scene_of(trace, set_off + 8)) != whole);
    CHECK(opacity_at(set_off + 8) == 255);
    CHECK(opacity_at(set_off + 100) < 50);
    CHECK(opacity_at(set_off + 250) < 128);

    SceneState clear = scene_of(trace, set_off + 250);
    clear.hero_feet = {40, 48};
    CHECK(picture(clear) == whole);
}

} // namespace ghostline::test
