#include "godot/tile_layers.h"

#include "base/text.h"
#include "tiling/placed.h"
#include "tiling/tile_cache.h"

#include <fmt/core.h>

namespace ghostline::godot {
namespace {

/// Takes in every tile that the layer can give.
Rect all_pixels(const Area& area) {
    return area.bounds.grown(Image::largest_side);
}

/// The same collision, in plain colours.
Layer without_art(Layer layer) {
    constexpr Id no_such_tileset{~std::uint64_t{0}};
    for (Terrain& terrain : std::get<CellsLayer>(layer.kind).terrains) {
        terrain.tileset = {no_such_tileset};
    }
    return layer;
}

Layer without_collision(Layer layer) {
    for (Terrain& terrain : std::get<CellsLayer>(layer.kind).terrains) {
        terrain.collision = Collision::none;
    }
    return layer;
}

bool has_dual_grid(const TerrainTiler& tiler, const Layer& layer) {
    return std::ranges::any_of(std::get<CellsLayer>(layer.kind).terrains,
                               [&](const Terrain& terrain) {
                                   return tiler.skin(terrain.value).kind == AutotileKind::dual_grid;
                               });
}

/// Finds derived tiles in their TileSet. It is quickest for a chunk at a time.
class TerrainLookup {
public:
    TerrainLookup(const TerrainSet& set, const LayerTiles& tiles) : set_(set), tiles_(tiles) {}

