// Terrains that meet: generated edges, transition sets and tiles for several terrains at once.
#include "sheets/contacts.h"
#include "support/catch.h"
#include "support/flat_sheets.h"
#include "support/levels.h"

namespace ghostline::test {
namespace {

constexpr Color flat_grass = rgb(0x00c000);
constexpr Color grass_rim = rgb(0xc0ffc0);
constexpr Color flat_dirt = rgb(0x804000);
constexpr Color dirt_rim = rgb(0xffc080);
constexpr Color flat_stone = rgb(0x4040a0);
constexpr Color flat_moss = rgb(0xffff00);

FlatSheet grass_and_dirt() {
    FlatSheet sheet;
    sheet.add_box("grass", {0, 0}, flat_grass, grass_rim);
    sheet.add_box("dirt", {4, 0}, flat_dirt, dirt_rim);
    return sheet;
}

/// Grass and dirt side by side, with the line between them at x = 48.
constexpr std::string_view side_by_side = "......\n.##==.\n.##==.\n.##==.\n......";

int count_in(const Image& image, Rect part, Color color) {
    int count = 0;
    for_each_point(part, [&](Point at) { count += image.at(at) == color ? 1 : 0; });
    return count;
}

} // namespace

TEST_CASE("Of two terrains that join, the higher spreads into the other's cells") {
    Project project = grass_and_dirt().level(side_by_side);
    const Rect grass_cell{32, 32, 16, 16};
    const Rect dirt_cell{48, 32, 16, 16};
    CHECK(count_in(ground_picture(project), dirt_cell, flat_dirt) == 256);

    main_terrains(project)[0].priority = 1;
    const Image picture = ground_picture(project);
    CHECK(count_in(picture, {48, 32, 2, 16}, flat_grass) == 32);
    CHECK(count_in(picture, {56, 32, 8, 16}, flat_dirt) == 128);
    CHECK(count_in(picture, grass_cell, flat_grass) == 256);
    // At the surface it brings its own rim along, and nothing spreads into the air.
    CHECK(picture.at({49, 17}) == grass_rim);
    CHECK(picture.at({49, 15}).alpha == 0);

    main_terrains(project)[1].priority = 2;
    CHECK(count_in(ground_picture(project), {46, 32, 2, 16}, flat_dirt) == 32);
    main_terrains(project)[1].group = 0;
    CHECK(ground_picture(project).at({47, 40}) == grass_rim);
}

TEST_CASE("Grass blends into dirt and dirt into stone, each by its own priority") {
    FlatSheet sheet = grass_and_dirt();
    sheet.add_box("stone", {8, 0}, flat_stone, white);
    Project project = sheet.level("###\n===\nhhh");
    main_terrains(project)[0].priority = 2;
    main_terrains(project)[1].priority = 1;
    const Image picture = ground_picture(project);
    CHECK(count_in(picture, {0, 16, 48, 2}, flat_grass) == 96);
    CHECK(count_in(picture, {0, 24, 48, 10}, flat_dirt) == 480);
    CHECK(count_in(picture, {0, 40, 48, 8}, flat_stone) == 384);
}

TEST_CASE("A transition set is used where its terrains touch, and their own edges face the air") {
    FlatSheet sheet = grass_and_dirt();
    sheet.add_box("edge", {8, 0}, flat_grass, flat_moss).transition = {"grass", "dirt"};
    Project project = sheet.level(side_by_side);
    main_terrains(project)[1].priority = GENERATE(-1, 0, 1);
    const Image picture = ground_picture(project);
    CHECK(count_in(picture, {45, 24, 3, 32}, flat_moss) == 96);
    CHECK(count_in(picture, {32, 16, 16, 3}, grass_rim) == 48);
    CHECK(count_in(picture, {48, 32, 16, 16}, flat_dirt) == 256);
}

TEST_CASE("A tile that was drawn for grass, dirt and air at once is used whole") {
    FlatSheet sheet = grass_and_dirt();
    sheet.paint({0, 5}, flat_moss);
    sheet.tileset.autotiles[0].meetings = {
        {{"", "", "dirt", "dirt", "grass", "grass", "grass", ""}, {0, 5}}};
    const Image picture = ground_picture(sheet.level(side_by_side));
    CHECK(count_in(picture, {32, 16, 16, 16}, flat_moss) == 256);
    CHECK(count_in(picture, {16, 16, 16, 48}, flat_moss) == 0);
}

TEST_CASE(
    "On a dual grid, a tile that was drawn for the terrains of a corner stands for them all") {
    FlatSheet sheet = grass_and_dirt();
    for (Autotile& set : sheet.tileset.autotiles) {
        set = {set.name, AutotileKind::dual_grid, {{170, set.tiles.back().tile}}};
    }
    sheet.paint({0, 5}, flat_moss);
    sheet.tileset.autotiles[0].meetings = {
        {{"", "dirt", "", "dirt", "", "grass", "", "grass"}, {0, 5}}};
    const Image picture = ground_picture(sheet.level("#=#\n#=#"));
    CHECK(count_in(picture, {8, 0, 16, 32}, flat_moss) == 512);
    CHECK(count_in(picture, {24, 0, 24, 32}, flat_moss) == 0);
}

TEST_CASE("A set whose edges are another's fill is found to be a transition") {
    FlatSheet sheet = grass_and_dirt();
    sheet.add_box("edge", {8, 0}, flat_grass, flat_dirt);
    sheet.add_box("outlined", {0, 4}, flat_stone, flat_dirt, 1);
    std::vector<Autotile>& sets = sheet.tileset.autotiles;
    sheets::find_transitions(sheet.image, {}, sets);
    CHECK(sets[2].transition == Transition{"grass", "dirt"});
    CHECK(std::ranges::count(sets, std::optional<Transition>(), &Autotile::transition) == 3);
}

} // namespace ghostline::test
