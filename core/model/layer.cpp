#include "model/layer.h"

namespace ghostline {

int sheet_slot(TilesLayer& layer, Ref<Tileset> tileset) {
    const auto slot =
        static_cast<int>(std::ranges::find(layer.tilesets, tileset) - layer.tilesets.begin());
    if (slot == std::ssize(layer.tilesets) && slot < PlacedTile::most_sheets) {
        layer.tilesets.push_back(tileset);
    }
    return std::min(slot, PlacedTile::most_sheets - 1);
}

void place_tile(TilesLayer& layer, Point cell, PlacedTile tile, bool stacks) {
    if (!stacks) {
        erase_tiles(layer, rect_at(cell, {1, 1}));
    }
    const auto free =
        std::ranges::find_if(layer.planes, [&](const auto& plane) { return plane.at(cell) == 0; });
    (free != layer.planes.end() ? *free : layer.planes.emplace_back()).set(cell, tile.packed());
}

void erase_tiles(TilesLayer& layer, Rect cells) {
    for (auto& plane : layer.planes) {
        plane.fill(cells, 0);
    }
    std::erase_if(layer.planes, [](const auto& plane) { return plane.empty(); });
}

void crop_tiles(TilesLayer& layer, Rect cells) {
    for (auto& plane : layer.planes) {
        plane.crop(cells);
    }
    std::erase_if(layer.planes, [](const auto& plane) { return plane.empty(); });
}

bool Layer::collides() const {
    const auto* layer = std::get_if<CellsLayer>(&kind);
    return layer != nullptr && std::ranges::any_of(layer->terrains, [](const Terrain& terrain) {
               return terrain.collision != Collision::none;
           });
}

bool Layer::derives_tiles() const {
    return std::holds_alternative<CellsLayer>(kind) || std::holds_alternative<RulesLayer>(kind);
}

bool Layer::is_mask() const {
    const auto* layer = std::get_if<CellsLayer>(&kind);
    return layer != nullptr && layer->is_mask;
}

bool Layer::has_cells() const {
    return std::holds_alternative<CellsLayer>(kind) || std::holds_alternative<TilesLayer>(kind);
}

const Terrain* find_terrain(const CellsLayer& layer, int value) {
    const auto found = std::ranges::find(layer.terrains, value, &Terrain::value);
    return found != layer.terrains.end() ? &*found : nullptr;
}

int add_terrain(CellsLayer& layer, Terrain terrain) {
    // Those that JSON must escape would put a file's rows out of line.
    constexpr std::string_view symbols = "#=/`ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
                                         "0123456789!$%&'()*+,-:;<>?@[]^_{|}~";
    const auto is_free = [&](char symbol) {
        return std::ranges::count(layer.terrains, symbol, &Terrain::symbol) == 0;
    };
    if (!is_free(terrain.symbol)) {
        const auto free = std::ranges::find_if(symbols, is_free);
        if (free == symbols.end()) {
            return 0;
        }
        terrain.symbol = *free;
    }
    for (int value = 1; find_terrain(layer, terrain.value) != nullptr; ++value) {
        terrain.value = value;
    }
    return layer.terrains.emplace_back(std::move(terrain)).value;
}

int shaped_terrain(CellsLayer& layer, int value, CellShape shape) {
    const Terrain* given = find_terrain(layer, value);
    const Terrain* whole = find_terrain(layer, given->piece_of);
    Terrain piece = whole != nullptr ? *whole : *given;
    shape = simplest(shape);
    if (shape == simplest(piece.shape())) {
        return piece.value;
    }
    piece.piece_of = piece.value;
    for (const Terrain& known : layer.terrains) {
        if (known.piece_of == piece.piece_of && simplest(known.shape()) == shape) {
            return known.value;
        }
    }
    piece.form = shape.form;
    piece.flips = shape.flips;
    return add_terrain(layer, std::move(piece));
}

} // namespace ghostline