    const CellTile* find(const Tile& tile) {
        if (!window_.cells().contains(tile.cell)) {
            window_ = tiles_.window_around(tile.cell);
        }
        return set_.find(tile, tiles_.terrain_tiler()->wanted_mask(window_, tile));
    }

private:
    const TerrainSet& set_;
    const LayerTiles& tiles_;
    CellWindow window_;
};

Planes plain_planes(const TerrainSet& set, LayerTiles& tiles, Rect cells, int grid) {
    Planes planes(cells, grid);
    TerrainLookup lookup(set, tiles);
    for_each_point(cover(cells, chunk_size), [&](Point chunk) {
        for (const Tile& tile : tiles.tiles_of_chunk(chunk)) {
            if (const CellTile* found = lookup.find(tile)) {
                planes.put(tile.cell, *found);
            }
        }
    });
    return planes;
}

/// Tiles of a dual grid are on TileMapLayers that lie half a cell up and to the left.
Planes dual_planes(const TerrainSet& set, LayerTiles& tiles, const Area& area, const Layer& layer) {
    Planes planes(layer.cells_in(area.bounds), layer.grid);
    TerrainLookup lookup(set, tiles);
    for (const Tile& tile : tiles.tiles_in(all_pixels(area))) {
        const Rect pixels = tiles.pixels_of(tile);
        const Point cell = floor_div(pixels.end() - Point{1, 1}, layer.grid);
        if (const CellTile* found = lookup.find(tile)) {
            planes.stack({cell, *found, pixels, to_real(pixels.origin() - cell * layer.grid)});
        }
    }
    return planes;
}

} // namespace

std::vector<Node> TileLayers::nodes_of(Document& scene, const Area& area, const Layer& layer) {
    if (std::holds_alternative<CellsLayer>(layer.kind)) {
        return cells_nodes(scene, area, layer);
    }
    const Planes planes = std::holds_alternative<RulesLayer>(layer.kind)
                              ? rules_planes(area, layer)
                              : placed_planes(area, layer);
    return planes.nodes(scene.external("TileSet", decor_set(layer.grid).file().path()),
                        layer.offset);
}

void TileLayers::write_tile_sets() const {
    for (const TerrainSet& set : terrain_sets_) {
        set.file().write();
    }
    for (const auto& [grid, set] : decor_sets_) {
        set.file().write();
    }
}

std::vector<Node> TileLayers::cells_nodes(Document& scene, const Area& area, const Layer& layer) {
    if (layer.is_mask()) {
        return terrain_nodes(scene, area, without_art(layer));
    }
    if (!layer.collides() || !has_dual_grid(TerrainTiler(project_, area, layer), layer)) {
        return terrain_nodes(scene, area, layer);
    }
    bundle_.warn(fmt::format("the layer {} is on a dual grid, so in Godot its art and its "
                             "collision are painted separately",
                             in_quotes(layer.name)));
    std::vector<Node> nodes = terrain_nodes(scene, area, without_collision(layer));
    Node& collision = nodes.emplace_back(terrain_nodes(scene, area, without_art(layer)).front());
    collision.name = "Collision";
    collision.values.emplace_back("visible", "false");
    return nodes;
}

std::vector<Node> TileLayers::terrain_nodes(Document& scene, const Area& area, const Layer& layer) {
    const TerrainSet& set = terrain_set(area, layer);
    LayerTiles tiles;
    tiles.update(project_, area, layer);
    const Planes planes = has_dual_grid(*tiles.terrain_tiler(), layer)
                              ? dual_planes(set, tiles, area, layer)
                              : plain_planes(set, tiles, layer.cells_in(area.bounds), layer.grid);
    return planes.nodes(scene.external("TileSet", set.file().path()), layer.offset);
}

/// Each tile goes on the cell that it is nearest to, so that stamps need no alternatives.
Planes TileLayers::rules_planes(const Area& area, const Layer& layer) {
    Planes planes(layer.cells_in(area.bounds), layer.grid);
    const Tileset* tileset = include(area, layer, std::get<RulesLayer>(layer.kind).tileset);
    if (tileset == nullptr) {
        return planes;
    }
    LayerTiles tiles;
    tiles.update(project_, area, layer);
    for (const Tile& tile : tiles.tiles_in(all_pixels(area))) {
        const Rect pixels = tiles.pixels_of(tile);
        const Point cell =
            floor_div(pixels.origin() + Point{layer.grid, layer.grid} / 2, layer.grid);
        stack(planes, layer.grid, *tileset, {*tile.art, cell, pixels, tile.flips, tile.tint.alpha});
    }
    return planes;
}

Planes TileLayers::placed_planes(const Area& area, const Layer& layer) {
    const auto& placed = std::get<TilesLayer>(layer.kind);
    std::vector<const Tileset*> tilesets;
    for (const Ref<Tileset> wanted : placed.tilesets) {
        tilesets.push_back(include(area, layer, wanted));
    }
    const Rect cells = layer.cells_in(area.bounds);
    Planes planes(cells, layer.grid, goes_leftwards(placed.order));
    for_each_point(cells, [&](Point step) {
        const Point cell = in_draw_order(placed.order, cells, step);
        for (const auto& plane : placed.planes) {
            const PlacedTile tile = PlacedTile::unpack(plane.at(cell));
            if (const Tileset* tileset = tile.sheet >= 0 ? tilesets[tile.sheet] : nullptr) {
                const Rect pixels = placed_pixels(cell, layer.grid, tileset->tile_size, tile.flips)
                                        .moved(tileset->offset);
                stack(planes, layer.grid, *tileset, {tile.tile, cell, pixels, tile.flips});
            }
        }
    });
    return planes;
}

const TerrainSet& TileLayers::terrain_set(const Area& area, const Layer& layer) {
    const auto found = std::ranges::find(
        terrain_sets_, TerrainSet::recipe_of(project_, area, layer), &TerrainSet::recipe);
    return found != terrain_sets_.end()
               ? *found
               : terrain_sets_.emplace_back(bundle_, project_, area, layer);
}

DecorSet& TileLayers::decor_set(int grid) {
    return decor_sets_.try_emplace(grid, bundle_, grid).first->second;
}

const Tileset* TileLayers::include(const Area& area, const Layer& layer, Ref<Tileset> wanted) {
    const Shared<Tileset>* tileset = tileset_for(project_, area, wanted);
    if (tileset == nullptr || !picture_of(project_, (*tileset)->image)) {
        bundle_.warn(fmt::format("the layer {} of the area {} has no art for some of its tiles",
                                 in_quotes(layer.name), in_quotes(area.name)));
        return nullptr;
    }
    decor_set(layer.grid).include(project_, **tileset);
    return &**tileset;
}

void TileLayers::stack(Planes& planes, int grid, const Tileset& tileset,
                       const Decoration& decoration) {
    if (const std::optional<Piece> piece = decor_set(grid).piece(tileset, decoration)) {
        planes.stack(*piece);
    } else {
        bundle_.warn(fmt::format("tiles that lie outside the image of the tileset {} are left out",
                                 in_quotes(tileset.name)));
    }
}

} // namespace ghostline::godot
