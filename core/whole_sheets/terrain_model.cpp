#include "whole_sheets/terrain_model.h"

#include "sheets/layouts.h"
#include "whole_sheets/shapes.h"
#include "whole_sheets/sheet_tiles.h"

#include <algorithm>
#include <numeric>
#include <optional>

namespace ghostline::sheets {
namespace {

/// The cost of something that the terrain has no example of.
constexpr double unknown_cost = 0.12;

/// What a mask puts at one half of a side.
struct HalfRole {
    Section section = Section::fill;
    Shape shape = Shape::fill;
};

/// By mask and half. Every tile near a set is tried in every role, so these are worked out once.
const std::array<HalfRole, 8>& half_roles(int blob_mask) {
    static const auto table = [] {
        std::array<std::array<HalfRole, 8>, 256> roles;
        for (int mask = 0; mask < std::ssize(roles); ++mask) {
            for (const TileSide& side : all_sides) {
                for (const Half half : side.halves) {
                    roles[mask][half.index()] = {section_of(mask, half),
                                                 shape_of(mask, half.corner)};
                }
            }
        }
        return roles;
    }();
    return table[blob_mask];
}

std::array<double, 8> half_costs(const RoleCosts& role, int blob_mask) {
    // Many inner corners are fill with a small mark, and do not carry the rim round.
    constexpr double cost_of_a_bare_inner_corner = 0.02;
    const std::array<HalfRole, 8>& wanted = half_roles(blob_mask);
    std::array<double, 8> costs{};
    for (std::size_t half = 0; half < costs.size(); ++half) {
        const auto [section, shape] = wanted[half];
        const double drawn = role.halves[half][static_cast<int>(section)];
        const double bare =
            role.halves[half][static_cast<int>(Section::fill)] + cost_of_a_bare_inner_corner;
        costs[half] = (shape == Shape::inner ? std::min(drawn, bare) : drawn) +
                      role.quarters[half / 2][static_cast<int>(shape)];
    }
    return costs;
}

} // namespace

double RoleCosts::of(int blob_mask) const {
    const std::array<double, 8> costs = half_costs(*this, blob_mask);
    const double mean = std::accumulate(costs.begin(), costs.end(), 0.0) / costs.size();
    return (3 * mean + std::ranges::max(costs)) / 4;
}

double RoleCosts::worst_half(int blob_mask) const {
    return std::ranges::max(half_costs(*this, blob_mask));
}

int RoleCosts::best_mask() const {
    static const std::vector<int> masks = masks_of(AutotileKind::blob);
    std::pair best{of(fill_role), fill_role};
    for (const int mask : masks) {
        best = std::min(best, {of(mask), mask});
    }
    return best.second;
}

TerrainModel::TerrainModel(std::vector<MaskedLook> tiles)
    : tiles_(std::move(tiles)), examples_(tiles_) {
    constexpr std::size_t most_tiles = 24; // A large sample only repeats itself.
    tiles_.resize(std::min(tiles_.size(), most_tiles));
    for (const MaskedLook& tile : tiles_) {
        add_colors(palette_, *tile.look, whole_look);
    }
    int count = 0;
    for (const MaskedLook& tile : tiles_) {
        for (const Corner corner : all_corners) {
            const auto shape = static_cast<int>(shape_of(tile.mask, corner));
            if (const std::optional<double> distance =
                    inside_distances(*tile.look, corner)[shape]) {
                texture_ += (*distance - texture_) / ++count;
            }
        }
    }
}

bool TerrainModel::shares_colors(const TileLook& look) const {
    constexpr double most_foreign = 0.12;
    return foreign_share(look, whole_look, palette_) < most_foreign;
}

bool TerrainModel::has_examples_for(int blob_mask) const {
    return std::ranges::all_of(all_sides, [&](const TileSide& side) {
        return std::ranges::all_of(side.halves, [&](Half half) {
            const Section section = section_of(blob_mask, half);
            return !examples_.of(half, section).empty() ||
                   (section != Section::outline && !examples_.of(half.facing(), section).empty());
        });
    });
}

double TerrainModel::section_cost(const TileLook& look, Half half, Section section) const {
    if (const std::optional<double> distance = examples_.least_distance(look, half, section)) {
        return *distance;
    }
    if (section == Section::behind_rim) {
        return section_cost(look, half, Section::fill);
    }
    // With no example, any outline will do that is plainly not fill.
    const double from_fill = examples_.least_distance(look, half, Section::fill).value_or(1);
    return unknown_cost +
           (section == Section::outline ? std::max(0.0, unknown_cost - from_fill) : 0);
}

/// How unlike the fill's the very corner of a tile is, from 0 to 1.
double TerrainModel::corner_mark(const TileLook& look, Corner corner) const {
    constexpr double plain_mark = 0.4;
    double sum = 0;
    for (const Half half : {Half{corner, false}, Half{corner, true}}) {
        double least = 1;
        for (const Half other : {half, half.facing()}) {
            for (const HalfLook* fill : examples_.of(other, Section::fill)) {
                const auto& border = look.at(half).border;
                least = std::min(least, (color_distance(border[0], fill->border[0]) +
                                         color_distance(border[1], fill->border[1])) /
                                            2);
            }
        }
        sum += least;
    }
    return std::min(1.0, sum / 2 / plain_mark);
}

/// For each shape, how unlike a quarter is to the most similar one that could show it.
std::array<std::optional<double>, 5> TerrainModel::inside_distances(const TileLook& look,
                                                                    Corner corner) const {
    std::array<std::optional<double>, 5> least;
    for (const MaskedLook& tile : tiles_) {
        if (tile.look == &look) {
            continue;
        }
        const double distance = quarter_distance(look, *tile.look, corner);
        const Shape shape = shape_of(tile.mask, corner);
        // An inner corner is made of fill and straight edges.
        for (const Shape each : {shape, shape == Shape::outer ? shape : Shape::inner}) {
            std::optional<double>& slot = least[static_cast<int>(each)];
            slot = std::min(slot.value_or(1), distance);
        }
    }
    return least;
}

RoleCosts TerrainModel::costs_of(const TileLook& look) const {
    constexpr double inside_weight = 0.4;
    constexpr double mark_weight = 0.12;
    RoleCosts costs;
    for (const Corner corner : all_corners) {
        for (const Half half : {Half{corner, false}, Half{corner, true}}) {
            for (const Section section : values_of<Section>()) {
                costs.halves[half.index()][static_cast<int>(section)] =
                    (1 - inside_weight) * section_cost(look, half, section);
            }
        }
        auto& quarter = costs.quarters[static_cast<int>(corner)];
        const auto distances = inside_distances(look, corner);
        for (const Shape shape : values_of<Shape>()) {
            const std::optional<double> distance = distances[static_cast<int>(shape)];
            quarter[static_cast<int>(shape)] =
                inside_weight * (distance ? std::max(0.0, *distance - texture_) : unknown_cost);
        }
        const double mark = corner_mark(look, corner);
        quarter[static_cast<int>(Shape::inner)] += mark_weight * (1 - mark);
        quarter[static_cast<int>(Shape::fill)] += mark_weight * mark;
    }
    return costs;
}

} // namespace ghostline::sheets
