#include "model/terrain_pieces.h"

#include <numeric>

namespace ghostline {

const Terrain* find_whole(const CellsLayer& layer, int value) {
    const Terrain* terrain = find_terrain(layer, value);
    return terrain != nullptr && terrain->piece_of != 0 ? find_terrain(layer, terrain->piece_of)
                                                        : terrain;
}

std::vector<Terrain> whole_terrains(const CellsLayer& layer) {
    std::vector<Terrain> wholes = layer.terrains;
    std::erase_if(wholes, [](const Terrain& terrain) { return terrain.piece_of != 0; });
    return wholes;
}

void update_pieces(CellsLayer& layer) {
    ValueMap values = unchanged_values();
    for (Terrain& piece : layer.terrains) {
        if (piece.piece_of == 0) {
            continue;
        }
        const Terrain* whole = find_terrain(layer, piece.piece_of);
        if (whole == nullptr) {
            values[piece.value] = 0;
            continue;
        }
        const Terrain old = std::exchange(piece, *whole);
        piece.value = old.value;
        piece.symbol = old.symbol;
        piece.form = old.form;
        piece.flips = old.flips;
        piece.piece_of = old.piece_of;
    }
    std::erase_if(layer.terrains, [&](const Terrain& each) { return values[each.value] == 0; });
    replace_values(layer.cells, values);
}

void set_whole_terrains(CellsLayer& layer, std::vector<Terrain> wholes) {
    CellsLayer next{.terrains = std::move(wholes)};
    ValueMap values = unchanged_values();
    for (const Terrain& old : layer.terrains) {
        const Terrain* whole = find_terrain(next, old.piece_of != 0 ? old.piece_of : old.value);
        if (whole == nullptr || whole->piece_of != 0) {
            values[old.value] = 0;
        } else if (old.piece_of != 0) {
            values[old.value] = static_cast<CellValue>(add_terrain(next, old));
        }
    }
    layer.terrains = std::move(next.terrains);
    replace_values(layer.cells, values);
    update_pieces(layer);
}

ValueMap unchanged_values() {
    ValueMap values{};
    std::iota(values.begin(), values.end(), CellValue{});
    return values;
}

void replace_values(CellGrid& cells, const ValueMap& values) {
    if (values == unchanged_values()) {
        return;
    }
    for_each_filled(CellGrid(cells), [&](Point cell, CellValue value) {
        if (values[value] != value) {
            cells.set(cell, values[value]);
        }
    });
}

Flips mirrored(Flips flips, Flip axis) {
    Flips result = flips;
    result.set(axis, !flips.has(axis));
    // The diagonal is applied first, so the other two change places.
    if (axis == Flip::diagonal) {
        result.set(Flip::x, flips.has(Flip::y));
        result.set(Flip::y, flips.has(Flip::x));
    }
    return result;
}

CellShape mirrored(CellShape shape, Flip axis) {
    shape.flips = mirrored(shape.flips, axis);
    return simplest(shape);
}

} // namespace ghostline
