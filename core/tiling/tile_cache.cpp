#include "tiling/tile_cache.h"

#include "model/terrain_pieces.h"
#include "tiling/neighbours.h"

namespace ghostline {
namespace {

/// Several screens of the smallest tiles that are ever drawn.
constexpr std::size_t most_cached_chunks = 2048;

template <class Cell>
std::uint64_t hash_neighbourhood(const Grid<Cell>& grid, Point chunk) {
    std::uint64_t hash = 0;
    for_each_point(Rect{chunk.x, chunk.y, 1, 1}.grown(1), [&](Point place) {
        const auto* found = grid.find_chunk(place);
        hash = hash_of(hash, found != nullptr ? (*found)->hash : 0);
    });
    return hash;
}

Grid<std::uint32_t> lowest_plane(const Layer* layer) {
    const auto* placed = layer != nullptr ? std::get_if<TilesLayer>(&layer->kind) : nullptr;
    return placed != nullptr && !placed->planes.empty() ? placed->planes.front()
                                                        : Grid<std::uint32_t>{};
}

} // namespace

void LayerTiles::update(const Project& project, const Area& area, const Layer& layer) {
    const auto* rules = std::get_if<RulesLayer>(&layer.kind);
    const Layer& source = rules != nullptr ? *find_layer(area, rules->source.id) : layer;
    const auto& painted = std::get<CellsLayer>(source.kind);
    grid_ = painted.cells;

    taken_ = rules != nullptr ? lowest_plane(find_layer(area, rules->yields_to.id))
                              : Grid<std::uint32_t>{};
    const Shared<Tileset>* tileset = rules != nullptr ? tileset_for(project, area, *rules)
                                                      : tileset_for(project, area, painted.tileset);
    Recipe recipe{
        // Where rules are all of its art, the ground under a slope must get tiles of its own.
        .terrains =
            rules != nullptr && painted.is_mask ? whole_terrains(painted) : painted.terrains,
        .tileset = {tileset != nullptr ? (*tileset)->id : Id{}},
        .tilesets = project.tilesets,
        .images = project.images,
        .cells = source.cells_in(area.bounds),
        .grid = layer.grid,
        .seed = layer.seed,
        .options = rules != nullptr ? rules->options : std::vector<Id>{},
    };
    if (const auto* rule_set =
            rules != nullptr ? find_shared(project.rule_sets, rules->rules.id) : nullptr) {
        recipe.rules = *rule_set;
    }
    const bool is_new = std::exchange(recipe_, std::move(recipe)) != recipe_;
    if (is_new) {
        make_tiler(project, area, layer);
    }
    if (!std::exchange(adjoining_, area.adjoining).shares(area.adjoining) || is_new) {
        // An imported mask's rules were written for an editor that does not look next door.
        next_door_ = painted.is_mask ? Grid<std::uint32_t>{} : cells_next_door(area, source);
    }
}

void LayerTiles::make_tiler(const Project& project, const Area& area, const Layer& layer) {
    chunks_.clear();
    terrain_tiler_.reset();
    rule_tiler_.reset();
    if (std::holds_alternative<CellsLayer>(layer.kind)) {
        terrain_tiler_.emplace(project, area, layer);
        return;
    }
    const Shared<Tileset>* tileset = tileset_for(project, area, recipe_.tileset);
    rule_sheet_ = tileset != nullptr ? sheet_of(project, **tileset) : Sheet{};
    if (recipe_.rules && !rule_sheet_.frames.empty()) {
        rule_tiler_.emplace(**recipe_.rules, recipe_.terrains, **tileset,
                            *rule_sheet_.picture_at(0), layer);
    }
}

std::vector<Tile> LayerTiles::tiles_in(Rect pixels) {
    const Size tile_size = rule_sheet_.geometry.tile;
    const int reach = rule_tiler_
                          ? rule_tiler_->reach() + std::max(tile_size.width, tile_size.height)
                          : recipe_.grid;
    const Rect cells = cover(pixels.grown(reach), recipe_.grid).clipped(recipe_.cells);
    std::vector<Tile> tiles;
    if (cells.empty()) {
        return tiles;
    }
    for_each_point(cover(cells, chunk_size), [&](Point chunk) {
        std::ranges::copy_if(
            tiles_of_chunk(chunk), std::back_inserter(tiles), [&](const Tile& tile) {
                return pixels_of(tile).overlaps(pixels) && taken_.at(tile.cell) == 0;
            });
    });
    const auto turn_of = [&](const Tile& tile) {
        return terrain_tiler_ ? terrain_tiler_->turn_of(tile)
                              : std::tuple(false, false, 0, tile.order);
    };
    if (!terrain_tiler_ || terrain_tiler_->has_dual_grid()) {
        // Stamps overhang chunks, so their order has to hold across all of them.
        std::ranges::stable_sort(tiles, {}, [&](const Tile& tile) {
            return std::tuple(turn_of(tile), tile.cell.y, tile.cell.x);
        });
    } else if (!std::ranges::is_sorted(tiles, {}, turn_of)) {
        std::ranges::stable_sort(tiles, {}, turn_of);
    }
    return tiles;
}

TilePicture LayerTiles::art_of(const Tile& tile, int tick) const {
    return terrain_tiler_ ? terrain_tiler_->art_of(tile, tick)
                          : rule_sheet_.art_at(*tile.art, tick);
}

Rect LayerTiles::pixels_of(const Tile& tile) const {
    return rect_at(tile.cell * recipe_.grid + tile.shift,
                   terrain_tiler_ ? terrain_tiler_->size_of(tile) : rule_sheet_.geometry.tile);
}

const std::vector<Tile>& LayerTiles::tiles_of_chunk(Point chunk) {
    if (chunks_.size() > most_cached_chunks) {
        chunks_.clear();
    }
    Entry& entry = chunks_[chunk];
    const std::uint64_t neighbourhood =
        hash_of(hash_neighbourhood(grid_, chunk), hash_neighbourhood(next_door_, chunk));
    if (entry.neighbourhood != neighbourhood) {
        entry.neighbourhood = neighbourhood;
        // Most changes to a neighbour are too far from this chunk to matter.
        const CellWindow window(grid_, recipe_.cells, chunk, next_door_);
        if (window != entry.window) {
            entry.window = window;
            entry.tiles = terrain_tiler_ ? terrain_tiler_->tiles(window)
                          : rule_tiler_  ? rule_tiler_->tiles(window)
                                         : std::vector<Tile>{};
        }
    }
    return entry.tiles;
}

LayerTiles& TileCache::of(const Project& project, const Area& area, const Layer& layer) {
    if (layers_.size() > std::size_t{2} * limits::layers) {
        layers_.clear();
    }
    LayerTiles& tiles = layers_[{area.id, layer.id}];
    tiles.update(project, area, layer);
    return tiles;
}

} // namespace ghostline
