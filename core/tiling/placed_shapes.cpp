#include "tiling/placed_shapes.h"

#include "tiling/placed.h"
#include "tiling/skin.h"

namespace ghostline {

void for_each_tile_shape(const Project& project, const Area& area, const Layer& layer,
                         const std::function<void(const PlacedTileShape&)>& visit) {
    const auto* placed = std::get_if<TilesLayer>(&layer.kind);
    if (placed == nullptr || !placed->uses_tile_shapes || layer.parallax != Vec2{1, 1}) {
        return;
    }
    std::multimap<std::pair<int, Point>, std::pair<const Tileset*, const FreeShape*>> shapes;
    for (int sheet = 0; sheet < std::ssize(placed->tilesets); ++sheet) {
        if (const Shared<Tileset>* found = tileset_for(project, area, placed->tilesets[sheet])) {
            for (const TileShape& each : (*found)->tile_shapes) {
                shapes.insert({{sheet, each.tile}, {&**found, &each.shape}});
            }
        }
    }
    const auto visit_tile = [&](Point cell, std::uint32_t packed) {
        const PlacedTile tile = PlacedTile::unpack(packed);
        for (auto [each, end] = shapes.equal_range({tile.sheet, tile.tile}); each != end; ++each) {
            const auto [tileset, shape] = each->second;
            const Rect pixels = placed_pixels(cell, layer.grid, tileset->tile_size, tile.flips);
            visit({cell, pixels.origin() + tileset->offset + layer.offset,
                   flipped(*shape, tileset->tile_size, tile.flips)});
        }
    };
    for (std::size_t plane = 0; !shapes.empty() && plane < placed->planes.size(); ++plane) {
        for_each_filled(placed->planes[plane], visit_tile);
    }
}

std::vector<PlacedTileShape> tile_shapes_on(const Project& project, const Area& area,
                                            const Layer& layer) {
    std::vector<PlacedTileShape> all;
    for_each_tile_shape(project, area, layer,
                        [&](const PlacedTileShape& each) { all.push_back(each); });
    return all;
}

} // namespace ghostline
