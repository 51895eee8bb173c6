#include "merging/terrain_merging.h"

#include "model/terrain_pieces.h"

#include <bitset>

namespace ghostline::merging {
namespace {

/// Its value in `common`, which is its own if that is free. 0 if no value is left.
int common_value(CellsLayer& common, Terrain piece) {
    for (const Terrain& known : common.terrains) {
        if (known.piece_of == piece.piece_of &&
            simplest(known.shape()) == simplest(piece.shape())) {
            return known.value;
        }
    }
    return add_terrain(common, std::move(piece));
}

void separate_symbols(std::vector<Terrain>& terrains) {
    const auto is_taken = [&](char symbol) {
        return std::ranges::count(terrains, symbol, &Terrain::symbol) > 0;
    };
    std::set<char> seen;
    for (Terrain& terrain : terrains) {
        if (!seen.insert(terrain.symbol).second) {
            char symbol = '0';
            while (symbol < '~' && (is_taken(symbol) || symbol == '\\')) {
                ++symbol;
            }
            terrain.symbol = symbol;
        }
    }
}

} // namespace

void number_pieces_alike(CellsLayer& base, CellsLayer& mine, CellsLayer& theirs) {
    CellsLayer common;
    for (const CellsLayer* side : {&base, &mine, &theirs}) {
        std::ranges::copy(whole_terrains(*side), std::back_inserter(common.terrains));
    }
    for (CellsLayer* side : {&base, &mine, &theirs}) {
        ValueMap values = unchanged_values();
        std::vector<Terrain> terrains = whole_terrains(*side);
        for (Terrain piece : side->terrains) {
            if (piece.piece_of != 0) {
                const int value = common_value(common, piece);
                values[piece.value] = static_cast<CellValue>(value != 0 ? value : piece.piece_of);
                piece.value = value;
                terrains.insert(terrains.end(), value != 0 ? 1 : 0, piece);
            }
        }
        side->terrains = std::move(terrains);
        replace_values(side->cells, values);
    }
}

void mend_terrains(CellsLayer& merged, const CellsLayer& mine, const CellsLayer& theirs) {
    std::vector<Terrain> missing;
    for (const CellsLayer* side : {&mine, &theirs}) {
        std::ranges::copy_if(side->terrains, std::back_inserter(missing), [&](const Terrain& each) {
            return find_terrain(merged, each.value) == nullptr;
        });
    }
    std::bitset<256> is_used;
    if (!missing.empty()) {
        for_each_filled(merged.cells, [&](Point, CellValue value) { is_used.set(value); });
    }
    for (const Terrain& terrain : missing) {
        is_used[terrain.piece_of] = is_used[terrain.piece_of] || is_used[terrain.value];
    }
    for (const Terrain& terrain : missing) {
        if (is_used[terrain.value] && find_terrain(merged, terrain.value) == nullptr) {
            merged.terrains.push_back(terrain);
        }
    }
    update_pieces(merged);
    separate_symbols(merged.terrains);
}

} // namespace ghostline::merging
