#include "support/catch.h"
#include "support/levels.h"
#include "ui/driver.h"

namespace ghostline::test {
namespace {

Project gap() {
    return level(R"(
        ....................
        ....................
        ....................
        .S...............E..
        ########...#########
        ########...#########
        ########^^^#########
        ####################)");
}

const State& state_in(Driver& driver) {
    return driver.editor().playtest.screen().game().state();
}

} // namespace

TEST_CASE("Pause, bridge the gap, and go on from the same moment") {
    Driver driver(gap());
    driver.press("F5");
    driver.hold_for("Right", 30);
    driver.press("P");
    const Hero paused = state_in(driver).hero;
    driver.wait(20);
    driver.drag({driver.cell({8, 4}), driver.cell({10, 4})});
    CHECK(state_in(driver).tick == 30);
    CHECK(state_in(driver).hero == paused);

    driver.click("Continue");
    driver.hold_for("Right", 100);
    CHECK(state_in(driver).hero.fate == Fate::exit);
    driver.press("Esc");
    CHECK(terrain_text(driver.area(), {8, 4, 3, 1}) == "###");
}

TEST_CASE("Rewinding goes back through the very states that were played, even from a death") {
    Driver driver(gap());
    driver.press("F5");
    driver.hold("Right");
    std::vector<Hero> played{state_in(driver).hero};
    while (played.back().fate == Fate::running) {
        driver.wait(1);
        played.push_back(state_in(driver).hero);
    }
    driver.hold("Right", false);
    driver.hold_for("Q", 25);
    const int tick = state_in(driver).tick;
    CHECK(tick == std::ssize(played) - 1 - 26);
    CHECK(state_in(driver).hero == played[tick]);
}

TEST_CASE("A paused game steps a tick either way, and slow motion halves its pace") {
    Driver driver(gap());
    driver.press("F5");
    driver.wait(10);
    driver.press(".");
    driver.press(".");
    driver.press(",");
    driver.wait(5);
    CHECK(state_in(driver).tick == 11);

    driver.press("T");
    driver.press("P");
    driver.wait(20);
    CHECK(state_in(driver).tick == 21);
}

TEST_CASE("Play is taken over from any tick of a ghost") {
    Driver driver(gap());
    driver.press("F5");
    driver.hold_for("Right", 20);
    const Hero then = state_in(driver).hero;
    driver.hold_for("Right", 90);
    driver.press("Esc");
    driver.editor().playhead.go_to(20);
    driver.editor().navigator.viewport().look_at({300, 0}, 16);
    driver.press("Shift+F6");
    REQUIRE(driver.editor().playtest.is_paused());
    CHECK(state_in(driver).hero == then);
    CHECK(driver.rect_of("Canvas/View").contains(driver.window_of(to_pixels(then.body.feet))));

    driver.press("Esc");
    CHECK(driver.editor().navigator.viewport().zoom() == 16);
}

TEST_CASE("Hitboxes and inputs are drawn over the game when asked for") {
    const std::string aid = GENERATE("Hitboxes", "Inputs");
    Driver driver(gap());
    driver.press("F5");
    const auto drawn = [&] {
        return std::pair(driver.window().widget_context().scenes.back().list.quads().size(),
                         ImGui::GetDrawData()->TotalVtxCount);
    };
    const auto before = drawn();
    driver.press(aid.substr(0, 1));
    CHECK(drawn() > before);
}

TEST_CASE("The heat map counts deaths, and the minimap moves the view") {
    Driver driver(gap());
    driver.press("F5");
    driver.hold_for("Right", 110);
    driver.press("Esc");
    driver.menu("View", "Heat map of deaths");
    CHECK(driver.says("Deaths here: 1"));

    CHECK_FALSE(driver.shows("Minimap"));
    driver.move_to(driver.cell({1, 3}));
    driver.send(WheelTurned{{0, 6}});
    REQUIRE_FALSE(driver.rect_of("Canvas/View").contains(driver.cell({17, 3})));
    const RectF map = driver.rect_of("Minimap");
    driver.click_at({map.x + 0.87 * map.width, map.centre().y});
    CHECK(driver.rect_of("Canvas/View").contains(driver.cell({17, 3})));
}

TEST_CASE("The wheel goes on zooming when the minimap appears under the pointer") {
    Driver driver(gap());
    const Vec2 corner = driver.rect_of("Canvas/View").end() - Vec2{30, 30};
    driver.move_to(corner);
    driver.send(WheelTurned{{0, 2}});
    REQUIRE(driver.rect_of("Minimap").contains(corner));
    const double zoom = driver.editor().navigator.viewport().zoom();
    driver.send(WheelTurned{{0, -1}});
    CHECK(driver.editor().navigator.viewport().zoom() < zoom);
}

TEST_CASE("Stepping tick by tick follows the hero through a door") {
    Project project = level("S...\n####");
    Area next = first_area(level(R"(
        ..............................
        ..............................
        ..............................
        ..............................
        ##############################)"));
    next.id = {2};
    add_entity(next, {{3}, {0, 16}, Door{}});
    project.areas.emplace_back(next);
    place(project, {48, -32}, Door{.side = Side::right, .leads_to = {next.id}});
    Driver driver(project);
    driver.press("F5");
    driver.press("P");
    driver.hold("Right");
    const Game& game = driver.editor().playtest.screen().game();
    for (int steps = 0; steps < 100 && game.area().id != next.id; ++steps) {
        driver.hold(".");
    }
    REQUIRE(game.area().id == next.id);
    CHECK(driver.area().id == next.id);
    CHECK(driver.rect_of("Canvas/View")
              .contains(driver.window_of(to_pixels(game.state().hero.body.feet))));
}

TEST_CASE("The overview links the areas, and a problem's row goes to its place") {
    Project project = gap();
    edit_terrain(edit_first_area(project)).set({1, 3}, 1);
    place(project, {64, 32}, Platform{.path = {.keys = {{}, {.tick = 60, .offset = {0, 64}}}}});
    Driver driver(project);
    const Id first = driver.area().id;
    driver.menu("Area", "New area");
    driver.press("Ctrl+3");
    CHECK(driver.says(first_area(project).name + " leads to " + driver.project().areas[1]->name));
    CHECK(driver.shows("The platform at 64, 32 has a path through terrain"));

    driver.click("The spawn at 24, 64 is inside a wall");
    CHECK(driver.area().id == first);
    CHECK(driver.ui().workspace().only_selected() == first_entity<Spawn>(driver.area()));
    CHECK(driver.rect_of("Canvas/View").contains(driver.cell({1, 3})));
}

} // namespace ghostline::test
