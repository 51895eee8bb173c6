#include "support/catch.h"
#include "support/levels.h"
#include "ui/driver.h"

namespace ghostline::test {

TEST_CASE("The slope tool previews a slope, and its palette chooses the angle and the side") {
    Driver driver;
    const auto shape_at = [&](Point cell) {
        const auto& ground = std::get<CellsLayer>(main_layer(driver.area())->kind);
        return find_terrain(ground, ground.cells.at(cell))->shape();
    };
    driver.move_to(driver.cell({10, 10}));
    const Image square = driver.picture_of("Canvas/View");
    driver.press("A");
    CHECK(driver.picture_of("Canvas/View") != square);
    CHECK(driver.says("Drag a ramp"));

    driver.drag({driver.cell({10, 18}), driver.cell({13, 15})});
    CHECK(shape_at({13, 15}) == CellShape{CellForm::slope});
    driver.click("Slope/Half");
    driver.press("Y");
    driver.click_at(driver.cell({5, 5}));
    CHECK(shape_at({5, 5}) == CellShape{CellForm::half, {Flip::y}});
    CHECK(driver.steps() == 2);
}

TEST_CASE("Two clicks in the palette add water to a project that has none") {
    Driver driver(open_project(fixture("format-2")).project);
    driver.click("More terrain");
    driver.click("Water");
    const Brush brush = driver.editor().tools.brush;
    CHECK(find_terrain(driver.area(), {brush.layer, brush.terrain})->collision == Collision::water);
}

TEST_CASE("The studio gives the selected tile a preset shape, and then a surface") {
    Driver driver;
    driver.press("Ctrl+2");
    driver.press("C");
    driver.click_at(driver.rect_of("Sheet/View").centre());
    driver.click("Collision shape/Half, bottom");
    driver.choose("Collision shape/Finish", "Ice");
    const std::vector<TileShape>& shapes = driver.project().tilesets[0]->tile_shapes;
    REQUIRE(shapes.size() == 1);
    CHECK(shapes[0].shape.finish == Finish::ice);
    CHECK(shapes[0].shape.box() == Rect{0, 8, 16, 8});
}

} // namespace ghostline::test
