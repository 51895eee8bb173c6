// What someone sees who has never used the editor.
#include "image/png.h"
#include "sheets/template_sheet.h"
#include "support/catch.h"
#include "support/levels.h"
#include "ui/driver.h"

namespace ghostline::test {

TEST_CASE("Each way in on the start screen takes a few steps to a level") {
    const ScratchFolder home;
    Driver driver(std::nullopt, home.path());
    const auto choose_file = [&](const std::filesystem::path& file) {
        driver.wait(3);
        driver.type(file.string());
        driver.press("Enter");
    };
    SECTION("from nothing") {
        driver.click("Make a level");
        driver.click_at(driver.cell({5, 5}));
        CHECK(terrain_of(driver.area()).at({5, 5}) == 1);
    }
    SECTION("from a game") {
        driver.click("Bring your game");
        choose_file(source_path("samples/ldtk/tomb.ldtk"));
        driver.press("Enter");
        CHECK(driver.area().name == "The_tomb");
    }
    SECTION("from a sheet") {
        driver.click("Bring a tile sheet");
        choose_file(home.write(
            "Moss.png", encode_png(sheets::draw_template({&sheets::layout_named("box_3x3")}))));
        driver.press("Enter");
        driver.click_at(driver.cell({5, 5}));
        const auto& painted = std::get<CellsLayer>(main_layer(driver.area())->kind);
        const Terrain* terrain = find_terrain(painted, painted.cells.at({5, 5}));
        REQUIRE(terrain != nullptr);
        CHECK(terrain->name == "Moss");
    }
    CHECK_FALSE(driver.ui().commands.dialogs.is_open());
}

TEST_CASE("Pages, tabs and settings that a first level does not need appear when they are used") {
    const ScratchFolder home;
    Driver driver(untitled_project(), home.path());
    for (const char* hidden : {"Tools/World", "Tools/Enemies", "Tools/Overview", "Right/Promises",
                               "Inspector/Draft", "Layers/Terrain"}) {
        CAPTURE(hidden);
        CHECK_FALSE(driver.shows(hidden));
    }
    driver.click("Tools/More");
    driver.click("More/Enemies");
    driver.press("Ctrl+1");
    CHECK(driver.shows("Tools/Enemies"));
    driver.click("Right/More");
    driver.click("More/Promises");
    driver.click("Right/Inspector");
    CHECK(driver.shows("Right/Promises"));
    driver.click("Inspector/More settings");
    CHECK(driver.shows("Inspector/Draft"));
    driver.click("Lower left/Layers");
    CHECK(driver.shows("Layers/Terrain"));
    driver.ui().commands.trigger("add_area");
    driver.wait(3);
    CHECK(driver.shows("Tools/Overview"));
    CHECK_FALSE(driver.shows("Tools/World"));
    driver.menu("View", "All pages and settings");
    CHECK(driver.shows("Tools/World"));
}

TEST_CASE("Esc closes a list in a dialog, and only the next one closes the dialog") {
    Driver driver;
    driver.menu("Tilesets", "New tileset from a template…");
    driver.click("New tileset/Use as");
    REQUIRE(driver.says("New art for Solid"));
    driver.press("Esc");
    CHECK_FALSE(driver.says("New art for Solid"));
    CHECK(driver.ui().commands.dialogs.is_open());
    driver.press("Esc");
    CHECK_FALSE(driver.ui().commands.dialogs.is_open());
}

TEST_CASE("Going back to a terrain after placing something brings back the tool that painted it") {
    Driver driver;
    driver.press("R");
    driver.click("Palette/Killzone");
    driver.click("Palette/Solid");
    CHECK(driver.editor().tools.tool == Tool::rectangle);
}

} // namespace ghostline::test
