#include "support/flat_sheets.h"

#include "image/compositor.h"
#include "support/levels.h"
#include "support/sample_sheets.h"
#include "tiling/tile_cache.h"

namespace ghostline::test {

Autotile& FlatSheet::add_box(const std::string& name, Point origin, Color fill, Color rim,
                             int depth) {
    const Rect pixels = tileset.span_of(rect_at(origin, {3, 3}));
    test::fill(image, pixels, rim);
    test::fill(image, pixels.grown(-depth), fill);
    return tileset.autotiles.emplace_back(
        Autotile{.name = name,
                 .tiles = sheets::tiles_of(sheets::layout_named("box_3x3"), origin),
                 .is_generated = true});
}

void FlatSheet::paint(Point tile, Color color, Rect part) {
    fill(image, part.moved(tileset.source(tile).origin()), color);
}

Project FlatSheet::level(std::string_view sketch) const {
    Project project = test::level(sketch);
    project.images.edit()[tileset.image] = ImageFile{{{std::make_shared<const Image>(image)}}};
    project.tilesets.emplace_back(tileset);
    for (std::size_t index = 0; index < std::min<std::size_t>(tileset.autotiles.size(), 3);
         ++index) {
        Terrain& terrain = main_terrains(project).at(index);
        terrain.collision = Collision::solid;
        terrain.group = 1;
        terrain.tileset = {tileset.id};
        terrain.autotile = tileset.autotiles[index].name;
    }
    return project;
}

std::vector<Terrain>& main_terrains(Project& project) {
    Area& area = edit_first_area(project);
    return std::get<CellsLayer>(find_layer(area, main_layer(area)->id)->kind).terrains;
}

Image ground_picture(const Project& project, int tick) {
    const Area& area = first_area(project);
    TileCache cache;
    LayerTiles& tiles = cache.of(project, area, *main_layer(area));
    DrawList list({.size = area.bounds.size()});
    for (const Tile& tile : tiles.tiles_in(area.bounds)) {
        if (const TilePicture art = tiles.art_of(tile, tick); art.picture) {
            list.draw(art.picture, art.source, to_real(tiles.pixels_of(tile)), {}, tile.tint);
        }
    }
    return composite(list);
}

} // namespace ghostline::test
