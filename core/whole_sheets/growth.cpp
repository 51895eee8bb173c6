#include "whole_sheets/growth.h"

#include "sheets/blob.h"
#include "whole_sheets/terrain_model.h"

#include <algorithm>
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
struct Applicant {
    RoleCosts costs;
    int best_mask = 0;
};

using Applicants = std::map<Point, Applicant>;

int gap_between(Rect a, Rect b) {
    return std::max({0, a.x - b.right(), b.x - a.right()}) +
           std::max({0, a.y - b.bottom(), b.y - a.bottom()});
}

Applicants applicants_for(const GrowingSet& set, const SheetTiles& sheet,
                          const std::set<Point>& taken) {
    const TerrainModel model(sheet.looks_of(set.tiles));
    Applicants applicants;
    const Rect near = bounds_of(set.tiles).grown(growth_reach).clipped(sheet.cells());
    for_each_point(near, [&](Point cell) {
        if (!sheet.is_blank(cell) && !taken.contains(cell) && model.shares_colors(sheet.at(cell))) {
            const RoleCosts costs = model.costs_of(sheet.at(cell));
            applicants[cell] = {costs, costs.best_mask()};
        }
    });
    return applicants;
}

/// The mean cost of a group, if each of its tiles suits its role about as well as any other.
std::optional<double> group_cost(const TileGroup& group, const Applicants& applicants) {
    constexpr double worst_regret = 0.1;
    constexpr double worst_mean_regret = 0.04;
    double sum = 0;
    double regrets = 0;
    for (const AutotileTile& tile : group) {
        const auto found = applicants.find(tile.tile);
        if (found == applicants.end()) {
            return std::nullopt;
        }
        const Applicant& applicant = found->second;
        const double cost = applicant.costs.of(tile.mask);
        const double regret = cost - applicant.costs.of(applicant.best_mask);
        if (regret > worst_regret) {
            return std::nullopt;
        }
        sum += cost;
        regrets += regret;
    }
    return regrets / group.size() < worst_mean_regret ? std::optional(sum / group.size())
                                                      : std::nullopt;
}

/// One blank tile may lie between.
bool is_beside(const GrowingSet& set, Point cell) {
    const Rect near = rect_at(cell, {1, 1}).grown(2);
    return std::ranges::any_of(set.tiles,
                               [&](const AutotileTile& tile) { return near.contains(tile.tile); });
}

void add_offers(std::vector<Offer>& offers, GrowingSet& set, const Applicants& applicants) {
    // Tiles that lie as a known shape vouch for each other, so a lone tile must fit more closely.
    const double group_limit = 0.17 + set.fit.mismatch / 2;
    const double lone_limit = 0.09 + set.fit.mismatch / 2;
    constexpr double group_bonus = 0.02;
    constexpr double cost_per_cell_away = 0.015;
    const auto offer = [&](TileGroup tiles, double cost) {
        const int gap = gap_between(set.block, bounds_of(tiles));
        const double total = cost + cost_per_cell_away * gap - group_bonus * tiles.size();
        offers.push_back({&set, std::move(tiles), total});
    };
    const std::array shapes{hole_shape({2, 2}), hole_shape({3, 3}), box_shape({2, 2}),
                            box_shape({3, 1}),  box_shape({1, 3}),  box_shape({2, 1}),
                            box_shape({1, 2})};
    for (const auto& [cell, applicant] : applicants) {
        for (const TileGroup& shape : shapes) {
            TileGroup group = placed(shape, cell);
            const double limit = shape.size() > 2 ? group_limit : lone_limit;
            if (const auto cost = group_cost(group, applicants); cost && *cost < limit) {
                offer(std::move(group), *cost);
            }
        }
        if (const double cost = applicant.costs.of(applicant.best_mask);
            cost < lone_limit && is_beside(set, cell)) {
            offer({{applicant.best_mask, cell}}, cost);
        }
    }
}

bool has_inner_corner(const AutotileTile& tile) {
    return blob::reduce(tile.mask | blob::corners) != tile.mask;
}

bool accept(const Offer& offer, std::set<Point>& taken) {
    GrowingSet& set = *offer.set;
    const auto is_taken = [&](const AutotileTile& tile) { return taken.contains(tile.tile); };
    const auto is_new = [&](const AutotileTile& tile) { return !set.has(tile.mask); };
    if (std::ranges::any_of(offer.tiles, is_taken) ||
        2 * std::ranges::count_if(offer.tiles, is_new) < std::ssize(offer.tiles)) {
        return false;
    }
    for (const AutotileTile& tile : offer.tiles) {
        set.tiles.push_back(tile);
        taken.insert(tile.tile);
    }
    // The main block takes in what lies beside it, unless that would make it mostly gaps.
    const Rect bounds = bounds_of(offer.tiles);
    if (std::ranges::none_of(offer.tiles, has_inner_corner) &&
        gap_between(set.block, bounds) <= (offer.tiles.size() > 1 ? 1 : 0)) {
        const Rect wider = set.block.joined(bounds);
        const auto inside = std::ranges::count_if(
            set.tiles, [&](const AutotileTile& tile) { return wider.contains(tile.tile); });
        if (5 * inside >= 3 * wider.width * wider.height) {
            set.block = wider;
        }
    }
    return true;
}

} // namespace

bool GrowingSet::has(int mask) const {
    return std::ranges::count(tiles, mask, &AutotileTile::mask) > 0;
}

void grow(std::span<GrowingSet> sets, const SheetTiles& sheet, std::set<Point>& taken) {
    // What is added teaches more about a terrain, and brings further tiles within reach.
    constexpr int rounds = 4;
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
        growing.clear();
        for (const Offer& offer : offers) {
            if (accept(offer, taken)) {
                growing.insert(offer.set);
            }
        }
    }
}

} // namespace ghostline::sheets
