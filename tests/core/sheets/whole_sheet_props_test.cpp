#include "drawn_sheet.h"
#include "support/catch.h"
#include "whole_sheets/backdrop.h"
#include "whole_sheets/grid_habits.h"
#include "whole_sheets/seeds.h"
#include "whole_sheets/whole_sheet.h"

#include <cstdint>
#include <random>
#include <vector>

namespace ghostline::test {
namespace {

using sheets::box_shape;
using sheets::placed;
using sheets::TileGroup;

std::vector<sheets::FoundSet> sets_on(const DrawnSheet& sheet) {
    return sheets::read_whole_sheet(sheet.image, {Size{16, 16}, 0, 0}).sets;
}

/// Gives each tile a middle of its own, as the parts of a picture have. The sides still join.
void scribble_on(DrawnSheet& sheet, const TileGroup& tiles) {
    std::mt19937 random(1);
    for (const AutotileTile& tile : tiles) {
        for_each_point(sheet.geometry.source(tile.tile).grown(-3), [&](Point pixel) {
            sheet.image.at(pixel) = random() % 2 == 0 ? white : rgb(0x201820);
        });
    }
}

} // namespace

TEST_CASE("A long row is a prop until the artist picks it out") {
    DrawnSheet sheet;
    const TileGroup bench = placed(box_shape({5, 1}), {1, 1});
    sheet.draw(bench, grass_paints);
    CHECK(sets_on(sheet).empty());
    CHECK(roles_in(sheets::read_set_in(sheet.image, sheet.geometry, {1, 1, 5, 1}).tiles) ==
          roles_in(bench));
}

TEST_CASE("A sign with writing on it is no ledge") {
    DrawnSheet sheet;
    const TileGroup sign = placed(box_shape({3, 1}), {1, 1});
    sheet.draw(sign, grass_paints);
    REQUIRE(sets_on(sheet).size() == 1);
    scribble_on(sheet, sign);
    CHECK(sets_on(sheet).empty());
}

TEST_CASE("A ring with no outer corners is the frame of a window") {
    DrawnSheet sheet;
    sheet.draw(placed(sheets::hole_shape({3, 3}), {1, 1}), grass_paints);
    CHECK(sets_on(sheet).empty());
}

TEST_CASE("One top and its fill are a set only on a sheet with no boxes") {
    DrawnSheet sheet;
    sheet.draw({{124, {9, 6}}, {255, {9, 7}}}, snow_paints);
    for_each_point({9 * 16, 6 * 16, 16, 5},
                   [&](Point pixel) { sheet.image.at(pixel) = snow_paints.top; });
    REQUIRE(sets_on(sheet).size() == 1);
    sheet.draw(box_shape({3, 3}), grass_paints);
    const auto sets = sets_on(sheet);
    REQUIRE(sets.size() == 1);
    CHECK(sets[0].rect == Rect{0, 0, 3, 3});
}

TEST_CASE("The square notches of a cross vouch for it") {
    DrawnSheet sheet;
    const TileGroup cross = sheets::cross_shape(3, 1);
    const TileGroup box = placed(box_shape({3, 3}), {7, 0});
    sheet.draw(together({cross, box}), grass_paints);
    const sheets::SheetTiles tiles(sheet.image, sheet.geometry, {0, 0, 12, 9});
    CHECK(sheets::seed_of(tiles, cross).value_or(sheets::Seed{}).is_vouched_for);
    CHECK_FALSE(sheets::seed_of(tiles, box).value_or(sheets::Seed{}).is_vouched_for);
}

TEST_CASE("A set does not take a tile that lies beside another in the same colours") {
    DrawnSheet sheet;
    const TileGroup first = box_shape({3, 3});
    const TileGroup second = together({placed(box_shape({3, 3}), {0, 4}), {{0, {3, 6}}}});
    sheet.draw(together({first, second, {{0, {3, 4}}}}), grass_paints);
    const auto sets = sets_on(sheet);
    REQUIRE(sets.size() == 2);
    CHECK(roles_in(sets[0].tiles) == roles_in(first));
}

TEST_CASE("A box with its hole of inner corners is sure") {
    DrawnSheet sheet;
    sheet.draw(together({box_shape({3, 3}), placed(sheets::hole_shape({2, 2}), {3, 0})}),
               grass_paints);
    const auto sets = sets_on(sheet);
    REQUIRE(sets.size() == 1);
    CHECK(sets[0].is_confident);
}

TEST_CASE("Tufts above a sample that is picked out are not its top") {
    DrawnSheet sheet;
    const TileGroup sample = placed(box_shape({8, 7}), {1, 1});
    sheet.draw(sample, grass_paints);
    for_each_point({16, 14, 8 * 16, 2},
                   [&](Point pixel) { sheet.image.at(pixel) = grass_paints.top; });
    CHECK(roles_in(sheets::read_set_in(sheet.image, sheet.geometry, {0, 0, 10, 9}).tiles) ==
          roles_in(sample));
}

TEST_CASE("Smooth art and enlarged art are unlikely to have small tiles") {
    Image smooth({240, 240});
    Image enlarged({240, 240});
    for_each_point({30, 30, 60, 60}, [&](Point pixel) {
        smooth.at(pixel) = {200, 100, 50, static_cast<std::uint8_t>(2 * pixel.y)};
        enlarged.at(pixel) = (pixel.x / 3 + pixel.y / 3) % 2 == 0 ? white : rgb(0x201820);
    });
    for (const Image* image : {&smooth, &enlarged}) {
        const sheets::ArtStyle style = sheets::style_of(*image, sheets::lines_of(*image));
        CHECK(sheets::grid_habit(image->size(), style, {{16, 16}}) <
              sheets::grid_habit(image->size(), style, {{48, 48}}));
    }
}

TEST_CASE("Magenta is the backdrop even of a crowded sheet") {
    const auto tile_of = [](Color color) {
        Image image({16, 16});
        for_each_point(image.bounds(), [&](Point pixel) { image.at(pixel) = color; });
        return sheets::look_of(image, image.bounds());
    };
    std::vector<sheets::TileLook> looks(2, tile_of(rgb(0xff00ff)));
    for (int shade = 0; shade < 8; ++shade) {
        looks.push_back(tile_of(rgb(0x101010 * shade)));
    }
    CHECK(sheets::backdrop_of(looks) == rgb(0xff00ff));
}

} // namespace ghostline::test
