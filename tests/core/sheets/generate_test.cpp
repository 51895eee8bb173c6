#include "sheets/generate.h"
#include "sheets/seams.h"
#include "support/catch.h"
#include "support/sample_sheets.h"

namespace ghostline::test {
namespace {

Image tile_image(const SampleSheet& sheet, int mask) {
    return cropped(sheet.image, tile_for(sheet, mask));
}

sheets::Generated all_47_from(const SampleSheet& sheet) {
    return generate(sheet.image, sheet.format, sheets::full_layout());
}

} // namespace

TEST_CASE("The complete layouts hold every mask of their kind") {
    CHECK(sheets::masks_of(AutotileKind::blob).size() == 47);
    for (const auto* name : {"blob47_godot_12x4", "blob47_gamemaker_12x4", "blob47_cr31_7x7",
                             "edge16_4x4", "corner16_4x4"}) {
        const sheets::Layout& layout = sheets::layout_named(name);
        std::vector<int> masks;
        std::ranges::transform(tiles_of(layout), std::back_inserter(masks), &AutotileTile::mask);
        CHECK(masks == sheets::masks_of(layout.kind));
    }
    CHECK(tiles_of(sheets::full_layout(), {0, 4}).back().tile == Point{9, 6});
}

TEST_CASE("Converting between the 47-tile layouts moves each tile and changes no pixel") {
    const SampleSheet original = with_gutters(grainy(starter_sheets().front(), 20), 2, 1);
    SampleSheet sheet = original;
    for (const auto* name : {"blob47_gamemaker_12x4", "blob47_cr31_7x7", "blob47_godot_12x4"}) {
        sheet = converted(sheet, format_of(name, 16));
        for (const int mask : sheets::masks_of(AutotileKind::blob)) {
            CHECK(tile_image(sheet, mask) == tile_image(original, mask));
        }
    }
}

TEST_CASE("A source with all twenty pieces gives the very tiles that would be drawn directly") {
    for (const int tile : {5, 16, 17}) {
        for (const sheets::Format& from : every_format(tile)) {
            if (from.kind == AutotileKind::edge || from.layout->name == "box_3x3") {
                continue;
            }
            for (const sheets::Format& to : every_format(tile)) {
                const SampleSheet made = converted(template_sheet(from), to);
                INFO(made.name);
                CHECK(made.image == template_sheet(to).image);
            }
            CHECK(all_47_from(template_sheet(from)).improvised.empty());
        }
    }
}

TEST_CASE("A 2 x 3 source gives the quarters that RPG Maker would, and never its preview") {
    SampleSheet source = template_sheet(format_of("rpgmaker_a2_2x3", 2));
    for_each_point(source.image.bounds(), [&](Point quarter) {
        source.image.at(quarter) = rgb(quarter.x << 4 | quarter.y);
    });
    const SampleSheet made = converted(source, {});
    const auto quarters = [&](int mask) {
        const Image tile = tile_image(made, mask);
        return std::vector<int>{tile.at({0, 0}).blue, tile.at({1, 0}).blue, tile.at({0, 1}).blue,
                                tile.at({1, 1}).blue};
    };
    CHECK(quarters(0) == std::vector{0x02, 0x32, 0x05, 0x35});
    CHECK(quarters(68) == std::vector{0x22, 0x12, 0x25, 0x15});
    CHECK(quarters(17) == std::vector{0x04, 0x34, 0x03, 0x33});
    CHECK(quarters(85) == std::vector{0x20, 0x30, 0x21, 0x31});
    CHECK(quarters(255) == std::vector{0x24, 0x14, 0x23, 0x13});
}

TEST_CASE("A box has its four inner corners improvised, and says from what") {
    const sheets::Generated made = all_47_from(template_sheet(format_of("box_3x3", 16)));
    REQUIRE(made.improvised.size() == 4);
    CHECK(describe(made.improvised.back()) ==
          "the north west inner corner, mitred from the edges of tiles (1, 0) and (0, 1)");
}

TEST_CASE("An improvised corner continues both of the edges that it meets") {
    const SampleSheet box = converted(starter_sheets().front(), format_of("box_3x3", 16));
    const Image corner = tile_image(converted(box, {}), 127);
    CHECK(cropped(corner, {0, 0, 1, 3}) == cropped(tile_image(box, 124), {0, 0, 1, 3}));
    CHECK(cropped(corner, {1, 0, 2, 1}) == cropped(tile_image(box, 31), {1, 0, 2, 1}));
}

TEST_CASE("The 47 tiles made from any layout have no seams") {
    for (const int tile : {1, 2, 7, 16, 19}) {
        for (const sheets::Format& from : every_format(tile)) {
            const SampleSheet made = converted(template_sheet(from), {});
            INFO(made.name);
            CHECK(check_sheet(made.image, made.format).findings.empty());
        }
    }
}

TEST_CASE("The 47 tiles made from other people's sheets have no seams") {
    const std::vector<SampleSheet> found = public_sheets();
    if (found.empty()) {
        test::report_skip("the shared data is absent");
    }
    for (const SampleSheet& sheet : found) {
        const SampleSheet made = converted(sheet, {});
        INFO(made.name);
        CHECK(check_sheet(made.image, made.format).is_clean());
    }
}

TEST_CASE("Dual-grid art that overhangs the middle of its tiles keeps its outline") {
    SampleSheet dual = template_sheet(format_of("corner16_4x4", 16, true));
    const int floor_mask = 40;
    const Color tuft = rgb(0x00ff00);
    fill(dual.image, Rect{0, 6, 16, 2}.moved(tile_for(dual, floor_mask).origin()), tuft);
    CHECK(tile_image(converted(dual, {}), 124).at({3, 0}) == tuft);
}

TEST_CASE("A source too small for its format is refused with both sizes") {
    CHECK_FAILS_SAYING(generate(Image({40, 48}), format_of("box_3x3", 16), sheets::full_layout()),
                       "40 x 48 px, and box_3x3 with tiles of 16 x 16 px needs 48 x 48");
}

} // namespace ghostline::test
