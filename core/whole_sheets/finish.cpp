#include "whole_sheets/finish.h"

#include "sheets/blob.h"
#include "whole_sheets/evidence.h"

#include <algorithm>

namespace ghostline::sheets {
namespace {

TileGroup own_tiles(const GrowingSet& set) {
    TileGroup own = set.tiles;
    std::erase_if(
        own, [&](const AutotileTile& tile) { return std::ranges::count(set.borrowed, tile) > 0; });
    return own;
}

/// The seed, widened as far as takes in more of the tiles than other cells. Inner corners do not
/// count, as they often lie apart.
Rect widened(Rect seed, const TileGroup& tiles) {
    constexpr int reach = 6;
    constexpr double cost_of_a_gap = 1.5;
    const auto worth = [&](Rect block) {
        const auto inside = std::ranges::count_if(tiles, [&](const AutotileTile& tile) {
            const bool has_inner_corner = blob::reduce(tile.mask | blob::corners) != tile.mask;
            return block.contains(tile.tile) && (!has_inner_corner || seed.contains(tile.tile));
        });
        return inside - cost_of_a_gap * (block.width * block.height - inside);
    };
    const Rect most = seed.grown(reach).clipped(bounds_of(tiles));
    Rect best = seed;
    for_each_point(Rect::between(most.origin(), seed.origin() + Point{1, 1}), [&](Point first) {
        for_each_point(Rect::between(seed.end(), most.end() + Point{1, 1}), [&](Point end) {
            const Rect block = Rect::between(first, end);
            best = worth(block) > worth(best) ? block : best;
        });
    });
    return best;
}

Rect main_block(const GrowingSet& set) {
    const TileGroup own = own_tiles(set);
    if (count_roles(own) >= roles_of_a_blob) {
        return bounds_of(own);
    }
    const Rect block = widened(bounds_of(set.seed.tiles), own);
    // A row of tops is no set without its fill.
    const auto fill = std::ranges::find(own, fill_role, &AutotileTile::mask);
    const bool has_fill_below = block.height == 1 && fill != own.end() &&
                                block.moved(south_side.outwards).contains(fill->tile);
    return has_fill_below ? block.joined(rect_at(fill->tile, {1, 1})) : block;
}

/// A framed picture joins up as a box does, and a bench as a ledge. Further tiles that fit the
/// seed are what makes a set sure.
bool is_sure(const GrowingSet& set, const SheetTiles& sheet) {
    constexpr std::size_t sure_roles = 12; // A box and three of its four inner corners.
    constexpr double sure_clarity = 0.5;
    // Art that begins deeper than this may be drawn for a dual grid.
    constexpr double deepest_inset = 0.33;
    const std::size_t roles = count_roles(set.tiles);
    // A ring and a hole are also a box and its inner corners, read inside out.
    const std::size_t least_roles = is_ring(set.seed.tiles) ? sure_roles + 4 : sure_roles;
    return roles >= least_roles && mean_inset(sheet, set.seed.tiles) < deepest_inset &&
           (set.seed.fit.clarity() > sure_clarity || roles >= roles_of_a_blob);
}

} // namespace

FoundSet finished(const GrowingSet& set, const SheetTiles& sheet) {
    return set_of_tiles(set.tiles, main_block(set), is_sure(set, sheet));
}

} // namespace ghostline::sheets
