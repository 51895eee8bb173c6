#include "model/grid.h"
#include "support/catch.h"

#include <random>

namespace ghostline::test {

TEST_CASE("A grid holds what a plain map would, on both sides of the origin") {
    std::mt19937 random(1);
    CellGrid grid;
    std::map<Point, CellValue> expected;
    for (int edit = 0; edit < 5000; ++edit) {
        const Point cell{static_cast<int>(random() % 140) - 70,
                         static_cast<int>(random() % 140) - 70};
        const auto value = static_cast<CellValue>(random() % 3);
        grid.set(cell, value);
        expected[cell] = value;
    }
    for_each_point(Rect{-80, -80, 160, 160},
                   [&](Point cell) { REQUIRE(grid.at(cell) == expected[cell]); });
}

TEST_CASE("Grids with the same cells are equal, however they came by them") {
    CellGrid direct;
    direct.set({1, 1}, 2);
    CellGrid roundabout;
    roundabout.fill({-100, -100, 300, 300}, 1);
    roundabout.crop({1, 1, 1, 1});
    roundabout.set({1, 1}, 2);
    CHECK(roundabout == direct);
    roundabout.set({1, 1}, 0);
    CHECK(roundabout == CellGrid{});
}

TEST_CASE("An edit copies one chunk, and leaves the earlier version as it was") {
    CellGrid before;
    before.fill({0, 0, 256, 256}, 1);
    CellGrid after = before;
    after.set({40, 40}, 2);
    CHECK(before.at({40, 40}) == 1);
    CHECK(after.find_chunk({0, 1})->shares(*before.find_chunk({0, 1})));
    CHECK(after.bytes_apart_from(before) < 2 * sizeof(Chunk<CellValue>));
}

} // namespace ghostline::test
