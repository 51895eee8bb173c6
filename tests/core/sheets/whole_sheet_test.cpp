#include "base/files.h"
#include "drawn_sheet.h"
#include "image/png.h"
#include "sheets/pieces.h"
#include "support/catch.h"
#include "support/folders.h"
#include "support/labelled_sheets.h"
#include "support/sample_sheets.h"
#include "whole_sheets/shapes.h"
#include "whole_sheets/whole_sheet.h"

#include <random>

namespace ghostline::test {
namespace {

using sheets::box_shape;
using sheets::FoundSet;
using sheets::placed;
using sheets::TileGroup;

/// The one set on a sheet of 16 px tiles that holds just these.
FoundSet only_set_of(const TileGroup& tiles) {
    DrawnSheet sheet;
    sheet.draw(tiles, grass_paints);
    const auto sets = sheets::read_whole_sheet(sheet.image, {.tile = Size{16, 16}}).sets;
    REQUIRE(sets.size() == 1);
    return sets.front();
}

Image cut_out(const Image& image, const sheets::Geometry& from, Rect cells, int spacing) {
    const sheets::Geometry to{from.tile, 0, spacing};
    Image part(to.sheet_size(cells.size()));
    for_each_point(cells, [&](Point cell) {
        sheets::copy_pixels(image, from.source(cell), part,
                            to.source(cell - cells.origin()).origin());
    });
    return part;
}

} // namespace

TEST_CASE("Props of two tiles by two do not hide the grid of the built-in sheet") {
    const sheets::WholeSheet found = sheets::read_whole_sheet(
        decode_image(read_file(source_path("resources/starter/art/tiles.png"))));
    CHECK(found.geometry == sheets::Geometry{{16, 16}});
    CHECK(std::ranges::count(found.sets, "blob47_godot_12x4", &sheets::FoundSet::layout) == 2);
}

TEST_CASE("Sets that touch each other and props are found, with the grid and every role") {
    DrawnSheet sheet{GENERATE(sheets::Geometry{{16, 16}}, sheets::Geometry{{18, 18}, 0, 1},
                              sheets::Geometry{{24, 24}, 3, 2})};
    const TileGroup grass =
        together({box_shape({3, 3}), placed(sheets::hole_shape({2, 2}), {3, 0})});
    const TileGroup snow = four_by_four({1, 3});
    sheet.draw(grass, grass_paints);
    sheet.draw(snow, snow_paints);
    for_each_point({5, 0, 6, 5},
                   [&](Point cell) { sheet.draw_ball(cell, rgb(0xe03030 + cell.x)); });

    const sheets::WholeSheet read = sheets::read_whole_sheet(sheet.image);
    CHECK(read.geometry == sheet.geometry);
    REQUIRE(read.sets.size() == 2);
    CHECK(read.sets[0].layout == "box_with_inner_corners");
    CHECK(read.sets[0].rect == Rect{0, 0, 3, 3});
    CHECK(roles_in(read.sets[0].tiles) == roles_in(grass));
    CHECK(read.sets[1].rect == Rect{1, 3, 4, 4});
    CHECK(roles_in(read.sets[1].tiles) == roles_in(snow));
}

TEST_CASE("Roles come from the sides of the tiles, whatever shape they are drawn in") {
    TileGroup hollow = box_shape({4, 4});
    std::erase_if(hollow, [](const AutotileTile& tile) { return tile.mask == 255; });
    const TileGroup tiles = placed(
        GENERATE_COPY(box_shape({5, 4}), sheets::cross_shape(3, 1), hollow,
                      sheets::top_shape({3, 2}), placed(box_shape({3, 3}), {}, 2),
                      together({box_shape({3, 3}), placed(sheets::hole_shape({3, 3}), {3, 0})}),
                      together({box_shape({3, 3}), {{85, {3, 0}}, {23, {3, 1}}, {221, {4, 1}}}})),
        {1, 1});
    CHECK(roles_in(only_set_of(tiles).tiles) == roles_in(tiles));
}

TEST_CASE("A known layout keeps its name in the middle of a sheet") {
    const FoundSet set = only_set_of(sheets::tiles_of(sheets::full_layout(), {0, 2}));
    CHECK(set.layout == "blob47_godot_12x4");
    CHECK(set.rect == Rect{0, 2, 12, 4});
}

TEST_CASE("A ledge is a strip, and is never more than a guess") {
    const TileGroup tiles = placed(together({box_shape({3, 1}), {{0, {3, 0}}}}), {2, 2});
    const FoundSet set = only_set_of(tiles);
    CHECK(set.kind == AutotileKind::strip);
    CHECK(roles_in(set.tiles) == roles_in(tiles));
    CHECK_FALSE(set.is_confident);
}

TEST_CASE("A second top shares the body of the set beside it") {
    DrawnSheet sheet;
    sheet.draw(box_shape({3, 3}), grass_paints);
    sheet.draw(placed(sheets::top_shape({3, 1}), {4, 0}), {snow_paints.top, grass_paints.ground});
    const auto sets = sheets::read_whole_sheet(sheet.image, {.tile = Size{16, 16}}).sets;
    REQUIRE(sets.size() == 2);
    CHECK(sets[1].rect == Rect{4, 0, 3, 1});
    CHECK(roles_in(sets[1].tiles).at({5, 0}) == 124);
    CHECK(roles_in(sets[1].tiles).at({1, 1}) == 255);
}

TEST_CASE("A slope goes to the set whose colours it has") {
    DrawnSheet sheet;
    sheet.draw(box_shape({3, 3}), snow_paints);
    sheet.draw(placed(box_shape({3, 3}), {6, 0}), grass_paints);
    const Point slope{4, 0};
    for_each_point({0, 0, 16, 16}, [&](Point pixel) {
        if (const int depth = pixel.y - pixel.x; depth >= 0) {
            sheet.image.at(slope * 16 + pixel) = sheet.color_at(124, {4, depth}, grass_paints);
        }
    });
    const auto sets = sheets::read_whole_sheet(sheet.image, {.tile = Size{16, 16}}).sets;
    REQUIRE(sets.size() == 2);
    CHECK(sets[0].slopes.empty());
    CHECK(sets[1].slopes == std::vector<SlopeTile>{{CellForm::slope, {Flip::x}, slope}});
}

TEST_CASE("A cut-out 4 x 4 set is not taken for a box of larger tiles, nor for another layout") {
    DrawnSheet sheet{{{18, 18}}};
    sheet.draw(four_by_four({}), grass_paints);
    const int spacing = GENERATE(0, 1);
    const Image image = cut_out(sheet.image, sheet.geometry, {0, 0, 4, 4}, spacing);
    CHECK_FALSE(sheets::detect(image).front().is_confident);
    const sheets::WholeSheet read = sheets::read_whole_sheet(image);
    CHECK(read.geometry == sheets::Geometry{{18, 18}, 0, spacing});
    REQUIRE(read.sets.size() == 1);
    CHECK(roles_in(read.sets[0].tiles) == roles_in(four_by_four({})));
}

TEST_CASE("One set that fills the image is read in its layout, whole or picked out") {
    for (const sheets::Format& format : every_format(16)) {
        const Image image = template_sheet(format).image;
        const sheets::WholeSheet read = sheets::read_whole_sheet(image);
        REQUIRE(read.sets.size() == 1);
        for (const FoundSet& set :
             {read.sets[0], sheets::read_set_in(image, format.geometry, read.sets[0].rect)}) {
            CHECK(set.layout == format.layout->name);
            CHECK(set.kind == format.kind);
            CHECK(set.is_confident);
        }
    }
}

TEST_CASE("Any cells that are picked out give a set") {
    DrawnSheet sheet;
    sheet.draw(four_by_four({}), grass_paints);
    for_each_point({6, 0, 3, 3}, [&](Point cell) { sheet.draw_ball(cell, white); });
    const auto read = [&](Rect cells) {
        return sheets::read_set_in(sheet.image, sheet.geometry, cells);
    };
    CHECK(roles_in(read({0, 0, 5, 5}).tiles) == roles_in(four_by_four({})));
    CHECK(read({1, 1, 1, 1}).tiles == TileGroup{{255, {1, 1}}});
    CHECK(read({1, 0, 1, 2}).tiles == TileGroup{{124, {1, 0}}, {255, {1, 1}}});
    CHECK(read({0, 3, 3, 1}).layout == "ledge");
    for (const Rect doubtful : {Rect{6, 0, 3, 3}, Rect{8, 6, 2, 2}, Rect{-5, 40, 2, 2}}) {
        CHECK_FALSE(read(doubtful).tiles.empty());
        CHECK_FALSE(read(doubtful).is_confident);
    }
}

TEST_CASE("Noise has no sure grid and no sure set, and an empty image has no grid") {
    Image image({200, 170});
    CHECK_FAILS_SAYING(sheets::read_whole_sheet(Image({101, 37})), "101 x 37 px shows no grid");
    CHECK_FAILS_SAYING(sheets::read_whole_sheet(image, {.tile = Size{256, 256}}), "too small");
    std::mt19937 random(1);
    for_each_point(image.bounds(), [&](Point pixel) { image.at(pixel) = rgb(random()); });
    const sheets::WholeSheet read = sheets::read_whole_sheet(image);
    CHECK_FALSE(read.is_grid_confident);
    CHECK(std::ranges::none_of(read.sets, &FoundSet::is_confident));
}

TEST_CASE("Other people's whole sheets are read", "[slow]") {
    ReadingScore score;
    for (const LabelledSheet& sheet : labelled_sheets()) {
        score.add(sheet, sheets::read_whole_sheet(sheet.image));
    }
    if (score.clear_sets == 0) {
        report_skip("the shared data is absent");
        return;
    }
    CHECK(score.grids == 12);
    CHECK(score.found >= 39);
    CHECK(score.false_sets <= 1);
    CHECK(score.confident_and_wrong == 0);
}

TEST_CASE("A 4 x 4 set cut out of other people's sheets keeps its grid and its roles", "[slow]") {
    const std::vector<LabelledSheet> all = labelled_sheets();
    if (all.empty()) {
        report_skip("the shared data is absent");
    }
    for (const LabelledSheet& sheet : all) {
        for (const LabelledSet& set : sheet.sets) {
            if (!set.is_clear || set.block.size() != Size{4, 4}) {
                continue;
            }
            for (const int spacing : {0, 1}) {
                INFO(sheet.name << " at " << set.block.x << ", " << set.block.y);
                const auto read = sheets::read_whole_sheet(
                    cut_out(sheet.image, sheet.geometry, set.block, spacing));
                CHECK(read.geometry == sheets::Geometry{sheet.geometry.tile, 0, spacing});
                REQUIRE(read.sets.size() == 1);
                CHECK(read.sets[0].layout == "box");
                CHECK(sheets::count_roles(read.sets[0].tiles) == 16);
            }
        }
    }
}

} // namespace ghostline::test
