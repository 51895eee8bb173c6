// Bringing a sheet into a project, following its file, and taking it out again.
#include "base/files.h"
#include "image/png.h"
#include "model/area_template.h"
#include "sheets/template_sheet.h"
#include "support/catch.h"
#include "support/levels.h"
#include "support/sample_sheets.h"
#include "ui/studio.h"

namespace ghostline::test {
namespace {

std::string template_png(std::string_view layout) {
    return encode_png(sheets::draw_template({&sheets::layout_named(layout)}));
}

void drop_sheet(Driver& driver, const std::string& name, const std::string& bytes) {
    driver.send(FilesDropped{{driver.home().write(name, bytes)}});
}

/// Two boxes, and a post in column 8.
Image sheet_with_a_prop() {
    const SampleSheet box = template_sheet(format_of("box_3x3", 16));
    Image sheet({160, 64});
    sheets::copy_pixels(box.image, box.image.bounds(), sheet, {});
    sheets::copy_pixels(recolored(box).image, box.image.bounds(), sheet, {64, 0});
    fill(sheet, {134, 3, 4, 13}, magenta);
    return sheet;
}

} // namespace

TEST_CASE("Drop a sheet, accept the guess, paint") {
    const auto [layout, is_generated] =
        GENERATE(table<std::string, bool>({{"blob47_gamemaker_12x4", false},
                                           {"edge16_4x4", false},
                                           {"box_3x3", true},
                                           {"rpgmaker_a2_2x3", true}}));
    Driver driver;
    drop_sheet(driver, "Moss.png", template_png(layout));
    driver.press("Enter");
    driver.click_at(driver.cell({5, 5}));

    const auto& painted = std::get<CellsLayer>(main_layer(driver.area())->kind);
    const Terrain& terrain = *find_terrain(painted, painted.cells.at({5, 5}));
    CHECK(terrain.name == "Moss");
    CHECK(terrain.tileset.id == open_tileset(driver).id);
    CHECK(open_tileset(driver).autotiles.at(0).is_generated == is_generated);
    CHECK(driver.shows("Palette/Moss"));

    driver.ui().workspace().save_as(driver.home() / "game");
    CHECK(open_project(driver.home() / "game").project == driver.project());
    CHECK(read_file(driver.home() / "game/art/moss.png") == template_png(layout));
}

TEST_CASE("A sheet on which no set is found says so, and can be marked by hand") {
    Driver driver;
    drop_sheet(driver, "odd.png", encode_png(Image({83, 17}, white)));
    CHECK(driver.says("No set was found"));
    driver.choose("Layout", "Something else: I will mark its tiles");
    driver.enter("Tile size/Width", "16");
    driver.enter("Tile size/Height", "16");
    driver.click("Accept");
    REQUIRE(driver.editor().studio.tool == SheetTool::mark);

    driver.drag({sheet_pixel(driver, {8, 8}), sheet_pixel(driver, {24, 8})});
    CHECK(open_tileset(driver).autotiles[0].tiles ==
          std::vector<AutotileTile>{{4, {0, 0}}, {64, {1, 0}}});
    driver.click_at(sheet_pixel(driver, {24, 8}), MouseButton::right);
    CHECK(open_tileset(driver).autotiles[0].tiles.size() == 1);
    driver.click("Right/Seams (46 tiles)");
    CHECK(driver.says("46 missing tiles"));
}

TEST_CASE("An image that cannot be read says why, and changes nothing") {
    Driver driver;
    drop_sheet(driver, "cut.png", template_png("box_3x3").substr(0, 60));
    CHECK(driver.says("cut.png"));
    CHECK(driver.steps() == 0);
}

TEST_CASE("A whole sheet is outlined set by set, and all of it can be painted three steps later") {
    Driver driver;
    drop_sheet(driver, "World.png", encode_png(sheet_with_a_prop()));
    CHECK(driver.says("It has 2 sets"));
    driver.press("Enter");
    driver.click_at(driver.cell({5, 5}));
    const auto& painted = std::get<CellsLayer>(main_layer(driver.area())->kind);
    CHECK(find_terrain(painted, painted.cells.at({5, 5}))->tileset.id == open_tileset(driver).id);
    CHECK(painted.terrains.size() == 10);

    driver.click("Props/8, 0");
    driver.click_at(driver.cell({8, 8}));
    const Layer& props = *find_layer(driver.area(), driver.editor().tools.brush.layer);
    CHECK(PlacedTile::unpack(std::get<TilesLayer>(props.kind).planes.at(0).at({8, 8})).tile.x == 8);
    driver.ui().workspace().save_as(driver.home() / "game");
    CHECK(open_project(driver.home() / "game").project == driver.project());
}

TEST_CASE("A set that is made of selected tiles goes on the brush") {
    Driver driver;
    drop_sheet(driver, "World.png", encode_png(sheet_with_a_prop()));
    driver.choose("Layout", "Something else: I will mark its tiles");
    driver.click("Accept");
    driver.press("S");
    driver.drag({sheet_tile(driver, {0, 0}), sheet_tile(driver, {2, 2})});
    driver.click("Make a set of these");
    const Brush& brush = driver.editor().tools.brush;
    const Terrain& terrain = *find_terrain(driver.area(), {brush.layer, brush.terrain});
    REQUIRE(open_tileset(driver).autotiles.size() == 1);
    CHECK(terrain.autotile == open_tileset(driver).autotiles[0].name);
    CHECK(open_tileset(driver).autotiles[0].tiles.size() == 9);
}

TEST_CASE("Art of another size asks whether the cells should change") {
    const auto [answer, cell] = GENERATE(table<std::string, int>(
        {{"Change the cells to 24 px", 24}, {"Scale the art to 16 px", 16}}));
    Driver driver;
    drop_sheet(driver, "Big.png", encode_png(template_sheet(format_of("box_3x3", 24)).image));
    driver.click(answer);
    CHECK(cell_size(driver.area()) == cell);
    CHECK(driver.steps() == 1);
}

TEST_CASE("New decoration is for the open sheet, in every area") {
    Driver driver;
    drop_sheet(driver, "World.png", encode_png(sheet_with_a_prop()));
    driver.press("Enter");
    const Id own = open_tileset(driver).id;
    driver.press("Ctrl+2");
    driver.click("New decoration");
    CHECK(open_tileset(driver).id == own);
    const Area added = area_from_template(driver.project(), "Next", driver.ui().workspace().ids());
    const Layer& layer = *layer_running(added, driver.project().rule_sets.back()->id);
    CHECK((*tileset_for(driver.project(), added, std::get<RulesLayer>(layer.kind)))->id == own);
}

TEST_CASE("A sheet's original is followed after a restart, and read if it was saved meanwhile") {
    const ScratchFolder home;
    const std::filesystem::path original = home.write("Moss.png", template_png("box_3x3"));
    {
        Driver first(untitled_project(), home.path());
        first.ui().workspace().save_as(home / "game");
        first.send(FilesDropped{{original}});
        first.press("Enter");
        first.press("Ctrl+S");
        first.wait(60);
    }
    const auto save = [&](Color color, int hours) {
        write_file(original, encode_png(Image({48, 48}, color)));
        last_write_time(original, last_write_time(original) + std::chrono::hours(hours));
    };
    const bool is_newer = GENERATE(true, false);
    save(magenta, is_newer ? 1 : -1);

    Driver second(open_project(home / "game"), home.path());
    const auto shown = [&] { return picture_of(second.project(), {"art/moss.png"})->at({20, 20}); };
    second.wait(10);
    CHECK((shown() == magenta) == is_newer);
    save(white, 2);
    second.wait(10);
    CHECK(shown() == white);
}

TEST_CASE(
    "A sheet can take the place of the built-in ground and decoration, and changes no ghost") {
    Driver driver(open_project(source_path("samples/heist")));
    const std::uint64_t gameplay = stage_of(driver.project()).hash;
    drop_sheet(driver, "World.png", encode_png(sheet_with_a_prop()));
    driver.click("Reskin the levels with it");
    driver.press("Enter");
    CHECK(driver.project().rule_sets.empty());
    for (const Shared<Area>& area : driver.project().areas) {
        const auto& ground = std::get<CellsLayer>(main_layer(*area)->kind);
        CHECK(ground.terrains[0].tileset.id == open_tileset(driver).id);
        CHECK(std::ranges::count(area->layers, "Set pieces", &Layer::name) == 0);
    }
    CHECK(stage_of(driver.project()).hash == gameplay);
}

TEST_CASE("A picture with no sets takes the place of the built-in backdrops") {
    Driver driver;
    drop_sheet(driver, "Sky.png", encode_png(Image({200, 150}, magenta)));
    driver.click("Use as a backdrop");
    const std::vector<Layer>& layers = driver.area().layers;
    CHECK(layers[0].name == "Sky");
    CHECK_FALSE(std::holds_alternative<ImageLayer>(layers[1].kind));
}

TEST_CASE("A sheet that fits no layout is offered a tile size that divides it") {
    Driver driver;
    drop_sheet(driver, "Odd.png", encode_png(Image({126, 108}, magenta)));
    driver.click("Accept");
    const Size tile = open_tileset(driver).tile_size;
    CHECK((126 % tile.width == 0 && 108 % tile.height == 0));
}

TEST_CASE("With its last tileset deleted, a project is still edited, saved and opened") {
    Driver driver;
    driver.ui().workspace().edit("Go without", [](Project& project) {
        Area& given = project.area_template.edit();
        given.settings.tileset = {};
        std::get<CellsLayer>(find_layer(given, main_layer(given)->id)->kind).terrains.resize(2);
        project.tilesets.pop_back();
        for (Shared<RuleSet>& rules : project.rule_sets) {
            rules.edit().tileset = {};
        }
    });
    driver.press("Ctrl+2");
    driver.click("Tileset/Delete tileset");
    REQUIRE(driver.project().tilesets.empty());
    driver.click("Decoration/Rooftop props");
    driver.click("New terrain");
    driver.ui().workspace().save_as(driver.home() / "game");
    CHECK(open_project(driver.home() / "game").project.areas == driver.project().areas);
}

TEST_CASE("A sheet that is added from the project's own folder is drawn on and saved") {
    Driver driver;
    driver.ui().workspace().save_as(driver.home() / "game");
    drop_sheet(driver, "game/art/moss.png", template_png("box_3x3"));
    driver.press("Enter");
    driver.wait(30);
    driver.press("Ctrl+2");
    driver.press("E");
    driver.click_at(sheet_pixel(driver, {24, 24}));
    driver.press("Ctrl+S");
    CHECK(decode_image(read_file(driver.home() / "game/art/moss.png")).at({24, 24}).alpha == 0);
}

TEST_CASE("A sheet that is deleted and added again is as its file has it") {
    Driver driver(open_project(source_path("samples/heist")));
    driver.ui().workspace().save_as(driver.home() / "game");
    driver.press("Ctrl+2");
    driver.click("Tilesets/Sandstone");
    const std::filesystem::path file = driver.home() / ("game/" + open_tileset(driver).image.path);
    driver.editor().studio.color = magenta;
    driver.press("B");
    driver.click_at(sheet_pixel(driver, {24, 24}));
    REQUIRE(count_color(*open_sheet(driver), magenta) == 1);
    driver.click("Tileset/Delete tileset");
    driver.send(FilesDropped{{file}});
    driver.click("Accept");
    CHECK(*open_sheet(driver) == decode_image(read_file(file)));
}

} // namespace ghostline::test
