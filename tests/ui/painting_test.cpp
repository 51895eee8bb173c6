#include "support/catch.h"
#include "support/levels.h"
#include "ui/driver.h"

namespace ghostline::test {
namespace {

std::size_t cells_filled(const Area& area) {
    std::size_t count = 0;
    terrain_of(area).for_each_chunk([&](Point, const auto& chunk) { count += chunk->filled; });
    return count;
}

Project blank(int width = 40, int height = 23) {
    Project project = level("S");
    edit_first_area(project).bounds = {0, 0, 16 * width, 16 * height};
    return project;
}

} // namespace

TEST_CASE("One click paints one cell, which the pointer previewed without changing anything") {
    Driver driver(blank());
    const Image empty = driver.picture_of("Canvas/View");
    driver.move_to(driver.cell({10, 10}));
    CHECK(driver.picture_of("Canvas/View") != empty);
    CHECK(cells_filled(driver.area()) == 0);

    driver.click_at(driver.cell({10, 10}));
    CHECK(cells_filled(driver.area()) == 1);
    CHECK(terrain_text(driver.area(), {9, 10, 3, 1}) == ".#.");
}

TEST_CASE("A fast stroke leaves no gaps, and is one step of undo") {
    Driver driver(blank());
    driver.drag({driver.cell({2, 5}), driver.cell({30, 5}), driver.cell({30, 15})});
    CHECK(cells_filled(driver.area()) == 29 + 10);
    driver.press("Ctrl+Z");
    CHECK(cells_filled(driver.area()) == 0);
    driver.press("Ctrl+Shift+Z");
    CHECK(cells_filled(driver.area()) == 39);
}

TEST_CASE("Line, rectangle, fill and eraser do what they say") {
    Driver driver(blank());
    const Rect corner{1, 1, 5, 4};
    driver.click("Tools/Rectangle");
    driver.drag({driver.cell({1, 1}), driver.cell({9, 9}), driver.cell({5, 4})});
    driver.drag({driver.cell({2, 2}), driver.cell({4, 3})}, MouseButton::right);
    CHECK(terrain_text(driver.area(), corner) == "#####/#...#/#...#/#####");

    driver.click("Palette/One-way");
    driver.press("G");
    driver.click_at(driver.cell({3, 3}));
    CHECK(terrain_text(driver.area(), corner) == "#####/#===#/#===#/#####");

    driver.press("L");
    driver.drag({driver.cell({1, 1}), driver.cell({4, 4})}, MouseButton::right);
    driver.press("E");
    driver.click_at(driver.cell({5, 1}));
    CHECK(terrain_text(driver.area(), corner) == ".###./#.==#/#=.=#/###.#");
    CHECK(cells_filled(driver.area()) == 15);
    CHECK(driver.steps() == 5);
}

TEST_CASE("Shift+click joins on to the last stroke, and Alt+click picks a terrain") {
    Driver driver(blank());
    driver.press("2");
    driver.click_at(driver.cell({2, 2}));
    driver.hold("Shift");
    driver.click_at(driver.cell({5, 2}));
    driver.hold("Shift", false);
    driver.press("1");
    driver.hold("Alt");
    driver.click_at(driver.cell({3, 2}));
    driver.hold("Alt", false);
    driver.click_at(driver.cell({7, 2}));
    CHECK(terrain_text(driver.area(), {1, 2, 8, 1}) == ".====.=.");
}

TEST_CASE("A second button in the middle of a stroke changes nothing, whichever is let go first") {
    const MouseButton first_up = GENERATE(MouseButton::left, MouseButton::right);
    Driver driver(blank());
    driver.move_to(driver.cell({2, 2}));
    driver.button(MouseButton::left, true);
    driver.move_to(driver.cell({4, 2}));
    driver.button(MouseButton::right, true);
    driver.move_to(driver.cell({6, 2}));
    driver.button(first_up, false);
    driver.button(first_up == MouseButton::left ? MouseButton::right : MouseButton::left, false);
    CHECK(terrain_text(driver.area(), {1, 2, 7, 1}) == ".#####.");
    driver.press("Ctrl+Z");
    CHECK(driver.project() == blank());
}

TEST_CASE("Esc takes back a stroke that is still being drawn") {
    Driver driver(blank());
    driver.move_to(driver.cell({2, 2}));
    driver.button(MouseButton::left, true);
    driver.move_to(driver.cell({8, 2}));
    driver.press("Esc");
    driver.move_to(driver.cell({8, 8}));
    driver.button(MouseButton::left, false);
    CHECK(driver.project() == blank());
    CHECK(driver.steps() == 0);
}

TEST_CASE("A hidden layer is not painted on, and the editor says why") {
    Driver driver(blank());
    driver.click("Layers/Terrain/Visible");
    driver.click_at(driver.cell({5, 5}));
    CHECK(cells_filled(driver.area()) == 0);
    CHECK(driver.says("is hidden"));
}

TEST_CASE("At any display scale, the cell under the pointer is the one painted") {
    Driver driver(blank(), GENERATE(1.0F, 1.5F, 2.0F));
    for (const Point corner : {Point{0, 0}, Point{39, 0}, Point{0, 22}, Point{39, 22}}) {
        driver.click_at(driver.cell(corner));
        CHECK(terrain_of(driver.area()).at(corner) == 1);
    }
    CHECK(cells_filled(driver.area()) == 4);
}

TEST_CASE("The wheel zooms about the pointer, and Space or the middle button pans") {
    Driver driver(blank(), GENERATE(1.0F, 1.25F, 1.5F));
    const Vec2 pointer = to_real(floored(driver.cell({7, 17})));
    driver.move_to(pointer);
    const Vec2 world = driver.editor().canvas_state.pointer.value();
    for (int notch = 0; notch < 20; ++notch) {
        driver.send(WheelTurned{{0, notch < 10 ? 1.0 : -1.0}});
        REQUIRE(length(driver.window_of(world) - pointer - Vec2{0.5, 0.5}) <= 1);
    }

    const Vec2 before = driver.window_of(world);
    driver.drag({pointer, pointer + Vec2{30, -20}}, MouseButton::middle);
    driver.hold("Space");
    driver.drag({pointer, pointer + Vec2{30, -20}});
    CHECK(length(driver.window_of(world) - before - Vec2{60, -40}) <= 1);
    CHECK(driver.steps() == 0);
}

} // namespace ghostline::test
