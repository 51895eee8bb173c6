#include "whole_sheets/slopes.h"

#include "whole_sheets/shapes.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <set>

namespace ghostline::sheets {
namespace {

/// The height of a slope at its low side and at its high side, as shares of a tile.
struct SlopeHeights {
    CellForm form = CellForm::slope;
    double low = 0;
    double high = 1;
};

constexpr std::array<SlopeHeights, 3> slope_heights{
    {{CellForm::slope, 0, 1}, {CellForm::low_slope, 0, 0.5}, {CellForm::high_slope, 0.5, 1}}};

/// The share of a tile where the art is not as that slope would have it.
double silhouette_error(const SheetTiles& sheet, Point cell, SlopeHeights heights,
                        bool rises_left) {
    double wrong = 0;
    for_each_point(whole_look, [&](Point pixel) {
        const double across = ((rises_left ? look_size - 1 - pixel.x : pixel.x) + 0.5) / look_size;
        const double height = (look_size - pixel.y - 0.5) / look_size;
        const bool is_ground = height <= std::lerp(heights.low, heights.high, across);
        wrong += is_ground != sheet.is_ink(sheet.at(cell).at(pixel)) ? 1 : 0;
    });
    return wrong / (look_size * look_size);
}

std::optional<SlopeTile> slope_at(const SheetTiles& sheet, Point cell) {
    constexpr double worst_error = 0.08;
    double least = worst_error;
    std::optional<SlopeTile> best;
    for (const SlopeHeights& heights : slope_heights) {
        for (const bool rises_left : {false, true}) {
            const double error = silhouette_error(sheet, cell, heights, rises_left);
            if (error < least) {
                least = error;
                best = {heights.form, rises_left ? Flips{Flip::x} : Flips{}, cell};
            }
        }
    }
    return best;
}

/// How far a tile's colours are from those of a set's ground. Empty if they are too far.
std::optional<double> slope_cost(const SheetTiles& sheet, const FoundSet& set, Point cell) {
    constexpr int reach = 6;
    constexpr double most_foreign = 0.2;
    constexpr double cost_per_cell_away = 0.005;
    constexpr Rect rim{0, 0, look_size, look_size / 4};
    const auto top = std::ranges::find(set.tiles, top_role, &AutotileTile::mask);
    const auto fill = std::ranges::find(set.tiles, fill_role, &AutotileTile::mask);
    if (top == set.tiles.end() || fill == set.tiles.end() ||
        !set.rect.grown(reach).contains(cell)) {
        return std::nullopt;
    }
    std::vector<Color> ground;
    add_colors(ground, sheet.at(top->tile), whole_look);
    add_colors(ground, sheet.at(fill->tile), whole_look);
    std::vector<Color> own;
    add_colors(own, sheet.at(cell), whole_look);
    const double foreign = std::max(foreign_share(sheet.at(cell), whole_look, ground),
                                    foreign_share(sheet.at(top->tile), rim, own));
    const double away = cost_per_cell_away * length(to_real(cell - top->tile));
    return foreign < most_foreign ? std::optional(foreign + away) : std::nullopt;
}

} // namespace

void add_slopes(std::span<FoundSet> sets, const SheetTiles& sheet) {
    std::set<Point> used;
    for (const FoundSet& set : sets) {
        for (const AutotileTile& tile : set.tiles) {
            used.insert(tile.tile);
        }
    }
    struct Match {
        FoundSet* set = nullptr;
        SlopeTile slope;
        double cost = 0;
    };
    std::vector<Match> matches;
    for_each_point(sheet.cells(), [&](Point cell) {
        const bool is_unused = !sheet.is_blank(cell) && !used.contains(cell);
        const std::optional<SlopeTile> slope = is_unused ? slope_at(sheet, cell) : std::nullopt;
        for (std::size_t index = 0; slope && index < sets.size(); ++index) {
            if (const std::optional<double> cost = slope_cost(sheet, sets[index], cell)) {
                matches.push_back({&sets[index], *slope, *cost});
            }
        }
    });
    std::ranges::stable_sort(matches, {}, &Match::cost);
    for (const Match& match : matches) {
        std::vector<SlopeTile>& slopes = match.set->slopes;
        if (std::ranges::count(slopes, match.slope.shape(), &SlopeTile::shape) == 0 &&
            used.insert(match.slope.tile).second) {
            slopes.push_back(match.slope);
        }
    }
}

} // namespace ghostline::sheets
