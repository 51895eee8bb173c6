// Sets that are completed from a few tiles: their variants, frames, cut lines and overhangs.
#include "formats/open.h"
#include "formats/project_folder.h"
#include "sheets/layouts.h"
#include "sheets/props.h"
#include "support/catch.h"
#include "support/flat_sheets.h"
#include "support/folders.h"
#include "support/levels.h"
#include "tiling/generated_skin.h"

namespace ghostline::test {
namespace {

constexpr Color flat_soil = rgb(0x804000);
constexpr Color flat_turf = rgb(0x00c000);
constexpr Color flat_flower = rgb(0xff00ff);

FlatSheet one_box() {
    FlatSheet sheet;
    sheet.add_box("solid", {1, 1}, flat_soil, flat_turf);
    return sheet;
}

Skin skin_on(const FlatSheet& sheet) {
    return skin_of(sheet.level("#"), sheet.tileset, sheet.tileset.autotiles[0]);
}

bool has_holes(const Skin& skin) {
    return !std::ranges::all_of(skin.tiles, [&](const AutotileTile& tile) {
        return is_opaque(*skin.sheet.picture_at(0), skin.sheet.geometry.source(tile.tile));
    });
}

/// One cell thick, so all of it is put together from quarters. It starts at 16, 16.
constexpr std::string_view thin_floor = ".....\n.###.\n.....";

} // namespace

TEST_CASE("Blank tiles of a generated set are built from the others, and leave no holes") {
    FlatSheet sheet = one_box();
    sheet.tileset.autotiles[0] = {"solid", AutotileKind::corner,
                                  sheets::tiles_of(sheets::layout_named("corner15_5x3"), {1, 1}),
                                  true};
    CHECK(skin_on(sheet).tiles.size() == 47);
    CHECK_FALSE(has_holes(skin_on(sheet)));
}

TEST_CASE("A top and a fill are enough for a set, and a missing side is mirrored") {
    FlatSheet sheet = one_box();
    std::vector<AutotileTile>& tiles = sheet.tileset.autotiles[0].tiles;
    tiles = {{124, {2, 1}}, {255, {2, 2}}};
    CHECK_FALSE(has_holes(skin_on(sheet)));
    CHECK(ground_picture(sheet.level(thin_floor)).at({16, 17}) == flat_turf);
    CHECK(ground_picture(sheet.level(thin_floor)).at({63, 24}) == flat_soil);
    tiles.push_back({31, {1, 2}});
    CHECK(ground_picture(sheet.level(thin_floor)).at({63, 24}) == flat_turf);
}

TEST_CASE("A variant shows in every generated tile that is cut from its kind") {
    FlatSheet sheet = one_box();
    sheet.paint({6, 1}, flat_flower);
    sheet.tileset.autotiles[0].tiles.push_back({124, {6, 1}, 3});
    const Skin skin = skin_on(sheet);
    std::vector<std::pair<Color, int>> found;
    for (const AutotileTile& tile : skin.tiles) {
        if (tile.mask == 68) {
            found.emplace_back(
                skin.sheet.picture_at(0)->at(skin.sheet.geometry.source(tile.tile).origin()),
                tile.weight);
        }
    }
    CHECK(found == std::vector<std::pair<Color, int>>{{flat_turf, 1}, {flat_flower, 3}});
}

TEST_CASE("Generated tiles play the animations of the tiles that they are cut from") {
    FlatSheet sheet = one_box();
    sheet.paint({6, 1}, flat_flower);
    sheet.paint({6, 3}, white);
    sheet.tileset.animations = {{{2, 1}, {{6, 1}}, 4}, {{2, 3}, {{6, 3}}, 6}};
    const Project project = sheet.level(thin_floor);
    for (int tick = 0; tick < 30; ++tick) {
        const Image picture = ground_picture(project, tick);
        CHECK(picture.at({40, 16}) == (tick / 4 % 2 == 0 ? flat_turf : flat_flower));
        CHECK(picture.at({40, 31}) == (tick / 6 % 2 == 0 ? flat_turf : white));
    }
}

TEST_CASE("Tall grass stays whole once the cut line is below it") {
    FlatSheet sheet = one_box();
    sheet.paint({2, 1}, flat_turf, {0, 0, 16, 11});
    Autotile& set = sheet.tileset.autotiles[0];
    CHECK(ground_picture(sheet.level(thin_floor)).at({40, 26}) == flat_soil);
    set.cut = cut_between_rims(drawn_skin_of(sheet.level("#"), sheet.tileset, set));
    CHECK(set.cut == Point{8, 11});
    const Image picture = ground_picture(sheet.level(thin_floor));
    CHECK((picture.at({40, 26}) == flat_turf && picture.at({40, 27}) == flat_soil));
    CHECK_FALSE(has_holes(skin_on(sheet)));
}

TEST_CASE("What is drawn around a set overhangs its open sides, and runs on up slopes") {
    FlatSheet sheet = one_box();
    sheet.paint({2, 0}, flat_flower, {0, 10, 16, 6});
    sheet.paint({0, 1}, white, {12, 0, 4, 4});
    sheet.tileset.autotiles[0].overhang = {2, 4};
    const Image picture = ground_picture(sheet.level(thin_floor));
    CHECK((picture.at({40, 12}) == flat_flower && picture.at({40, 11}).alpha == 0));
    CHECK((picture.at({14, 17}) == white && picture.at({13, 17}).alpha == 0));
    CHECK(ground_picture(sheet.level(".....\n.###.\n.###.")).at({40, 30}) == flat_soil);

    const Image slope = ground_picture(sheet.level(".....\n./##.\n#####"));
    CHECK((slope.at({20, 25}) == flat_flower && slope.at({20, 20}).alpha == 0));
}

TEST_CASE("A set that gives a layout in place of its tiles opens as a generated one") {
    const ScratchFolder scratch;
    ProjectFolder(scratch.path()).save(level("#"));
    const auto open_with = [&](const std::string& source) {
        scratch.write(
            "tilesets/own-000000000001.json",
            R"({"format": 2, "id": "000000000001", "name": "Own", "image": "art/tiles.png",
                          "autotiles": [{"name": "solid", "source": )" +
                source + "}]}");
        return find_record(open_project(scratch.path()).project.tilesets, Id{1})->autotiles.at(0);
    };
    CHECK(open_with(R"({"layout": "edge16_4x4", "origin": [2, 3]})") ==
          Autotile{"solid", AutotileKind::edge,
                   sheets::tiles_of(sheets::layout_named("edge16_4x4"), {2, 3}), true});
    CHECK_FAILS_SAYING(open_with(R"({"layout": "round"})"), "source.layout");
}

TEST_CASE("Tiles that are in no set are props, and those that run on into each other are one") {
    FlatSheet sheet = one_box();
    sheet.paint({6, 1}, flat_turf, {2, 4, 12, 12});
    sheet.paint({6, 2}, flat_turf, {2, 0, 12, 16});
    sheet.paint({8, 1}, flat_soil);
    sheet.paint({9, 1}, flat_soil);
    CHECK(sheets::props_on(sheet.image, sheet.tileset) ==
          std::vector<Rect>{{6, 1, 1, 2}, {8, 1, 1, 1}, {9, 1, 1, 1}});
}

} // namespace ghostline::test
