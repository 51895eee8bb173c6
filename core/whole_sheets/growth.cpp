#include "whole_sheets/growth.h"

#include "sheets/blob.h"
#include "whole_sheets/terrain_model.h"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <map>
#include <optional>

namespace ghostline::sheets {
namespace {

/// How many cells from a set's tiles its other tiles are looked for.
constexpr int growth_reach = 5;

/// Tiles that one set would like to have.
struct Offer {
    GrowingSet* set = nullptr;
    TileGroup tiles;
    double cost = 0;
};

/// A tile that is drawn in a set's colours.
struct CandidateTile {
    RoleCosts costs;
    int best_mask = 0;
    /// The set has an example for every side of that mask.
    bool is_comparable = false;
};

using Applicants = std::map<Point, CandidateTile>;

/// How many cells lie between a group and the nearest tile of a set.
int gap_between(const GrowingSet& set, const TileGroup& group) {
    int least = std::numeric_limits<int>::max();
    for (const AutotileTile& tile : group) {
        for (const AutotileTile& own : set.tiles) {
            const Point away = tile.tile - own.tile;
            least = std::min(least, std::abs(away.x) + std::abs(away.y) - 1);
        }
    }
    return least;
}

/// Tiles that lie as a known shape vouch for each other, so one or two must fit more closely.
double cost_limit(const GrowingSet& set, std::size_t tiles) {
    return tiles > 2 ? 0.17 + set.seed.fit.mismatch / 2 : 0.08 + set.seed.fit.mismatch / 4;
}

Applicants applicants_for(const GrowingSet& set, const SheetTiles& sheet,
                          const std::set<Point>& taken) {
    const TerrainModel model(sheet.looks_of(set.tiles));
    Applicants candidates;
    const Rect near = bounds_of(set.tiles).grown(growth_reach).clipped(sheet.cells());
    for_each_point(near, [&](Point cell) {
        if (!sheet.is_blank(cell) && !taken.contains(cell) && model.shares_colors(sheet.at(cell))) {
            const RoleCosts costs = model.costs_of(sheet.at(cell));
            const int mask = costs.best_mask();
            candidates[cell] = {costs, mask, model.has_examples_for(mask)};
        }
    });
    return candidates;
}

/// The mean cost of a group, if each of its tiles suits its role about as well as any other.
std::optional<double> group_cost(const GrowingSet& set, const TileGroup& group,
                                 const Applicants& candidates) {
    constexpr double worst_regret = 0.1;
    constexpr double worst_mean_regret = 0.04;
    // The set has no inner corner to compare, but four that meet are hardly ever chance.
    const bool is_hole = group.size() == 4 && !has_mask(group, top_left_role);
    const double worst_half = (is_hole ? 0.6 : 0.3) + set.seed.fit.mismatch / 2;
    const double weight = is_hole ? 0.75 : 1;
    double sum = 0;
    double regrets = 0;
    for (const AutotileTile& tile : group) {
        const auto found = candidates.find(tile.tile);
        if (found == candidates.end()) {
            return std::nullopt;
        }
        const CandidateTile& candidate = found->second;
        const double cost = candidate.costs.of(tile.mask);
        const double regret = cost - candidate.costs.of(candidate.best_mask);
        if (regret > worst_regret || candidate.costs.worst_half(tile.mask) > worst_half) {
            return std::nullopt;
        }
        sum += weight * cost;
        regrets += regret;
    }
    return regrets / group.size() < worst_mean_regret ? std::optional(sum / group.size())
                                                      : std::nullopt;
}

std::optional<Offer> offer_of(GrowingSet& set, TileGroup group, const Applicants& candidates) {
    constexpr double cost_per_cell_away = 0.012;
    constexpr double cost_of_lying_before = 0.015; // A set's extras tend to come after it.
    constexpr double bonus_per_tile = 0.008;
    constexpr double exact_joins = 0.05;
    constexpr int widest_gap_beside = 2;
    const std::optional<double> cost = group_cost(set, group, candidates);
    if (!cost) {
        return std::nullopt;
    }
    const int gap = gap_between(set, group);
    const double limit = cost_limit(set, group.size());
    // Any dark tiles suit a roughly drawn set, so only an exact one reaches far.
    const bool reaches_far = group.size() > 2 && set.seed.fit.mismatch < exact_joins;
    if (gap <= widest_gap_beside ? *cost > limit : !reaches_far || *cost > limit / 2) {
        return std::nullopt;
    }
    const Rect seed = bounds_of(set.seed.tiles);
    const Point first = group.front().tile;
    const bool is_before = first.x < seed.x || first.y < seed.y;
    const double total = *cost + cost_per_cell_away * gap + (is_before ? cost_of_lying_before : 0) -
                         bonus_per_tile * group.size();
    return Offer{&set, std::move(group), total};
}

void add_offers(std::vector<Offer>& offers, GrowingSet& set, const Applicants& candidates) {
    const std::array shapes{hole_shape({2, 2}), hole_shape({3, 3}), box_shape({2, 2}),
                            box_shape({3, 1}),  box_shape({1, 3}),  box_shape({2, 1}),
                            box_shape({1, 2})};
    const bool is_ledge = std::ranges::none_of(set.tiles, [](const AutotileTile& tile) {
        return (tile.mask & (blob::north | blob::south)) != 0;
    });
    const auto consider = [&](TileGroup group) {
        if (is_ledge && !has_mask(group, 0)) {
            return;
        }
        if (std::optional<Offer> offer = offer_of(set, std::move(group), candidates)) {
            offers.push_back(std::move(*offer));
        }
    };
    for (const auto& [cell, candidate] : candidates) {
        for (const TileGroup& shape : shapes) {
            consider(placed(shape, cell));
        }
        if (candidate.is_comparable) {
            consider({{candidate.best_mask, cell}});
        }
    }
}

/// Sets in one palette suit each other's tiles, and then only where a tile lies says whose it is.
bool lies_nearer_another(const Offer& offer, std::span<const GrowingSet> sets) {
    const int own_gap = gap_between(*offer.set, offer.tiles);
    return own_gap > 0 && std::ranges::any_of(sets, [&](const GrowingSet& other) {
               return gap_between(other, offer.tiles) < own_gap;
           });
}

bool accept(const Offer& offer, std::set<Point>& taken) {
    GrowingSet& set = *offer.set;
    const auto is_taken = [&](const AutotileTile& tile) { return taken.contains(tile.tile); };
    const auto is_new = [&](const AutotileTile& tile) { return !has_mask(set.tiles, tile.mask); };
    // A doubtful variant only spoils a role that is already filled.
    const auto count = std::ssize(offer.tiles);
    const auto fewest_new = count > 2 ? (count + 1) / 2 : count;
    if (std::ranges::any_of(offer.tiles, is_taken) ||
        std::ranges::count_if(offer.tiles, is_new) < fewest_new) {
        return false;
    }
    for (const AutotileTile& tile : offer.tiles) {
        set.tiles.push_back(tile);
        taken.insert(tile.tile);
    }
    return true;
}

} // namespace

bool completes(const GrowingSet& set, const TileGroup& seed, const SheetTiles& sheet) {
    if (gap_between(set, seed) > 1) {
        return false;
    }
    const TerrainModel model(sheet.looks_of(set.tiles));
    const auto count = std::ranges::count_if(seed, [&](const AutotileTile& tile) {
        const TileLook& look = sheet.at(tile.tile);
        const RoleCosts costs = model.costs_of(look);
        const int mask = costs.best_mask();
        return !has_mask(set.tiles, mask) && model.shares_colors(look) &&
               costs.of(mask) < cost_limit(set, 1);
    });
    return 3 * count > 2 * std::ssize(seed);
}

void grow(std::span<GrowingSet> sets, const SheetTiles& sheet, std::set<Point>& taken) {
    // What is added teaches more about a terrain, and brings further tiles within reach.
    constexpr int rounds = 6;
    std::set<GrowingSet*> growing;
    for (GrowingSet& set : sets) {
        growing.insert(&set);
    }
    for (int round = 0; round < rounds; ++round) {
        std::vector<Offer> offers;
        for (GrowingSet* set : growing) {
            add_offers(offers, *set, applicants_for(*set, sheet, taken));
        }
        std::ranges::stable_sort(offers, {}, &Offer::cost);
        if (round == 0) {
            // Groups go first, as they show which set a lone tile lies beside.
            std::erase_if(offers, [](const Offer& offer) { return offer.tiles.size() <= 2; });
        } else {
            growing.clear();
        }
        for (const Offer& offer : offers) {
            const bool is_astray = offer.tiles.size() <= 2 && lies_nearer_another(offer, sets);
            if (!is_astray && accept(offer, taken)) {
                growing.insert(offer.set);
            }
        }
    }
}

} // namespace ghostline::sheets
