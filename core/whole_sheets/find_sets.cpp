#include "whole_sheets/find_sets.h"

#include "sheets/blob.h"
#include "whole_sheets/blocks.h"
#include "whole_sheets/evidence.h"
#include "whole_sheets/finish.h"
#include "whole_sheets/growth.h"
#include "whole_sheets/slopes.h"
#include "whole_sheets/tops.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <set>
#include <utility>

namespace ghostline::sheets {
namespace {

struct SetSearch {
    const SheetTiles& sheet;
    FoundBy found_by = FoundBy::detector;
    std::vector<GrowingSet> sets;
    std::set<Point> taken;
};

/// No artist wants more brushes than this, and growing each takes time.
constexpr std::size_t most_sets = 64;

bool are_free(const TileGroup& tiles, const std::set<Point>& taken) {
    return std::ranges::none_of(
        tiles, [&](const AutotileTile& tile) { return taken.contains(tile.tile); });
}

bool has_walls(const GrowingSet& set) {
    return has_mask(set.tiles, left_role);
}

void take(const TileGroup& tiles, std::set<Point>& taken) {
    for (const AutotileTile& tile : tiles) {
        taken.insert(tile.tile);
    }
}

/// A sample is not always as square as it seemed: a side that was taken for outline may run on,
/// and be unlike the other outlines. Such a tile is left for the growth to read.
Seed without_misfits(const SheetTiles& sheet, Seed seed) {
    constexpr double close_join = 0.15;
    constexpr double unlike = 0.3;
    const auto is_misread = [&](const AutotileTile& tile, const TileSide& side) {
        const TileLook& look = sheet.at(tile.tile);
        if ((tile.mask & side.bit) != 0 || !sheet.runs_on(tile.tile, side) ||
            join_distance(look, side, sheet.at(tile.tile + side.outwards)) > close_join) {
            return false;
        }
        std::optional<double> nearest;
        for (const AutotileTile& other : seed.tiles) {
            if ((other.mask & side.bit) == 0 && !sheet.runs_on(other.tile, side)) {
                const double distance = side_distance(look, side, sheet.at(other.tile));
                nearest = std::min(nearest.value_or(1), distance);
            }
        }
        return nearest.value_or(0) > unlike;
    };
    TileGroup kept = seed.tiles;
    std::erase_if(kept, [&](const AutotileTile& tile) {
        return std::ranges::any_of(all_sides,
                                   [&](const TileSide& side) { return is_misread(tile, side); });
    });
    if (2 * kept.size() > seed.tiles.size()) {
        seed.tiles = std::move(kept);
    }
    return seed;
}

/// Whether a seed could start a set: its tiles are free, and pass a test from evidence.h.
template <class IsEvident>
bool can_start(const SetSearch& search, const Seed& seed, IsEvident is_evident) {
    return search.sets.size() < most_sets && are_free(seed.tiles, search.taken) &&
           (search.found_by == FoundBy::artist || is_evident(search.sheet, seed));
}

void start_set(SetSearch& search, Seed seed) {
    take(seed.tiles, search.taken);
    if (is_ring(seed.tiles)) {
        search.taken.insert(
            bounds_of(seed.tiles).centre()); // What fills the hole of a ring is not terrain.
    }
    search.sets.push_back({seed.tiles, std::move(seed)});
}

void start_sets(SetSearch& search, const Seeds& seeds) {
    for (const Seed& seed : seeds) {
        const auto is_completed = [&](const GrowingSet& set) {
            return completes(set, seed.tiles, search.sheet);
        };
        if (search.sets.size() < most_sets && are_free(seed.tiles, search.taken) &&
            std::ranges::none_of(search.sets, is_completed)) {
            start_set(search, without_misfits(search.sheet, seed));
        }
    }
}

void grow_from(SetSearch& search, std::size_t first) {
    grow(std::span(search.sets).subspan(first), search.sheet, search.taken);
}

/// Further tiles that fit a seed bear it out. A faint seed fits too much, so it needs many.
bool is_borne_out(const GrowingSet& set) {
    constexpr double fair_clarity = 0.4;
    const std::size_t telling_gain = set.seed.fit.clarity() > fair_clarity ? 3 : 10;
    return count_roles(set.tiles) >= count_roles(set.seed.tiles) + telling_gain;
}

/// Starts and grows sets, and drops those that turn out to be props.
void add_blocks(SetSearch& search, const Seeds& seeds) {
    const std::size_t first = search.sets.size();
    start_sets(search, seeds);
    grow_from(search, first);
    const auto is_kept = [&](const GrowingSet& set) {
        return search.found_by == FoundBy::artist || is_borne_out(set) ||
               is_evident_block(search.sheet, set.seed);
    };
    const auto dropped =
        std::stable_partition(search.sets.begin() + first, search.sets.end(), is_kept);
    const std::vector<GrowingSet> props(dropped, search.sets.end());
    if (props.empty()) {
        return;
    }
    search.sets.erase(dropped, search.sets.end());
    for (const GrowingSet& prop : props) {
        for (const AutotileTile& tile : prop.tiles) {
            search.taken.erase(tile.tile);
        }
    }
    grow_from(search, first);
    // The rows of a prop are no more terrain than the whole is.
    for (const GrowingSet& prop : props) {
        take(prop.seed.tiles, search.taken);
    }
}

/// The ground below a row: the tiles under the top of a set that is already found, which several
/// tops often share, or else the nearest fill. It continues the row's bottom, and is not its top.
TileGroup body_under(const SetSearch& search, Point top) {
    constexpr int reach = 6;
    constexpr double cost_per_cell_away = 0.01;
    constexpr double plain_rim = 0.3;
    const SheetTiles& sheet = search.sheet;
    constexpr double loosest_join = 0.18;
    double least = loosest_join;
    const auto is_best_yet = [&](Point fill, double extra_cost) {
        const double cost = join_distance(sheet.at(top), south_side, sheet.at(fill)) + extra_cost;
        if (cost >= least || sheet.is_blank(fill) ||
            side_distance(sheet.at(top), north_side, sheet.at(fill)) < plain_rim) {
            return false;
        }
        least = cost;
        return true;
    };
    const Rect near = rect_at(top, {1, 1}).grown(reach).clipped(sheet.cells());
    TileGroup body;
    for (const GrowingSet& set : search.sets) {
        const auto fill = std::ranges::find(set.tiles, fill_role, &AutotileTile::mask);
        if (has_walls(set) && fill != set.tiles.end() && near.contains(fill->tile) &&
            is_best_yet(fill->tile, 0)) {
            body = set.tiles;
        }
    }
    std::erase_if(body, [](const AutotileTile& tile) { return (tile.mask & blob::north) == 0; });
    for_each_point(near, [&](Point cell) {
        if (is_plain_fill(sheet.at(cell)) &&
            is_best_yet(cell, cost_per_cell_away * (length(to_real(cell - top)) + 1))) {
            body = {{fill_role, cell}};
        }
    });
    return body;
}

/// Rows that are the top of some ground.
void start_tops(SetSearch& search, const Seeds& rows) {
    constexpr double thinnest_top = 0.5;
    for (const Seed& row : rows) {
        const Point middle = row.tiles[1].tile;
        if (!can_start(search, row, is_evident_top) || search.sheet.ink(middle) < thinnest_top) {
            continue;
        }
        const TileGroup body = body_under(search, middle);
        // A roof runs on into its house, which is no fill.
        const bool is_roof = search.sheet.runs_on(middle, south_side) &&
                             !is_plain_fill(search.sheet.at(middle + south_side.outwards));
        if (!body.empty() && !is_roof) {
            const int stride = middle.x - row.tiles[0].tile.x;
            const int count = static_cast<int>(row.tiles.size());
            Seed top = row;
            top.tiles = placed(top_shape({count, 1}), row.tiles[0].tile, stride);
            start_set(search, std::move(top));
            GrowingSet& set = search.sets.back();
            set.tiles.insert(set.tiles.end(), body.begin(), body.end());
            set.borrowed = are_free(body, search.taken) ? TileGroup{} : body;
            take(body, search.taken);
        }
    }
}

/// A ledge hangs free. Full tiles with art against them may be any part of a wall, and so must
/// join very clearly.
bool is_ledge(const SheetTiles& sheet, const Seed& row) {
    constexpr double full = 0.85;
    constexpr double very_clear = 0.75;
    const Point middle = row.tiles[1].tile;
    const bool is_hemmed_in =
        sheet.ink(middle) > full && sheet.ink(middle + south_side.outwards) > full;
    return (!is_hemmed_in || row.fit.clarity() > very_clear) &&
           std::ranges::none_of(row.tiles, [&](const AutotileTile& tile) {
               return sheet.runs_on(tile.tile, south_side);
           });
}

void start_ledges(SetSearch& search, const Seeds& rows) {
    for (const Seed& row : rows) {
        if (can_start(search, row, is_evident_ledge) && is_ledge(search.sheet, row)) {
            start_set(search, row);
        }
    }
}

/// Tops of different colours may share a fill. One that joins a top already found is no new set.
void start_pairs(SetSearch& search, const Seeds& pairs) {
    constexpr int reach = 6;
    constexpr double same_top = 0.12;
    const SheetTiles& sheet = search.sheet;
    const std::set<Point> in_larger_sets = search.taken;
    for (const Seed& pair : pairs) {
        const Point top = pair.tiles[0].tile;
        const auto has_this_top = [&](const GrowingSet& set) {
            const auto other = std::ranges::find(set.tiles, top_role, &AutotileTile::mask);
            return other != set.tiles.end() &&
                   bounds_of(set.seed.tiles).grown(reach).contains(top) &&
                   std::ranges::all_of(all_sides, [&](const TileSide& side) {
                       return side_distance(sheet.at(top), side, sheet.at(other->tile)) < same_top;
                   });
        };
        const bool is_evident = search.found_by == FoundBy::artist || is_evident_pair(sheet, pair);
        if (search.sets.size() < most_sets && is_evident && !search.taken.contains(top) &&
            are_free(pair.tiles, in_larger_sets) &&
            std::ranges::none_of(search.sets, has_this_top)) {
            start_set(search, pair);
        }
    }
}

} // namespace

double block_evidence(const Seeds& blocks) {
    std::set<Point> taken;
    double sum = 0;
    for (const Seed& seed : blocks) {
        if (are_free(seed.tiles, taken)) {
            take(seed.tiles, taken);
            sum += seed.rank * seed.rank;
        }
    }
    // Half the true tile size makes boxes of small props, so more blocks must not count for more.
    return std::min(std::sqrt(sum), most_block_evidence);
}

std::vector<FoundSet> find_sets(const SheetTiles& sheet, const Seeds& blocks, FoundBy found_by) {
    // The surest shapes go first, and take in the rows and rings that belong to them.
    SetSearch search{sheet, found_by};
    add_blocks(search, blocks);
    add_blocks(search, part_seeds(sheet));

    const Seeds rows = row_seeds(sheet);
    std::size_t first = search.sets.size();
    start_tops(search, rows);
    grow_from(search, first);

    first = search.sets.size();
    start_ledges(search, rows);
    grow_from(search, first);

    // An artist who draws whole boxes does not also make do with two tiles: those are water or
    // props.
    if (std::ranges::none_of(search.sets, has_walls)) {
        start_pairs(search, pair_seeds(sheet));
    }

    std::vector<FoundSet> sets(search.sets.size());
    std::ranges::transform(search.sets, sets.begin(),
                           [&](const GrowingSet& set) { return finished(set, sheet); });
    std::ranges::stable_sort(sets, {},
                             [](const FoundSet& set) { return std::pair(set.rect.y, set.rect.x); });
    add_slopes(sets, sheet);
    return sets;
}

} // namespace ghostline::sheets
