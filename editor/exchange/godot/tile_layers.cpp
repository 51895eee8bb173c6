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

/// Its keys are a grid and the id of a tileset that was ever placed on it.
LedgerPage& placed_tilesets(Bundle& bundle) {
    return bundle.ledger().page("placed tilesets");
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
    return planes.nodes(scene.external("TileSet", decor_set(layer.grid).path()), layer.offset);
}

void TileLayers::write_tile_sets() {
    // Users may have painted with a tileset that no layer of the project has any more.
    for (const auto& [key, id] : placed_tilesets(bundle_).entries()) {
        const int grid =
            ledger_numbers(key.substr(0, key.find(' ')), 1, limits::grid_pixels).front();
        const Tileset* tileset = find_record(project_.tilesets, parse_id(id).value_or(Id{}));
        if (grid > 0 && tileset != nullptr && picture_of(project_, tileset->image)) {
            decor_set(grid).include(project_, *tileset);
        }
    }
    for (const auto& [key, set] : terrain_sets_) {
        set.file().write();
    }
    for (auto& [grid, set] : decor_sets_) {
        set.write();
    }
}

std::vector<Node> TileLayers::cells_nodes(Document& scene, const Area& area, const Layer& layer) {
    const TerrainParts parts = terrain_parts(project_, area, layer);
    std::vector<Node> nodes = terrain_nodes(scene, plan_.main_set(area, layer), area, parts.main);
    if (parts.collision) {
        bundle_.warn(fmt::format("the layer {} is on a dual grid, so in Godot its art and its "
                                 "collision are painted separately",
                                 in_quotes(layer.name)));
        Node& collision = nodes.emplace_back(
            terrain_nodes(scene, plan_.collision_set(area, layer), area, *parts.collision).front());
        collision.name = "Collision";
        collision.values.emplace_back("visible", "false");
    }
    return nodes;
}

std::vector<Node> TileLayers::terrain_nodes(Document& scene, const std::string& set_key,
                                            const Area& area, const Layer& layer) {
    const TerrainSet& set =
        terrain_sets_.try_emplace(set_key, bundle_, set_key, project_, area, layer).first->second;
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
    const std::string id = to_string((*tileset)->id);
    placed_tilesets(bundle_).set(fmt::format("{} {}", layer.grid, id), id);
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
