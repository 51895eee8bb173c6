#include "whole_sheets/find_sets.h"

#include "sheets/blob.h"
#include "whole_sheets/growth.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace ghostline::sheets {
namespace {

struct SetSearch {
    const SheetTiles& sheet;
    std::vector<GrowingSet> sets;
    std::set<Point> taken;
};

bool are_free(const TileGroup& tiles, const std::set<Point>& taken) {
    return std::ranges::none_of(
        tiles, [&](const AutotileTile& tile) { return taken.contains(tile.tile); });
}

void take(const TileGroup& tiles, std::set<Point>& taken) {
    for (const AutotileTile& tile : tiles) {
        taken.insert(tile.tile);
    }
}

void start_set(SetSearch& search, const TileGroup& tiles, JoinFit fit) {
    take(tiles, search.taken);
    search.sets.push_back({tiles, fit, bounds_of(tiles)});
}

void start_sets(SetSearch& search, const Seeds& seeds) {
    for (const Seed& seed : seeds) {
        if (are_free(seed.tiles, search.taken)) {
            start_set(search, seed.tiles, seed.fit);
        }
    }
}

void grow_from(SetSearch& search, std::size_t first) {
    grow(std::span(search.sets).subspan(first), search.sheet, search.taken);
}

/// Ground that repeats both ways, with no outline of its own.
bool is_plain_fill(const TileLook& look) {
    constexpr double loosest = 0.2;
    std::vector<Color> inside;
    add_colors(inside, look, whole_look.grown(-3));
    return look.opacity == 1 && join_distance(look, east_side, look) < loosest &&
           join_distance(look, south_side, look) < loosest &&
           side_distance(look, north_side, look) < loosest &&
           foreign_share(look, whole_look, inside) < 0.05;
}

/// The ground below a row: the tiles under the top of a set that is already found, which several
/// tops often share, or else the nearest fill. It continues the row's bottom, and is not its top.
TileGroup body_under(const SetSearch& search, Point top) {
    constexpr int reach = 6;
    constexpr double cost_per_cell_away = 0.01;
    constexpr double plain_rim = 0.3;
    const SheetTiles& sheet = search.sheet;
    double least = 0.18;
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
        const auto fill = std::ranges::find(set.tiles, 255, &AutotileTile::mask);
        if (fill != set.tiles.end() && near.contains(fill->tile) && is_best_yet(fill->tile, 0)) {
            body = set.tiles;
        }
    }
    std::erase_if(body, [](const AutotileTile& tile) { return (tile.mask & blob::north) == 0; });
    for_each_point(near, [&](Point cell) {
        if (!search.taken.contains(cell) && is_plain_fill(sheet.at(cell)) &&
            is_best_yet(cell, cost_per_cell_away * (length(to_real(cell - top)) + 2))) {
            body = {{255, cell}};
        }
    });
    return body;
}

/// Rows that are the top of some ground.
void start_tops(SetSearch& search, const Seeds& rows) {
    for (const Seed& row : rows) {
        const Point middle = row.tiles[1].tile;
        if (!are_free(row.tiles, search.taken) || search.sheet.ink(middle) < 0.5) {
            continue;
        }
        const TileGroup body = body_under(search, middle);
        // A roof runs on into its house, which is no fill.
        const bool is_roof = search.sheet.runs_on(middle, south_side) &&
                             !is_plain_fill(search.sheet.at(middle + south_side.outwards));
        if (!body.empty() && !is_roof) {
            const int stride = middle.x - row.tiles[0].tile.x;
            const int count = static_cast<int>(row.tiles.size());
            start_set(search, placed(top_shape(count), row.tiles[0].tile, stride), row.fit);
            GrowingSet& set = search.sets.back();
            set.tiles.insert(set.tiles.end(), body.begin(), body.end());
            take(body, search.taken);
            if (body.size() == 1 && set.block.grown(1).contains(body[0].tile)) {
                set.block = bounds_of(set.tiles);
            }
        }
    }
}

void start_ledges(SetSearch& search, Seeds rows) {
    std::erase_if(rows, [&](const Seed& row) {
        return std::ranges::any_of(row.tiles, [&](const AutotileTile& tile) {
            return search.sheet.runs_on(tile.tile, south_side);
        });
    });
    start_sets(search, rows);
}

/// A framed picture joins up as a box does, and a bench as a ledge. Further tiles that fit the
/// seed are what makes a set sure.
FoundSet finished(const GrowingSet& set) {
    constexpr std::size_t sure_roles = 12;
    constexpr double sure_clarity = 0.5;
    const std::size_t roles = count_roles(set.tiles);
    return set_of_tiles(set.tiles, roles >= roles_of_a_blob ? bounds_of(set.tiles) : set.block,
                        roles >= sure_roles && set.fit.clarity() > sure_clarity);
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
    return std::sqrt(sum);
}

std::vector<FoundSet> find_sets(const SheetTiles& sheet, const Seeds& blocks) {
    // The surest shapes go first, and take in the rows and rings that belong to them.
    SetSearch search{sheet};
    start_sets(search, blocks);
    grow_from(search, 0);

    std::size_t first = search.sets.size();
    start_sets(search, ring_seeds(sheet));
    grow_from(search, first);

    const Seeds rows = row_seeds(sheet);
    first = search.sets.size();
    start_tops(search, rows);
    grow_from(search, first);

    start_ledges(search, rows);
    start_sets(search, pair_seeds(sheet));

    std::vector<FoundSet> sets(search.sets.size());
    std::ranges::transform(search.sets, sets.begin(), finished);
    std::ranges::stable_sort(sets, {},
                             [](const FoundSet& set) { return std::pair(set.rect.y, set.rect.x); });
    return sets;
}

} // namespace ghostline::sheets
