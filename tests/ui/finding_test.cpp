#include "document/field_values.h"
#include "support/catch.h"
#include "support/levels.h"
#include "ui/driver.h"

namespace ghostline::test {

TEST_CASE("An entity that was named is found from another area") {
    Project project = level("S...E\n#####");
    const Id key = place(project, {40, 8}, Key{});
    project.areas.push_back(level("S.E\n###").areas.front());
    project.areas.back().edit().id = Id{99};
    Driver driver(project);
    driver.editor().navigator.inspect(key);
    driver.enter("Inspector/Name", "Cellar key");
    CHECK(name_of_entity(*find_entity(driver.area(), key)) == "Cellar key");

    driver.editor().navigator.open_area(Id{99});
    driver.press("Ctrl+F");
    driver.type("gold cell");
    CHECK(driver.says("1 of 5"));
    driver.press("Enter");
    CHECK(driver.area().id == first_area(project).id);
    CHECK(driver.ui().workspace().selection() == std::vector{key});
}

TEST_CASE("Find and replace says what it found, and is one step of undo") {
    Driver driver(level("S...E\n##=##"));
    driver.press("Ctrl+Shift+F");
    driver.choose("Find and replace/Replace with", "Ice");
    CHECK(driver.says("Found 4 cells in 1 area."));
    driver.click("Find and replace/Replace");
    CHECK(terrain_text(driver.area(), {0, 1, 5, 1}) == "**=**");
    CHECK(driver.steps() == 1);
}

TEST_CASE("The palette shows only what a search finds") {
    Driver driver;
    driver.click("Palette/Search");
    driver.type("slip");
    CHECK(driver.shows("Palette/Ice"));
    CHECK_FALSE(driver.shows("Palette/Solid"));
    driver.click("Palette/Search");
    CHECK(driver.shows("Palette/Solid"));
}

TEST_CASE("A new project takes the cell size that is asked for, with a hero to match") {
    Driver driver;
    driver.press("Ctrl+N");
    driver.enter("New project/Cell size", "8");
    if (driver.shows("New project/Create")) {
        driver.click("New project/Create");
    }
    CHECK(cell_size(driver.area()) == 8);
    CHECK(driver.project().tuning.body.height == 12);
}

} // namespace ghostline::test
