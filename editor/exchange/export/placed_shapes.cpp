#include "export/placed_shapes.h"

#include "tiling/placed.h"

namespace ghostline {

std::vector<PlacedTileShape> tile_shapes_on(const Project& project, const Layer& layer) {
    const auto* placed = std::get_if<TilesLayer>(&layer.kind);
    if (placed == nullptr || !placed->uses_tile_shapes || layer.parallax != Vec2{1, 1}) {
        return {};
    }
    std::map<std::pair<int, Point>, std::vector<const FreeShape*>> shapes;
    std::vector<const Tileset*> tilesets;
    for (const Ref<Tileset> named : placed->tilesets) {
        const auto sheet = static_cast<int>(tilesets.size());
        if (const Tileset* found = tilesets.emplace_back(find_record(project.tilesets, named.id))) {
            for (const TileShape& each : found->tile_shapes) {
                shapes[{sheet, each.tile}].push_back(&each.shape);
            }
        }
    }
    std::vector<PlacedTileShape> all;
    const auto add = [&](Point cell, std::uint32_t packed) {
        const PlacedTile tile = PlacedTile::unpack(packed);
        for (const FreeShape* shape : shapes[{tile.sheet, tile.tile}]) {
            const Tileset& tileset = *tilesets[tile.sheet];
            const Rect pixels = placed_pixels(cell, layer.grid, tileset.tile_size, tile.flips);
            all.push_back({cell, pixels.origin() + tileset.offset + layer.offset, *shape});
            all.back().shape.points = flipped(shape->points, tileset.tile_size, tile.flips);
        }
    };
    for (std::size_t plane = 0; !shapes.empty() && plane < placed->planes.size(); ++plane) {
        for_each_filled(placed->planes[plane], add);
    }
    return all;
}

} // namespace ghostline
