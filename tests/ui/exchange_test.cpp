#include "base/files.h"
#include "import/adjustments.h"
#include "support/catch.h"
#include "support/godot_game.h"
#include "support/levels.h"
#include "ui/driver.h"

namespace ghostline::test {

TEST_CASE("An import shows its guesses, and takes corrections") {
    Driver driver;
    driver.menu("File", "Import Tiled, LDtk or Godot…");
    driver.enter("Import a level/Name", source_path("samples/ldtk/tomb.ldtk").string());
    driver.choose("Chest/Meaning", "Checkpoint");
    driver.click("Import tomb.ldtk/Import");
    CHECK(driver.area().name == "The_tomb");
    CHECK(first_entity<Checkpoint>(driver.area()) != nullptr);
    CHECK(driver.ui().workspace().document().has_unsaved_changes());

    const CellGrid before = terrain_of(driver.area());
    driver.click_at(driver.cell({20, 5}));
    CHECK(terrain_of(driver.area()) != before);
}

TEST_CASE("A linked level's doubtful guess is corrected from its banner") {
    Driver driver;
    driver.send(FilesDropped{{driver.home().write(
        "level.tmx", "<map width='20' height='10' tilewidth='16' tileheight='16'><objectgroup>"
                     "<object id='1' name='Ground' x='0' y='80' width='320' height='80'/>"
                     "<object id='2' name='Spawn' x='16' y='80'/>"
                     "<object id='3' name='Exit' x='280' y='48' width='16' height='32'/>"
                     "<object id='4' name='Mob' x='160' y='64' width='16' height='16'/>"
                     "</objectgroup></map>")}});
    driver.click("Keep linked");
    driver.click("Problem/Correct it…");
    CHECK(driver.says("Check these first"));
}

TEST_CASE("An import is put right by pointing, with a live ghost, and stays linked", "[slow]") {
    Driver driver;
    const std::string map = driver.home().write(
        "level.tmx",
        "<map width='20' height='10' tilewidth='16' tileheight='16'><objectgroup>"
        "<object id='1' name='Zork' x='0' y='80' width='320' height='80'/></objectgroup></map>");
    driver.send(FilesDropped{{map}});
    const auto click_level = [&](Vec2 from_middle) {
        driver.click_at(driver.rect_of("Level/View").centre() + from_middle);
    };
    CHECK(driver.says("Check these first"));
    click_level({0, 40});
    driver.click("Pointed at/Solid");
    driver.settle();
    CHECK(driver.says("No spawn was found"));
    driver.click("Level/Spawn");
    click_level({-200, -20});
    driver.click("Level/Exit");
    click_level({driver.rect_of("Level/View").width / 2 - 3, 0});
    driver.settle();
    CHECK(!driver.says("No route"));
    CHECK(!driver.says("Searching"));
    driver.click("Side/Hero");
    driver.enter("Jump in tiles", "2");
    driver.click("Import level.tmx/Keep linked");
    CHECK(driver.ui().workspace().link() != nullptr);
    CHECK(driver.area().settings.edges.right == Edge::exit);
    CHECK(std::floor(jump_height(driver.project())) == 32);
    CHECK(driver.area().doubts.empty());

    driver.press("B");
    driver.click_at(driver.cell({10, 2}));
    driver.press("Ctrl+S");
    CHECK(driver.says("Some edits belong in the source"));
}

TEST_CASE("A dropped Godot game asks before it is run, and its ghost is marked by how that went",
          "[slow]") {
    const GodotGame game;
    game.course();
    Driver driver;
    std::atomic<int> runs = 0;
    driver.ui().host.run_program = [&](const Program& program, const auto&) {
        ++runs;
        write_file(program.log.parent_path() / "probe.log", "tick 0 24 64 0 0 1\nlost\n");
    };
    driver.send(FilesDropped{{game.path().string()}});
    driver.click("Import Pit/Keep linked");
    driver.editor().ghosts.finder.is_on = true;
    driver.settle();
    const Ghosts& ghosts = driver.editor().ghosts;
    CHECK(ghosts.rests_on_guesses(*ghosts.find(key_of(RouteStyle::casual))));
    driver.click("Your game/Steps/Casual");
    CHECK(driver.says("run with your rights"));
    driver.click("Run this game?/Cancel");
    CHECK(runs == 0);
    driver.click("Your game/Steps/Casual");
    driver.click("Run this game?/Run");
    driver.settle();
    CHECK(runs == 1);
    CHECK(driver.says("the game removes the player after tick 1"));
    CHECK(!ghosts.rests_on_guesses(*ghosts.find(key_of(RouteStyle::casual))));
    CHECK(ghosts.is_confirmed(*ghosts.find(key_of(RouteStyle::casual))) == false);

    driver.click("Steps/Record");
    driver.settle();
    CHECK(driver.says("has to run and jump"));
}

TEST_CASE("A file that cannot be imported says why, and the open project stays") {
    Driver driver;
    const Project before = driver.project();
    driver.send(FilesDropped{{driver.home().write("iso.tmx", "<map orientation='isometric'/>")}});
    CHECK(driver.says("isometric"));
    CHECK(driver.project() == before);
}

TEST_CASE("An export is made from the File menu, and made again with one key") {
    Driver driver;
    driver.menu("File", "Export");
    driver.click("Export/Tiled maps…");
    driver.enter("Export Tiled maps/Name", "maps");
    const std::string first = read_file(driver.home() / "maps/area-1.tmx");
    driver.press("Enter");
    driver.click_at(driver.cell({10, 5}));
    driver.press("Ctrl+E");
    CHECK(read_file(driver.home() / "maps/area-1.tmx") != first);
}

TEST_CASE("A Godot export says first what it would lose, and offers the levels alone") {
    Driver driver;
    const bool is_unplayable = GENERATE(false, true);
    driver.ui().workspace().edit("Change", [&](Project& project) {
        place(project, {100, 40}, Turret{});
        edit_first_area(project).settings.moveset =
            is_unplayable ? Moveset::two_button : Moveset::dash_slide;
    });
    driver.menu("File", "Export");
    driver.click("Export/Godot 4 project…");
    driver.enter("Export a Godot project/Name", "out");
    CHECK_FALSE(std::filesystem::exists(driver.home() / "out/ghostline"));
    driver.click(is_unplayable ? "Nothing was exported/Levels only…"
                               : "Export without these?/Levels only…");
    driver.enter("Your scenes/turret", "res://gun.tscn");
    const std::string scene = read_file(driver.home() / "out/ghostline/areas/area-1.tscn");
    CHECK(scene.find("res://gun.tscn") != std::string::npos);
    CHECK_FALSE(std::filesystem::exists(driver.home() / "out/main.tscn"));
}

TEST_CASE("An export that has to replace a hand edit keeps it, and says where") {
    Driver driver;
    driver.menu("File", "Export");
    driver.click("Export/Tiled maps…");
    driver.enter("Export Tiled maps/Name", "maps");
    driver.press("Enter");
    driver.home().write("maps/area-1.tmx", "my edit");
    driver.click_at(driver.cell({10, 5}));
    driver.press("Ctrl+E");
    CHECK(driver.says("area-1.tmx.edited"));
    CHECK(read_file(driver.home() / "maps/area-1.tmx.edited") == "my edit");
}

TEST_CASE("An export never replaces the map that was imported") {
    Driver driver;
    const std::string text = "<map width='2' height='1' tilewidth='16' tileheight='16'/>";
    const std::string map = driver.home().write("maps/level.tmx", text);
    driver.send(FilesDropped{{map}});
    driver.click("Import level.tmx/Import");
    driver.menu("File", "Export");
    driver.click("Export/Tiled maps…");
    driver.enter("Export Tiled maps/Name", driver.home() / "maps");
    driver.click("Export among other files?/Export");
    CHECK(driver.says("would be overwritten"));
    CHECK(read_file(map) == text);
}

TEST_CASE("Launch as player hands over the open area, with its unsaved edits") {
    Driver driver;
    std::vector<std::string> arguments;
    driver.ui().host.player_folder = driver.home() / "launched";
    driver.ui().host.start_program = [&](const auto&, const auto& given) { arguments = given; };
    driver.click("Areas/New area");
    driver.press("Ctrl+F5");
    REQUIRE(arguments.size() == 3);
    CHECK(open_project(arguments[0]).project.areas == driver.project().areas);
    CHECK(arguments[2] == to_string(driver.area().id));
}

TEST_CASE("A designer defines a type with a field, places it, and gives one its own value") {
    Driver driver;
    driver.click("Palette/New entity type…");
    driver.type("Lamp");
    driver.press("Enter");
    driver.click("Type/Fields/Add a field");
    driver.type("glow");
    driver.click("add/Integer");
    driver.enter("Type/Fields/glow", "3");
    driver.click_at(driver.cell({10, 10}));
    const auto lamp = [&] { return *first_entity<Custom>(driver.area()); };
    CHECK(properties_of(driver.project(), lamp()) == Properties{{"glow", custom::Integer{3}}});

    driver.enter("Inspector/Fields/glow", "7");
    driver.press("Ctrl+D");
    CHECK(driver.ui().workspace().only_selected()->properties ==
          Properties{{"glow", custom::Integer{7}}});

    driver.click("Type/Delete");
    CHECK(driver.says("placed 2 times"));
    driver.click("Delete this type?/Delete");
    CHECK(first_entity<Custom>(driver.area()) == nullptr);
    driver.press("Ctrl+Z");
    CHECK(driver.project().entity_types.size() == 1);
}

} // namespace ghostline::test
