#include "support/catch.h"
#include "support/levels.h"
#include "tileset_studio/terrain_edits.h"
#include "ui/driver.h"

namespace ghostline::test {
namespace {

Project flat_yard() {
    Project project = level(R"(
        ................
        ................
        ................
        .S............E.
        ################
        ################
        ################
        ################
        ################
        ################)");
    edit_first_area(project).settings.abilities = {Ability::jump};
    return project;
}

void start_checking(Driver& driver) {
    driver.click("Verdict/Find routes as I edit");
    driver.settle();
}

void change_terrain(Driver& driver, Rect cells, CellValue value) {
    driver.ui().workspace().edit_area("Paint",
                                      [&](Area& area) { edit_terrain(area).fill(cells, value); });
}

} // namespace

TEST_CASE("A trap is marked on the canvas, listed in the Overview, and can be accepted", "[slow]") {
    Driver driver(flat_yard());
    start_checking(driver);
    change_terrain(driver, {6, 4, 3, 5}, 0);
    driver.settle();
    CHECK(driver.says("Trap: no way out"));
    driver.click("Problem/Show the ghost");
    CHECK(driver.shows("Timeline/Into the trap"));

    driver.press("Ctrl+3");
    CHECK(driver.says("There is a trap at"));
    driver.click("Problems/Accept this trap");
    driver.settle();
    CHECK(driver.editor().ghosts.finder.checks().area(driver.area().id)->ok());
    driver.press("Ctrl+1");
    CHECK(driver.says("Accepted trap"));

    driver.click("Right/Promises");
    driver.click("Stop accepting it");
    CHECK(driver.area().accepted_traps.empty());
}

TEST_CASE("The editor says why there is no casual route, and offers the fix") {
    Driver driver(level("########\n#..#####\n#S....E#\n########"));
    start_checking(driver);
    CHECK(driver.says("No casual route: it needs Slide, which this area does not teach"));
    driver.click("Problem/Teach Slide here");
    driver.settle();
    CHECK(driver.editor().ghosts.finder.found(RouteStyle::casual)->finding.found());
}

TEST_CASE("After an edit, nothing is shown of the verdict or the ghost that it made stale",
          "[slow]") {
    Driver driver(flat_yard());
    start_checking(driver);
    Editor& editor = driver.editor();
    change_terrain(driver, {8, 0, 1, 4}, 1);
    editor.ghosts.update(editor.workspace);
    CHECK(editor.ghosts.find(key_of(RouteStyle::fast)) == nullptr);
    CHECK(!editor.ghosts.finder.checks().area(driver.area().id).is_current());

    driver.settle();
    REQUIRE(!problems_in(editor.ghosts.finder.problems(driver.project())).empty());
    change_terrain(driver, {8, 0, 1, 1}, 0);
    editor.ghosts.update(editor.workspace);
    CHECK(problems_in(editor.ghosts.finder.problems(driver.project())).empty());
}

TEST_CASE("The ghosts settle on the routes that a fresh search finds, whatever came before",
          "[slow]") {
    Driver driver(flat_yard());
    start_checking(driver);
    change_terrain(driver, {8, 2, 1, 2}, 1);
    driver.settle();
    const RouteFinder& finder = driver.editor().ghosts.finder;
    for (const RouteStyle style : values_of<RouteStyle>()) {
        CHECK(finder.found(style)->finding ==
              find_route(stage_of(driver.project()), {.style = style}));
    }
}

TEST_CASE("The ghosts can be asked to start and end elsewhere", "[slow]") {
    Driver driver(flat_yard());
    start_checking(driver);
    driver.click("Verdict/Ask");
    driver.click("End here");
    driver.click_at(driver.cell({4, 2}));
    driver.move_to(driver.cell({10, 3}));
    driver.press("Shift+S");
    driver.settle();
    const Trace& trace = driver.editor().ghosts.finder.found(RouteStyle::casual)->trace;
    CHECK(trace.at(0).feet == Vec2{168, 64});
    CHECK(trace.samples.back().feet.x == Approx(72).margin(8));
    CHECK(driver.steps() == 0);

    driver.press("Shift+C");
    driver.settle();
    CHECK(driver.editor().ghosts.finder.found(RouteStyle::casual)->trace.at(0).feet ==
          Vec2{24, 64});
}

TEST_CASE("An area's ghosts bring the upgrade that every player has by then", "[slow]") {
    Project project = level("########\n#......#\n#S....E#\n########");
    place(project, {64, 36}, Upgrade{});
    place(project, {64, 22}, Upgrade{});
    Area& pit =
        project.areas
            .emplace_back(first_area(level(".S..................E.\n######.........#######")))
            .edit();
    pit.settings.abilities = {Ability::jump};
    Driver driver(project);
    driver.press("PageDown");
    start_checking(driver);
    CHECK(driver.editor().ghosts.finder.found(RouteStyle::fast)->finding.found());
}

TEST_CASE("An area with no exit can be marked as a draft, which stops it counting", "[slow]") {
    Project project = flat_yard();
    project.areas.emplace_back(first_area(level(".S..\n####")));
    Driver driver(project);
    start_checking(driver);
    driver.press("Ctrl+3");
    CHECK(driver.says("The game cannot be finished"));
    driver.click("Problems/Mark as a draft");
    driver.settle();
    CHECK(driver.says("The game can be finished"));
    CHECK(driver.says("The area has no exit"));
}

} // namespace ghostline::test
