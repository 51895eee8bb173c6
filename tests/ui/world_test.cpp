#include "support/catch.h"
#include "support/levels.h"
#include "support/worlds.h"
#include "ui/driver.h"

namespace ghostline::test {
namespace {

Project two_rooms() {
    const std::string air = "#...................\n";
    std::string west = std::string(20, '#') + "\n";
    std::string east = west;
    for (int row = 0; row < 8; ++row) {
        west += air;
        east += air.substr(1, 19) + "#\n";
    }
    return world_of({{"West", {0, 0}, west + "#S..................\n" + std::string(20, '#')},
                     {"East", {20, 0}, east + "..................E#\n" + std::string(20, '#')}});
}

Vec2 on_world(Driver& driver, Vec2 place) {
    const Navigator& navigator = driver.editor().navigator;
    return driver.rect_of("World/View").origin() +
           navigator.world.viewport.view(navigator.canvas_size).to_output(place);
}

} // namespace

TEST_CASE("An area is put in the world, and a room that is drawn against it joins it") {
    Driver driver;
    const Area first = driver.area();
    driver.press("Ctrl+6");
    driver.click("Outside/" + first.name);
    REQUIRE(driver.area().place);
    const Rect home = world_bounds(driver.area());
    driver.drag({on_world(driver, to_real(home.end()) + Vec2{320, 3}),
                 on_world(driver, {home.right() + 5.0, home.bottom() - 160.0})});
    REQUIRE(driver.project().areas.size() == 2);
    CHECK(world_bounds(driver.area()) == Rect{home.right(), home.bottom() - 160, 320, 160});
    CHECK(driver.area().adjoining->openings.size() == 1);
    CHECK(first_entity<Spawn>(driver.area()) == nullptr);
}

TEST_CASE("A room is dragged and resized in the world, each as one step") {
    Driver driver(two_rooms());
    driver.press("Ctrl+6");
    driver.drag({on_world(driver, {480, 80}), on_world(driver, {600, 130})});
    CHECK(driver.area().name == "East");
    CHECK(driver.area().place->position == Point{448, 48});
    CHECK(driver.area().adjoining->openings.empty());
    driver.drag({on_world(driver, {452, 130}), on_world(driver, {324, 130})});
    CHECK(world_bounds(driver.area()) == Rect{320, 48, 448, 176});
    CHECK(driver.area().adjoining->openings.size() == 1);
    CHECK(driver.steps() == 2);
}

TEST_CASE(
    "A click goes next door and paints nothing, and zooming leads out to the world and back") {
    Driver driver(two_rooms());
    const auto zoom_until = [&](const char* key, Page page) {
        for (int step = 0; step < 12 && driver.editor().navigator.page != page; ++step) {
            driver.press(key);
            driver.wait(1);
        }
        return driver.editor().navigator.page == page;
    };
    driver.press("-");
    const Vec2 next_door = driver.window_of({350, 40});
    driver.click_at(next_door);
    CHECK(driver.area().name == "East");
    CHECK(driver.steps() == 0);
    CHECK(length(driver.window_of({30, 40}) - next_door) < 2);
    CHECK(zoom_until("-", Page::world));
    driver.move_to(on_world(driver, {100, 80}));
    CHECK(zoom_until("=", Page::level));
    CHECK(driver.area().name == "West");
}

TEST_CASE("The world's ghost breaks and mends with a wall, and can be watched to the end",
          "[slow]") {
    Driver driver(two_rooms());
    driver.editor().ghosts.finder.is_on = true;
    driver.press("r");
    driver.drag({driver.cell({19, 1}), driver.cell({19, 9})});
    driver.press("Ctrl+6");
    driver.settle();
    CHECK(driver.says("no opening leads from \"West\" into \"East\""));
    driver.press("Ctrl+Z");
    driver.settle();
    CHECK(driver.says("Can be beaten"));
    driver.click("Verdict/Watch");
    driver.wait(600);
    CHECK(driver.editor().playtest.screen().game().is_complete());
}

TEST_CASE("A prefab is saved, put down and edited from the window") {
    Driver driver(two_rooms());
    driver.drag({driver.cell({4, 4}), driver.cell({5, 4})});
    driver.press("M");
    driver.drag({driver.cell({4, 3}), driver.cell({5, 4})});
    driver.click("Save as a prefab…");
    driver.press("Enter");
    driver.click_at(driver.window_of({11 * 16, 4 * 16}));
    REQUIRE(driver.area().copies.size() == 2);
    driver.press("M");
    driver.click_at(driver.cell({10, 4}));
    driver.click("Prefab/Edit");
    driver.press("B");
    driver.click_at(driver.cell({4, 3}));
    driver.click("Areas/West");
    CHECK(terrain_text(driver.area(), {4, 3, 8, 1}) == "#.....#.");
}

TEST_CASE("No control is cut off by the window's edge, on any page of a small or a dense screen") {
    const auto [size, scale] =
        GENERATE(std::pair(Size{1280, 720}, 1.0F), std::pair(Size{1920, 1080}, 2.0F));
    Driver driver(two_rooms(), scale);
    driver.resize(size);
    for (const char* page : {"Ctrl+1", "Ctrl+2", "Ctrl+3", "Ctrl+4", "Ctrl+5", "Ctrl+6"}) {
        driver.press(page);
        driver.wait(2);
        for (const WidgetRecord& widget : driver.widgets()) {
            INFO(page << " " << widget.path);
            CHECK((!widget.is_control || widget.rect.right() <= size.width));
        }
    }
}

} // namespace ghostline::test
