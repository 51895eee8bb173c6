#include "whole_sheets/blocks.h"

#include "sheets/layouts.h"
#include "whole_sheets/evidence.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <optional>
#include <set>

namespace ghostline::sheets {
namespace {

constexpr double well_filled = 0.4;

/// The well-filled cells that can be reached from `start`, which are added to `seen`.
template <class Leads>
std::vector<Point> island_at(const SheetTiles& sheet, Point start, std::set<Point>& seen,
                             Leads leads) {
    std::vector<Point> island;
    const auto visit = [&](Point cell) {
        if (sheet.ink(cell) > well_filled && seen.insert(cell).second) {
            island.push_back(cell);
        }
    };
    visit(start);
    for (std::size_t next = 0; next < island.size();) {
        const Point cell = island[next++];
        for (const TileSide& side : all_sides) {
            if (leads(cell, side)) {
                visit(cell + side.outwards);
            }
        }
    }
    return island;
}

/// `leads` says whether a side of a cell leads to more of the same island.
template <class Leads>
void add_islands(Seeds& seeds, const SheetTiles& sheet, Leads leads) {
    constexpr std::size_t largest_sample = 200;
    std::set<Point> seen;
    for_each_point(sheet.cells(), [&](Point start) {
        TileGroup tiles = terrain_shape(island_at(sheet, start, seen, leads));
        if (tiles.size() <= largest_sample && has_mask(tiles, fill_role) &&
            has_mask(tiles, top_role)) {
            if (std::optional<Seed> seed = seed_of(sheet, std::move(tiles))) {
                seeds.push_back(std::move(*seed));
            }
        }
    });
}

std::vector<TileGroup> block_shapes() {
    std::vector<TileGroup> shapes;
    for (const Layout& layout : layouts()) {
        if (tiles_of(layout).size() == masks_of(AutotileKind::blob).size()) {
            shapes.push_back(tiles_of(layout));
        }
    }
    for_each_point(Rect::between({3, 3}, {7, 7}), [&](Point size) {
        shapes.push_back(box_shape({size.x, size.y}));
    });
    for (const int arm : {2, 3, 4}) {
        shapes.push_back(cross_shape(arm, 1));
    }
    shapes.push_back(cross_shape(3, 2));
    return shapes;
}

/// Some artists leave the inside of a sample empty, or nearly so.
void add_hollow_places(Seeds& seeds, const SheetTiles& sheet, TileGroup shape) {
    const auto is_fill = [](const AutotileTile& tile) { return tile.mask == fill_role; };
    TileGroup inside;
    std::ranges::copy_if(shape, std::back_inserter(inside), is_fill);
    std::erase_if(shape, is_fill);
    for_each_point(sheet.cells(), [&](Point origin) {
        const auto is_blank = [&](const AutotileTile& tile) {
            return sheet.is_blank(origin + tile.tile);
        };
        if (std::ranges::any_of(inside, is_blank)) {
            add_place(seeds, sheet, shape, origin);
        }
    });
}

/// A ring round a hole joins up as a box does, with the hole for its fill. The true reading is the
/// one with the thinner rim.
bool is_inside_out(const SheetTiles& sheet, const Seed& seed) {
    constexpr double full = 0.9;
    constexpr double thin = 0.3;
    constexpr double clearly_thinner = 0.15;
    constexpr double fair_clarity = 0.4;
    const Rect box = bounds_of(seed.tiles);
    if (box.size() != Size{3, 3} || sheet.ink(box.origin()) < full) {
        return false;
    }
    const std::optional<JoinFit> ring =
        fit_joins(sheet.looks_of(placed(hole_shape({3, 3}), box.origin())));
    return ring && ring->clarity() > fair_clarity && ring->rim_overflow < thin &&
           ring->rim_overflow + clearly_thinner < seed.fit.rim_overflow;
}

/// A window has a frame as a box does, but the wall runs on round it. The more of the outline that
/// runs on, the clearer the joins must be.
bool is_part_of_a_picture(const SheetTiles& sheet, const Seed& seed) {
    constexpr double clarity_when_alone = 0.25;
    constexpr double clarity_beyond_doubt = 0.75;
    constexpr double clarity_per_share = 1.8;
    const double share = share_running_on(sheet, seed.tiles);
    return share > 0 &&
           seed.fit.clarity() <
               std::min(clarity_beyond_doubt, clarity_when_alone + clarity_per_share * share);
}

/// Where two boxes touch, the place between them may join up as well as they do, but it stands in
/// the way of both. So each seed's claim is weakened by the claims of rivals of its size, a few
/// times over.
void weigh_against_rivals(Seeds& seeds) {
    constexpr int rounds = 4;
    std::vector<Rect> places(seeds.size());
    std::ranges::transform(seeds, places.begin(),
                           [](const Seed& seed) { return bounds_of(seed.tiles); });
    const auto are_rivals = [&](Rect a, Rect b) {
        return a.size() == b.size() && a != b && a.overlaps(b);
    };
    std::vector<double> claims(seeds.size(), 1);
    for (int round = 0; round < rounds; ++round) {
        const std::vector<double> before = claims;
        for (std::size_t one = 0; one < seeds.size(); ++one) {
            double against = 0;
            for (std::size_t other = 0; other < seeds.size(); ++other) {
                against +=
                    are_rivals(places[one], places[other]) ? before[other] * seeds[other].rank : 0;
            }
            claims[one] = seeds[one].rank / (seeds[one].rank + against);
        }
    }
    for (std::size_t index = 0; index < seeds.size(); ++index) {
        seeds[index].rank *= std::sqrt(claims[index]);
    }
}

} // namespace

Seeds block_seeds(const SheetTiles& sheet) {
    Seeds seeds;
    for (const TileGroup& shape : block_shapes()) {
        add_places(seeds, sheet, shape);
        add_hollow_places(seeds, sheet, shape);
    }
    add_places(seeds, sheet, box_shape({3, 3}), 2);
    add_islands(seeds, sheet, [&](Point cell, const TileSide& side) {
        return solid_share(sheet.at(cell), side) > well_filled;
    });
    add_islands(seeds, sheet,
                [&](Point cell, const TileSide& side) { return sheet.runs_on(cell, side); });
    std::erase_if(seeds, [&](const Seed& seed) {
        return is_inside_out(sheet, seed) || is_part_of_a_picture(sheet, seed);
    });
    weigh_against_rivals(seeds);
    return best_first(std::move(seeds));
}

Seeds part_seeds(const SheetTiles& sheet) {
    constexpr double least_clarity = 0.55;
    constexpr double faintest_outline = 0.2;
    constexpr double flawless = 0.85;
    constexpr double one_wall = 0.25; // As a share of the outline.
    Seeds seeds;
    add_places(seeds, sheet, top_shape({3, 2}));
    add_places(seeds, sheet, top_shape({3, 3}));
    // A doorway is a box with no bottom too.
    std::erase_if(seeds, [&](const Seed& seed) {
        const bool is_covered = !sheet.is_blank(seed.tiles[1].tile + north_side.outwards);
        const double most_running_on = seed.fit.clarity() > flawless ? one_wall : 0;
        return share_running_on(sheet, seed.tiles) > most_running_on ||
               (is_covered && sheet.runs_on(seed.tiles[seed.tiles.size() - 2].tile, south_side));
    });
    add_places(seeds, sheet, tiles_of(layout_named("edge16_4x4")));
    std::erase_if(seeds, [](const Seed& seed) { return seed.fit.outline < faintest_outline; });
    std::erase_if(seeds, [&](const Seed& seed) { return is_part_of_a_picture(sheet, seed); });
    // A ring's hole is often filled with the colour of its rim, which then seems to run on.
    Seeds rings;
    add_places(rings, sheet, hole_shape({3, 3}));
    std::ranges::copy_if(rings, std::back_inserter(seeds),
                         [&](const Seed& ring) { return is_evident_ring(sheet, ring); });
    std::erase_if(seeds, [](const Seed& seed) { return seed.fit.clarity() < least_clarity; });
    return best_first(std::move(seeds));
}

} // namespace ghostline::sheets
