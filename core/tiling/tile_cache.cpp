#include "tiling/tile_cache.h"

namespace ghostline {
namespace {

/// Several screens of the smallest tiles that are ever drawn.
constexpr std::size_t most_cached_chunks = 2048;

template <class T>
std::optional<T> copy_of(const T* value) {
    return value != nullptr ? std::optional<T>(*value) : std::nullopt;
}

std::uint64_t hash_neighbourhood(const CellGrid& grid, Point chunk) {
    std::uint64_t hash = 0;
    for_each_point(Rect{chunk.x, chunk.y, 1, 1}.grown(1), [&](Point place) {
        const CellGrid::SharedChunk* found = grid.find_chunk(place);
        hash = hash_of(hash, found != nullptr ? (*found)->hash : 0);
    });
    return hash;
}

} // namespace

void LayerTiles::update(const Project& project, const Area& area, const Layer& layer) {
    const auto* rules = std::get_if<RulesLayer>(&layer.kind);
    const Layer& source = rules != nullptr ? *find_layer(area, rules->source.id) : layer;
    const auto& painted = std::get<CellsLayer>(source.kind);
    grid_ = painted.cells;

    Recipe recipe{
        .terrains = painted.terrains,
        .tileset = copy_of(
            tileset_for(project, area, rules != nullptr ? rules->tileset : painted.tileset)),
        .rules =
            copy_of(rules != nullptr ? find_shared(project.rule_sets, rules->rules.id) : nullptr),
        .cells = source.cells_in(area.bounds),
        .grid = layer.grid,
        .seed = layer.seed,
    };
    recipe.sheet = recipe.tileset ? picture_of(project, (*recipe.tileset)->image) : nullptr;
    if (recipe == recipe_) {
        return;
    }
    recipe_ = std::move(recipe);
    chunks_.clear();
    terrain_tiler_.reset();
    rule_tiler_.reset();
    if (rules == nullptr) {
        terrain_tiler_.emplace(recipe_.terrains, tileset(), layer.seed);
    } else if (recipe_.rules && recipe_.sheet) {
        rule_tiler_.emplace(**recipe_.rules, recipe_.terrains, *tileset(), *recipe_.sheet, layer);
    }
}

std::vector<Tile> LayerTiles::tiles_in(Rect pixels) {
    if (rule_tiler_) {
        const Size tile = tileset()->tile_size;
        pixels = pixels.grown(rule_tiler_->reach() + std::max(tile.width, tile.height));
    }
    const Rect cells = cover(pixels, recipe_.grid).clipped(recipe_.cells);
    std::vector<Tile> tiles;
    if (cells.empty()) {
        return tiles;
    }
    for_each_point(cover(cells, chunk_size), [&](Point chunk) {
        std::ranges::copy_if(tiles_of_chunk(chunk), std::back_inserter(tiles),
                             [&](const Tile& tile) { return cells.contains(tile.cell); });
    });
    if (rule_tiler_) {
        // Stamps overhang chunks, so their order has to hold across all of them.
        std::ranges::stable_sort(tiles, {}, [](const Tile& tile) {
            return std::tuple(tile.order, tile.cell.y, tile.cell.x);
        });
    }
    return tiles;
}

const std::vector<Tile>& LayerTiles::tiles_of_chunk(Point chunk) {
    if (chunks_.size() > most_cached_chunks) {
        chunks_.clear();
    }
    Entry& entry = chunks_[chunk];
    const std::uint64_t neighbourhood = hash_neighbourhood(grid_, chunk);
    if (entry.neighbourhood != neighbourhood) {
        entry.neighbourhood = neighbourhood;
        // Most changes to a neighbour are too far from this chunk to matter.
        const CellWindow window(grid_, recipe_.cells, chunk);
        if (window != entry.window) {
            entry.window = window;
            entry.tiles = derive(window);
        }
    }
    return entry.tiles;
}

std::vector<Tile> LayerTiles::derive(const CellWindow& window) const {
    if (terrain_tiler_) {
        return terrain_tiler_->tiles(window);
    }
    return rule_tiler_ ? rule_tiler_->tiles(window) : std::vector<Tile>{};
}

LayerTiles& TileCache::of(const Project& project, const Area& area, const Layer& layer) {
    if (layers_.size() > limits::layers) {
        layers_.clear();
    }
    LayerTiles& tiles = layers_[layer.id];
    tiles.update(project, area, layer);
    return tiles;
}

} // namespace ghostline
