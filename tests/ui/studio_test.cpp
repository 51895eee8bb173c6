// Drawing on a sheet, and editing its sets and rules.
#include "base/files.h"
#include "image/png.h"
#include "model/area_template.h"
#include "support/catch.h"
#include "support/levels.h"
#include "ui/studio.h"

namespace ghostline::test {
namespace {

Vec2 preview_cell(Driver& driver, Point cell) {
    TilesetStudio& studio = driver.editor().studio;
    return in_pane(driver, "Preview/View", studio.preview_views[studio.preview],
                   to_real(cell * 16 + Point{8, 8}));
}

/// A new 2 x 3 tileset as the art of the solid ground, open with a magenta pencil.
void start_from_template(Driver& driver) {
    driver.menu("Tilesets", "New tileset from a template…");
    driver.choose("New tileset/Use as", "New art for Solid");
    driver.click("New tileset/Create");
    driver.editor().studio.color = magenta;
}

} // namespace

TEST_CASE(
    "A stroke on a source piece shows in the area on the next frame, and is one step of undo") {
    Driver driver;
    start_from_template(driver);
    driver.click("Preview bar/This area");
    const Project before = driver.project();
    const auto in_preview = [&] { return count_color(driver.picture_of("Preview/View"), magenta); };
    REQUIRE(in_preview() == 0);

    driver.move_to(sheet_pixel(driver, {9, 16}));
    driver.button(MouseButton::left, true);
    driver.move_to(sheet_pixel(driver, {22, 16}));
    CHECK(in_preview() > 100);
    driver.button(MouseButton::left, false);
    CHECK(count_color(*open_sheet(driver), magenta) == 14);
    driver.press("Ctrl+Z");
    CHECK(driver.project() == before);
}

TEST_CASE("Mirror, fill, picker and eraser work within a tile") {
    Driver driver;
    start_from_template(driver);
    driver.press("X");
    driver.click_at(sheet_pixel(driver, {19, 24}));
    CHECK(open_sheet(driver)->at({28, 24}) == magenta);
    driver.press("X");

    driver.press("E");
    driver.click_at(sheet_pixel(driver, {19, 24}));
    CHECK(open_sheet(driver)->at({19, 24}).alpha == 0);

    driver.press("I");
    driver.click_at(sheet_pixel(driver, {8, 16}));
    const Color rim = open_sheet(driver)->at({8, 16});
    CHECK(driver.editor().studio.color == rim);

    driver.editor().studio.color = magenta;
    driver.press("G");
    driver.click_at(sheet_pixel(driver, {8, 16}));
    CHECK(open_sheet(driver)->at({15, 16}) == magenta);
    CHECK(open_sheet(driver)->at({16, 16}) == rim);
}

TEST_CASE("A fault drawn into a clean set is listed under its tile, until it is undone") {
    Driver driver;
    driver.press("Ctrl+2");
    driver.click("Right/Seams");
    CHECK(driver.says("No seams"));

    driver.press("E");
    for (int y = 0; y < 4; ++y) {
        driver.drag(
            {sheet_pixel(driver, {10 * 16 + 10, y}), sheet_pixel(driver, {10 * 16 + 15, y})});
    }
    CHECK(driver.shows("Seams/Tile 10, 0"));
    CHECK(driver.says("A step in the outline"));
    for (int stroke = 0; stroke < 4; ++stroke) {
        driver.press("Ctrl+Z");
    }
    CHECK(driver.says("No seams"));
}

TEST_CASE("Pointing at the preview says which tile or rule gave a cell, and why") {
    Driver driver(level("S....\n.###.\n....."));
    driver.press("Ctrl+2");
    driver.click("Preview bar/This area");
    driver.move_to(preview_cell(driver, {1, 1}));
    CHECK(driver.says("Solid: tile 1, 3 of Night"));
    CHECK(driver.says("It joins E."));
}

TEST_CASE("The scratch pad is painted on, and is no part of the project") {
    Driver driver;
    driver.press("Ctrl+2");
    driver.click("Preview bar/Scratch pad");
    driver.click_at(preview_cell(driver, {2, 2}));
    CHECK(driver.says("It stands alone."));
    CHECK(driver.steps() == 0);
}

TEST_CASE("A variant is added with Shift+click and given a weight") {
    Driver driver;
    driver.press("Ctrl+2");
    driver.click_at(sheet_tile(driver, {0, 3}));
    driver.hold("Shift");
    driver.click_at(sheet_tile(driver, {0, 8}));
    driver.hold("Shift", false);
    driver.enter("Tile 0, 8/Weight", "3");
    CHECK(open_tileset(driver).autotiles[0].tiles.back() == AutotileTile{0, {0, 8}, 3});
}

TEST_CASE("Tiles side by side become the frames of an animation") {
    Driver driver;
    driver.press("Ctrl+2");
    driver.drag({sheet_tile(driver, {4, 8}), sheet_tile(driver, {6, 8})});
    driver.choose("Animate…", "3 frames of 1 × 1, across");
    CHECK(open_tileset(driver).animations.back() == TileAnimation{{4, 8}, {{5, 8}, {6, 8}}});
}

TEST_CASE("A new terrain can be made to join another, and deleting it erases its cells") {
    Driver driver;
    driver.press("Ctrl+2");
    driver.click("New terrain");
    driver.choose("Meets/Solid", "Joined");
    driver.click("Paint with it");
    driver.click_at(driver.cell({5, 18}));
    const auto layer = [&] { return std::get<CellsLayer>(main_layer(driver.area())->kind); };
    CHECK(layer().cells.at({5, 18}) == layer().terrains.back().value);
    CHECK(layer().terrains.back().group == layer().terrains[0].group);
    CHECK(layer().terrains[1].group != layer().terrains[0].group);

    driver.press("Ctrl+2");
    driver.click("Inspector/Delete");
    CHECK(layer().cells.at({5, 18}) == 0);
    CHECK(layer().terrains.size() == 8);
}

TEST_CASE("A rule is drawn as a pattern, lights its matches, and is switched off with its group") {
    Driver driver(level("S....\n.###.\n....."));
    driver.press("Ctrl+2");
    driver.click("New decoration");
    CHECK(driver.says("fits 3 cells in view, and decorates 0"));

    driver.click("Pattern/-1, 1", MouseButton::right);
    driver.click_at(sheet_tile(driver, {6, 14}));
    driver.click("Add the selected tile");
    CHECK(driver.says("fits 1 cell in view, and decorates 1"));
    driver.click("Flip x");
    CHECK(driver.says("fits 2 cells in view, and decorates 2"));
    driver.move_to(preview_cell(driver, {3, 0}));
    CHECK(driver.says("Group, rule 1: tile 6, 14"));
    CHECK(driver.says("fits cell 3, 0 mirrored"));

    driver.click("Decoration/Group/Active");
    CHECK(driver.says("decorates 0"));
    driver.ui().workspace().save_as(driver.home() / "game");
    CHECK(open_project(driver.home() / "game").project == driver.project());
}

TEST_CASE("The sample's second tileset reskins every area in one click, and changes no ghost") {
    Driver driver(open_project(source_path("samples/heist")));
    const std::uint64_t gameplay = stage_of(driver.project()).hash;
    driver.press("Ctrl+2");
    driver.click("Preview bar/This area");
    const Image night = driver.picture_of("Preview/View");
    driver.click("Tilesets/Sandstone");
    const Image tried_on = driver.picture_of("Preview/View");
    CHECK(tried_on != night);
    driver.click("Reskin every area with this");
    for (const Shared<Area>& area : driver.project().areas) {
        CHECK(area->settings.tileset.id == open_tileset(driver).id);
    }
    CHECK(stage_of(driver.project()).hash == gameplay);

    driver.click("Tileset/Delete tileset");
    CHECK(driver.says("cannot be deleted while the area"));
}

TEST_CASE("A reskin that would leave terrains without art names them first") {
    Driver driver;
    start_from_template(driver);
    const Project before = driver.project();
    driver.click("Reskin every area with this");
    CHECK(driver.says("no set for Back wall, One-way"));
    driver.press("Enter");
    CHECK(driver.project() == before);
}

TEST_CASE("A set is exported in another program's layout") {
    Driver driver;
    driver.press("Ctrl+2");
    driver.choose("Export as…", sheets::layout_named("blob47_gamemaker_12x4").label);
    driver.enter("Export the set/Name", "out.png");
    const Image exported = decode_image(read_file(driver.home() / "out.png"));
    // The tile that is joined all round moves from column 9 of row 2 to column 1 of row 0.
    for_each_point(Rect{0, 0, 16, 16}, [&](Point at) {
        REQUIRE(exported.at(at + Point{16, 0}) == open_sheet(driver)->at(at + Point{144, 32}));
    });
}

TEST_CASE("New terrains and decorations go with the main layer while tiles are being placed") {
    Driver driver(open_project(source_path("samples/heist")));
    driver.click("Set pieces");
    driver.press("Ctrl+2");
    const Id main = main_layer(driver.area())->id;
    REQUIRE(driver.editor().tools.brush.layer != main);
    SECTION("a terrain") {
        driver.click("New terrain");
        CHECK(driver.editor().studio.terrain.value().layer == main);
    }
    SECTION("a decoration") {
        driver.click("New decoration");
        const Layer* added = layer_running(driver.area(), driver.project().rule_sets.back()->id);
        CHECK(std::get<RulesLayer>(added->kind).source.id == main);
    }
}

TEST_CASE("Renaming a set leaves alone the areas that another tileset draws") {
    Project project = open_project(source_path("samples/heist")).project;
    project.areas[1].edit().settings.tileset = {project.tilesets.back()->id};
    Driver driver(project);
    driver.press("Ctrl+2");
    driver.enter("Set/Name", "rock");
    CHECK(std::get<CellsLayer>(main_layer(driver.area())->kind).terrains[0].autotile == "rock");
    CHECK(driver.project().areas[1] == project.areas[1]);
}

TEST_CASE("Selected tiles become a set on a dual grid") {
    Driver driver;
    driver.press("Ctrl+2");
    driver.drag({sheet_tile(driver, {0, 0}), sheet_tile(driver, {3, 3})});
    driver.click("Dual grid: 16 tiles by corners (4 x 4)");
    CHECK(open_tileset(driver).autotiles.back().kind == AutotileKind::dual_grid);
    CHECK_FALSE(open_tileset(driver).autotiles.back().is_generated);
}

} // namespace ghostline::test
