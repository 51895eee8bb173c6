// Kinds of set, variants, joins and animation.
#include "sheets/blob.h"
#include "sheets/template_sheet.h"
#include "support/catch.h"
#include "support/flat_sheets.h"
#include "support/levels.h"
#include "tiling/explain.h"

namespace ghostline::test {
namespace {

/// Gives the solid terrain a template sheet of its own.
void use_template(Project& project, const sheets::Format& format, Autotile autotile) {
    const ProjectPath path{"art/own.png"};
    project.images.edit()[path] =
        ImageFile{{{std::make_shared<const Image>(sheets::draw_template(format))}}};
    project.tilesets.emplace_back(
        Tileset{.id = Id{1}, .name = "Own", .image = path, .autotiles = {std::move(autotile)}});
    main_terrains(project)[0].tileset = {Id{1}};
}

std::vector<Tile> main_tiles(const Project& project) {
    const Area& area = first_area(project);
    return TileCache().of(project, area, *main_layer(area)).tiles_in(area.bounds);
}

std::string why_at(const Project& project, Point cell) {
    TileCache cache;
    const std::vector<Explanation> found =
        explain_at(cache, project, first_area(project), cell * 16 + Point{8, 8});
    return std::ranges::find(found, main_layer(first_area(project))->id, &Explanation::layer)->why;
}

} // namespace

TEST_CASE("On a dual grid, one cell is four corner tiles around it") {
    Project project = level("...\n.#.\n...");
    const sheets::Layout& layout = sheets::layout_named("corner16_4x4");
    use_template(
        project, {&layout, AutotileKind::dual_grid},
        {.name = "solid", .kind = AutotileKind::dual_grid, .tiles = sheets::tiles_of(layout)});
    std::vector<std::pair<Point, int>> corners;
    for (const Tile& tile : main_tiles(project)) {
        corners.emplace_back(tile.cell * 16 + tile.shift, layout.mask_at(*tile.art));
    }
    CHECK(corners == std::vector<std::pair<Point, int>>{
                         {{8, 8}, 8}, {{24, 8}, 32}, {{8, 24}, 2}, {{24, 24}, 128}});

    edit_terrain(edit_first_area(project)).fill({0, 0, 3, 3}, 1);
    CHECK(main_tiles(project).size() == 16);
    CHECK(std::ranges::all_of(main_tiles(project), [&](const Tile& tile) {
        return layout.mask_at(*tile.art) == blob::corners;
    }));
}

TEST_CASE("A generated set has all 47 tiles, and none if the sheet loses its pieces") {
    Project project = level("...\n.#.\n...");
    use_template(project, {&sheets::layout_named("box_3x3")},
                 {.name = "solid",
                  .tiles = sheets::tiles_of(sheets::layout_named("box_3x3")),
                  .is_generated = true});
    Tileset& tileset = project.tilesets.back().edit();
    CHECK(skin_of(project, tileset, tileset.autotiles[0]).tiles.size() == 47);
    CHECK(why_at(project, {1, 1}) == "It stands alone.");

    tileset.autotiles[0].tiles = sheets::tiles_of(sheets::layout_named("box_3x3"), {3, 0});
    CHECK_FALSE(main_tiles(project).at(0).art);
}

TEST_CASE("A tile that is left blank falls back to the nearest, and says so") {
    Project project = level("...\n.#.\n...");
    std::ranges::find(project.tilesets[0].edit().autotiles[0].tiles, 0, &AutotileTile::mask)
        ->tile = {10, 1};
    CHECK(main_tiles(project).at(0).art != Point{10, 1});
    CHECK(why_at(project, {1, 1}).find("the nearest stands in") != std::string::npos);
}

TEST_CASE("Terrains stay apart unless they share a group") {
    Project project = level("....\n.#=.\n....");
    CHECK(why_at(project, {1, 1}) == "It stands alone.");
    main_terrains(project)[0].group = 4;
    main_terrains(project)[1].group = 4;
    CHECK(why_at(project, {1, 1}) == "It joins E.");
}

TEST_CASE("Variants appear in proportion to their weights") {
    Project project = level("#");
    Area& area = edit_first_area(project);
    area.bounds = {0, 0, 1600, 1600};
    edit_terrain(area).fill({0, 0, 100, 100}, 1);
    project.tilesets[0].edit().autotiles[0].tiles = {{255, {9, 2}, 3}, {255, {4, 8}, 1}};
    CHECK(std::ranges::count(main_tiles(project), Point{4, 8}, &Tile::art) ==
          Approx(2500).margin(150));
}

TEST_CASE("An animated tile takes turns with its frames, and so do the frames of a file") {
    const Picture first = std::make_shared<const Image>(Size{48, 16}, white);
    const Picture second = std::make_shared<const Image>(Size{48, 16}, black);
    const Sheet sheet{{{first, 6}, {second, 3}}, {}, {{{0, 0}, {{2, 0}}, 10}}};
    CHECK(sheet.source_at({0, 0}, 9).x == 0);
    CHECK(sheet.source_at({0, 0}, 10).x == 32);
    CHECK(sheet.source_at({0, 0}, 20).x == 0);
    CHECK(sheet.source_at({1, 0}, 10).x == 16);
    CHECK(sheet.picture_at(5) == first);
    CHECK(sheet.picture_at(6) == second);
    CHECK(sheet.picture_at(9) == first);
}

} // namespace ghostline::test
