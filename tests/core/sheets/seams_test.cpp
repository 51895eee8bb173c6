#include "formats/open.h"
#include "sheets/blob.h"
#include "sheets/seams.h"
#include "support/catch.h"
#include "support/folders.h"
#include "support/planted_faults.h"
#include "tiling/skin.h"

#include <set>

namespace ghostline::test {
namespace {

constexpr int floor_tile = 124;
constexpr Color paint = rgb(0xd04030);

sheets::SeamReport report_on(const SampleSheet& sheet) {
    return check_sheet(sheet.image, sheet.format);
}

void check_clean(const SampleSheet& sheet) {
    INFO(sheet.name);
    CHECK(report_on(sheet).is_clean());
}

void paint_on(SampleSheet& sheet, int mask, Rect part, Color color) {
    fill(sheet.image, part.moved(tile_for(sheet, mask).origin()), color);
}

/// The masks of two cells side by side, for every way to fill the cells around them.
std::set<std::pair<int, int>> masks_side_by_side() {
    std::set<std::pair<int, int>> pairs;
    for (int cells = 0; cells < 1 << 12; ++cells) {
        const auto is_solid = [&](Point cell) { return (cells >> (4 * cell.y + cell.x) & 1) != 0; };
        const auto mask_at = [&](Point cell) {
            int mask = 0;
            for (int bit = 0; bit < 8; ++bit) {
                mask |= is_solid(cell + blob::neighbours[bit]) ? 1 << bit : 0;
            }
            return blob::reduce(mask);
        };
        if (is_solid({1, 1}) && is_solid({2, 1})) {
            pairs.emplace(mask_at({1, 1}), mask_at({2, 1}));
        }
    }
    return pairs;
}

} // namespace

TEST_CASE("The pairs that are compared are exactly those that a map can put side by side") {
    const SampleSheet sheet = template_sheet({});
    const sheets::Layout& layout = *sheet.format.layout;
    const sheets::Borders borders =
        borders_of(sheet.image, sheet.format.geometry, layout.kind, tiles_of(layout));
    std::set<std::pair<int, int>> compared;
    for (const auto [first, second] : borders.contacts) {
        if (borders.all[first].side == sheets::Side::east) {
            compared.emplace(layout.mask_at(borders.all[first].tile),
                             layout.mask_at(borders.all[second].tile));
        }
    }
    CHECK(compared == masks_side_by_side());
}

TEST_CASE("Templates have no seams and no missing tiles") {
    for (const int tile : {4, 8, 15, 16, 32, 50}) {
        for (const sheets::Format& format : every_format(tile)) {
            check_clean(template_sheet(format));
        }
    }
}

TEST_CASE("Every set of the sample is clean, its brickwork too") {
    const Project project = open_project(source_path("samples/heist")).project;
    for (const Shared<Tileset>& tileset : project.tilesets) {
        for (const Autotile& autotile : tileset->autotiles) {
            INFO(tileset->name << ", " << autotile.name);
            const Skin skin = skin_of(project, *tileset, autotile);
            CHECK(check_tiles(*skin.sheet.picture_at(0), skin.sheet.geometry, skin.kind, skin.tiles)
                      .is_clean());
            if (skin.kind == AutotileKind::blob) {
                const LaidOut alone = lay_out(skin);
                check_clean({"without its variants", alone.image, alone.format});
            }
        }
    }
}

TEST_CASE("Texture is not a seam, even when no two tiles have the same") {
    std::ranges::for_each(starter_sheets(), check_clean);
    for (const int amount : {8, 16}) {
        check_clean(grainy(template_sheet({}), amount));
    }
}

TEST_CASE("Other people's clean sheets have no seams") {
    const std::vector<SampleSheet> found = public_sheets();
    if (found.empty()) {
        test::report_skip("the shared data is absent");
    }
    std::ranges::for_each(found, check_clean);
}

TEST_CASE("A notch is a step in the outline, marked where it is and blamed on its tile") {
    SampleSheet sheet = template_sheet({});
    paint_on(sheet, floor_tile, {14, 0, 2, 2}, {});
    const sheets::SeamReport report = report_on(sheet);
    REQUIRE(report.findings.size() == 1);
    CHECK(report.findings[0].tile == Point{10, 0});
    CHECK(report.findings[0].seams.size() == 8);
    for (const sheets::Seam& seam : report.findings[0].seams) {
        CHECK(seam.a == Point{10, 0});
        CHECK(seam.side == sheets::Side::east);
        CHECK(seam.fault == sheets::Fault::outline);
        CHECK(seam.positions == std::vector{0, 1});
    }
}

TEST_CASE("Two faulty tiles are two findings, the worse first") {
    SampleSheet sheet = template_sheet({});
    paint_on(sheet, 16, {1, 14, 1, 2}, paint);
    paint_on(sheet, floor_tile, {0, 1, 16, 1}, paint);
    const sheets::SeamReport report = report_on(sheet);
    REQUIRE(report.findings.size() == 2);
    CHECK(report.findings[0].tile == Point{10, 0});
    CHECK(report.findings[1].tile == Point{0, 0});
    CHECK(report.findings[1].seams[0].side == sheets::Side::south);
    CHECK(report.findings[1].seams[0].fault == sheets::Fault::band);
}

TEST_CASE("A fault in a source is found there, and in the tiles that all inherit it") {
    SampleSheet source = template_sheet(format_of("rpgmaker_a2_2x3", 16));
    const int top_right = 112;
    paint_on(source, top_right, {0, 2, 8, 1}, source.image.at({12, 17}));
    const sheets::SeamReport report = report_on(source);
    REQUIRE(report.findings.size() == 1);
    CHECK(report.findings[0].seams[0].positions == std::vector{2});
    CHECK(std::ranges::count(report.findings[0].seams, true, &sheets::Seam::is_between_halves) > 0);
    CHECK_FALSE(report_on(converted(source, {})).findings.empty());
}

TEST_CASE("Variants are checked like any other tile") {
    Image image({192, 80});
    const SampleSheet sheet = template_sheet({});
    sheets::copy_pixels(sheet.image, sheet.image.bounds(), image, {});
    sheets::copy_pixels(sheet.image, tile_for(sheet, floor_tile), image, {0, 64});
    std::vector<AutotileTile> tiles = tiles_of(sheets::full_layout());
    tiles.push_back({floor_tile, {0, 4}});

    fill(image, {4, 65, 6, 6}, paint);
    CHECK(sheets::check_tiles(image, {}, AutotileKind::blob, tiles).is_clean());

    fill(image, {0, 65, 6, 6}, paint);
    const sheets::SeamReport report = sheets::check_tiles(image, {}, AutotileKind::blob, tiles);
    REQUIRE(report.findings.size() == 1);
    CHECK(report.findings[0].tile == Point{0, 4});
}

TEST_CASE("A tile is missing if it is unlisted, blank or off the sheet, and makes no seams") {
    SampleSheet sheet = template_sheet({});
    paint_on(sheet, 85, {0, 0, 16, 16}, {});
    CHECK(report_on(sheet).missing == std::vector{85});

    std::vector<AutotileTile> tiles = tiles_of(sheets::full_layout());
    tiles.pop_back();
    tiles.front().tile = {40, 40};
    const sheets::SeamReport report =
        sheets::check_tiles(sheet.image, {}, AutotileKind::blob, tiles);
    CHECK(report.missing == std::vector{0, 85, 255});
    CHECK(report.findings.empty());
    CHECK(sheets::check_tiles(sheet.image, {}, AutotileKind::dual_grid, {}).missing.size() == 15);
}

TEST_CASE("Nine in ten slips of every kind are found and blamed on the right tile", "[slow]") {
    std::mt19937 random(1);
    for (const Slip slip : values_of<Slip>()) {
        Tally tally;
        for (const sheets::Format& format : every_format(16)) {
            try_slips(tally, template_sheet(format), slip, 5, random);
        }
        INFO(name_of(slip));
        CHECK(tally.planted >= 30);
        CHECK(tally.blamed >= 0.9 * tally.planted);
    }
}

} // namespace ghostline::test
