#include "base/files.h"
#include "common/actions.h"
#include "support/catch.h"
#include "support/levels.h"
#include "ui/driver.h"

namespace ghostline::test {
namespace {

std::vector<std::string> area_names(Driver& driver) {
    std::vector<std::string> names;
    for (const Shared<Area>& area : driver.project().areas) {
        names.push_back(area->name);
    }
    return names;
}

void save_as(Driver& driver, std::string_view name) {
    driver.press("Ctrl+S");
    driver.enter("Save the project/Name", name);
}

} // namespace

TEST_CASE("Areas are added, renamed, duplicated, reordered and deleted, and all of it is undone") {
    using Names = std::vector<std::string>;
    Driver driver;
    const Project start = driver.project();
    driver.click("Areas/New area");
    driver.press("F2");
    driver.type("Vault");
    driver.press("Enter");
    driver.click("Areas/Duplicate area");
    CHECK(area_names(driver) == Names{"Area 1", "Vault", "Vault 2"});

    driver.drag(
        {driver.rect_of("Areas/Vault 2").centre(), driver.rect_of("Areas/Area 1").centre()});
    CHECK(area_names(driver) == Names{"Vault 2", "Area 1", "Vault"});

    driver.click("Areas/Area 1", MouseButton::right);
    driver.click("Areas/context/Delete area");
    CHECK(area_names(driver) == Names{"Vault 2", "Vault"});

    REQUIRE(driver.steps() == 5);
    for (int step = 0; step < 5; ++step) {
        driver.press("Ctrl+Z");
    }
    CHECK(driver.project() == start);
}

TEST_CASE("Undo goes back to the area in which the edit was made") {
    Driver driver;
    driver.press("Ctrl+T");
    driver.click_at(driver.cell({5, 5}));
    driver.click("Areas/Area 1");
    driver.press("Ctrl+Z");
    CHECK(driver.area().name == "Area 2");
}

TEST_CASE("Shrinking an area past an exit warns, and keeps the exit") {
    Driver driver;
    const Project start = driver.project();
    driver.click("Inspector/40 × 23 cells");
    driver.click("Resize the area/Width");
    driver.type("20");
    CHECK(driver.says("leaves 1 entity outside"));
    driver.click("Resize the area/Resize");
    CHECK(driver.area().bounds.width == 320);
    CHECK(driver.area().entities == first_area(start).entities);
    CHECK(driver.says("1 entity is now outside"));
    driver.press("Ctrl+Z");
    CHECK(driver.project() == start);
}

TEST_CASE("New areas are copies of the template, and old ones follow its settings") {
    Driver driver;
    driver.click("Areas/Template");
    driver.click_at(driver.cell({5, 5}));
    driver.click("Abilities/Dash");
    driver.click("Areas/New area");
    CHECK(terrain_text(driver.area(), {5, 5, 1, 1}) == "#");

    driver.click("Areas/Area 1");
    CHECK(terrain_text(driver.area(), {5, 5, 1, 1}) == ".");
    CHECK_FALSE(driver.area().settings.abilities.has(Ability::dash));
    driver.click("Abilities/Dash");
    driver.click("Abilities/Reset");
    CHECK(driver.area().settings == driver.project().area_template->settings);
}

TEST_CASE("A project is saved under a typed name, and opened again from the browser") {
    Driver driver;
    driver.click_at(driver.cell({5, 5}));
    save_as(driver, "Mön jeu");
    const Project saved = driver.project();
    CHECK(saved.name == "Mön jeu");
    CHECK_FALSE(driver.ui().workspace().document().has_unsaved_changes());

    driver.menu("File", "New project…");
    driver.click("New project/Create");
    CHECK(driver.project() != saved);
    driver.press("Ctrl+O");
    driver.click("Open a project/Mön jeu");
    driver.click("Open a project/Open");
    CHECK(driver.project() == saved);
}

TEST_CASE("Saving refuses a folder that has files in it") {
    Driver driver;
    driver.home().write("Taken/notes.txt", "mine");
    save_as(driver, "Taken");
    CHECK(driver.says("That name is taken"));
    CHECK(files_in(driver.home().path()).size() == 1);
}

TEST_CASE("Closing with unsaved work asks first") {
    Driver driver;
    driver.click_at(driver.cell({5, 5}));
    driver.send(CloseRequested{});
    CHECK_FALSE(driver.ui().wants_to_quit);

    SECTION("and Cancel goes on editing") {
        driver.click("Cancel");
        CHECK_FALSE(driver.ui().wants_to_quit);
        CHECK(driver.steps() == 1);
    }
    SECTION("and Don't save quits") {
        driver.click("Don't save");
        CHECK(driver.ui().wants_to_quit);
    }
    SECTION("and Save quits only once it has saved") {
        driver.click("Save your changes?/Save");
        CHECK_FALSE(driver.ui().wants_to_quit);
        driver.enter("Save the project/Name", "Game");
        CHECK(driver.ui().wants_to_quit);
        CHECK(open_project(driver.home() / "Game").project == driver.project());
    }
}

TEST_CASE("A save that fails says why, and leaves the edits marked as unsaved") {
    Driver driver;
    save_as(driver, "Game");
    const std::string file = "Game/areas/" + files_in(driver.home() / "Game/areas").begin()->first;
    driver.home().write(file, "<<<<<<< HEAD");
    driver.click_at(driver.cell({5, 5}));
    driver.press("Ctrl+S");
    CHECK(driver.says(file + ": changed on disk"));
    CHECK(driver.ui().workspace().document().has_unsaved_changes());
    CHECK(read_file(driver.home() / file) == "<<<<<<< HEAD");
}

TEST_CASE("Opening a broken project names the fault, and keeps the open one") {
    Driver driver;
    const Project before = driver.project();
    driver.send(FilesDropped{{driver.home().write("Newer/ghostline.json", R"({"format": 7})")}});
    CHECK(driver.says("ghostline.json: format: version 7 is from a newer Ghostline"));
    CHECK(driver.project() == before);
}

TEST_CASE("Every control has a tooltip, and lies inside the window, large or small") {
    Driver driver(open_project(source_path("samples/heist")));
    const Size size = GENERATE(Size{1600, 900}, Size{1120, 680});
    driver.resize(size);
    for (const char* view : {"Right/Inspector", "Right/Ghosts", "Right/Promises", "Right/Movement",
                             "Tools/Sprites", "Tools/Tilesets", "Terrains/Solid",
                             "Decoration/Wall decor", "Lights/Rule 1", "Right/Seams"}) {
        driver.click(view);
        for (const WidgetRecord& widget : driver.widgets()) {
            INFO(widget.path);
            REQUIRE((!widget.is_control || widget.has_tooltip));
            REQUIRE((!widget.is_control || widget.rect.right() <= size.width));
        }
    }
}

TEST_CASE("No two actions that can be run together share a shortcut") {
    Driver driver;
    for (const char* next : {"Ctrl+2", "F5", "Esc"}) {
        std::set<std::string> seen;
        for (const Action& action : driver.ui().commands.actions.all()) {
            for (const std::string& shortcut : driver.ui().commands.actions.is_available(action)
                                                   ? action.shortcuts
                                                   : std::vector<std::string>{}) {
                INFO(shortcut << " before " << next);
                CHECK(seen.insert(shortcut).second);
            }
        }
        driver.press(next);
    }
}

} // namespace ghostline::test
