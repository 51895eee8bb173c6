#include "whole_sheets/terrain_model.h"

#include "sheets/layouts.h"
#include "whole_sheets/sheet_tiles.h"

#include <algorithm>
#include <numeric>
#include <optional>

namespace ghostline::sheets {
namespace {

/// The cost of something that the terrain has no example of.
constexpr double unknown_cost = 0.2;

double quarter_distance(const TileLook& a, const TileLook& b, Corner corner) {
    const Rect part = quarter_of(AutotileKind::blob, whole_look.size(), corner);
    double sum = 0;
    for_each_point(part, [&](Point pixel) { sum += color_distance(a.at(pixel), b.at(pixel)); });
    return sum / (part.width * part.height);
}

std::array<double, 8> half_costs(const RoleCosts& role, int blob_mask) {
    // Many inner corners are fill with a small mark, and do not carry the rim round.
    constexpr double cost_of_a_bare_inner_corner = 0.02;
    std::array<double, 8> costs{};
    for (const Corner corner : all_corners) {
        const Shape shape = shape_of(blob_mask, corner);
        for (const Half half : {Half{corner, false}, Half{corner, true}}) {
            const auto& sections = role.halves[half.index()];
            const double drawn = sections[static_cast<int>(section_of(blob_mask, half))];
            const double bare =
                sections[static_cast<int>(Section::fill)] + cost_of_a_bare_inner_corner;
            costs[half.index()] = (shape == Shape::inner ? std::min(drawn, bare) : drawn) +
                                  role.quarters[static_cast<int>(corner)][static_cast<int>(shape)];
        }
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
    return std::ranges::min(masks_of(AutotileKind::blob), {}, [&](int mask) { return of(mask); });
}

TerrainModel::TerrainModel(std::vector<MaskedLook> tiles)
    : tiles_(std::move(tiles)), examples_(tiles_) {
    constexpr std::size_t most_tiles = 48; // A large sample only repeats itself.
    tiles_.resize(std::min(tiles_.size(), most_tiles));
    for (const MaskedLook& tile : tiles_) {
        add_colors(palette_, *tile.look, whole_look);
    }
    int count = 0;
    for (const MaskedLook& tile : tiles_) {
        for (const Corner corner : all_corners) {
            const Piece piece{corner, shape_of(tile.mask, corner)};
            if (const std::optional<double> distance = inside_distance(*tile.look, piece)) {
                texture_ += (*distance - texture_) / ++count;
            }
        }
    }
}

bool TerrainModel::shares_colors(const TileLook& look) const {
    return foreign_share(look, whole_look, palette_) < 0.12;
}

double TerrainModel::section_cost(const TileLook& look, Half half, Section section) const {
    if (const std::optional<double> distance = examples_.least_distance(look, half, section)) {
        return *distance;
    }
    // With no example, anything that is plainly not fill will do.
    const double from_fill = examples_.least_distance(look, half, Section::fill).value_or(1);
    if (section == Section::behind_rim) {
        return section_cost(look, half, Section::fill);
    }
    return section == Section::fill ? unknown_cost
                                    : unknown_cost + std::max(0.0, unknown_cost - from_fill);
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

/// How unlike a quarter is to the most similar one that could show the same.
std::optional<double> TerrainModel::inside_distance(const TileLook& look, Piece piece) const {
    std::optional<double> least;
    for (const MaskedLook& tile : tiles_) {
        const Shape shape = shape_of(tile.mask, piece.corner);
        const bool is_like =
            shape == piece.shape || (piece.shape == Shape::inner && shape != Shape::outer);
        if (is_like && tile.look != &look) {
            least = std::min(least.value_or(1), quarter_distance(look, *tile.look, piece.corner));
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
        for (const Shape shape : values_of<Shape>()) {
            const std::optional<double> distance = inside_distance(look, {corner, shape});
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
