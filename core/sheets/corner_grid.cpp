#include "sheets/corner_grid.h"

#include "sheets/colors.h"
#include "sheets/pieces.h"

namespace ghostline::sheets {
namespace {

Color mean_color(const Image& image, Rect part) {
    std::array<std::int64_t, 4> sums{};
    for_each_point(part, [&](Point pixel) {
        const Color color = premultiplied(image.at(pixel));
        sums = {sums[0] + color.red, sums[1] + color.green, sums[2] + color.blue,
                sums[3] + color.alpha};
    });
    const auto mean = [&](int channel) {
        return static_cast<std::uint8_t>(sums[channel] / std::max(1, part.width * part.height));
    };
    return {mean(0), mean(1), mean(2), mean(3)};
}

/// A tile with a straight edge, and the way from its empty side to its terrain.
struct StraightEdge {
    int mask = 0;
    Point inwards;
};

constexpr std::array<StraightEdge, 4> straight_edges{{
    {bit_of(Corner::south_west) | bit_of(Corner::south_east), {0, 1}},
    {bit_of(Corner::north_west) | bit_of(Corner::north_east), {0, -1}},
    {bit_of(Corner::north_east) | bit_of(Corner::south_east), {1, 0}},
    {bit_of(Corner::north_west) | bit_of(Corner::south_west), {-1, 0}},
}};

/// How much each line of the tile differs from the outermost one.
std::vector<int> changes_inwards(const Image& image, Rect tile, Point inwards) {
    const bool downwards = inwards.y != 0;
    const Rect outermost{inwards.x < 0 ? tile.right() - 1 : tile.x,
                         inwards.y < 0 ? tile.bottom() - 1 : tile.y, downwards ? tile.width : 1,
                         downwards ? 1 : tile.height};
    const Color outside = mean_color(image, outermost);
    std::vector<int> changes(downwards ? tile.height : tile.width);
    for (int depth = 0; depth < std::ssize(changes); ++depth) {
        changes[depth] = contrast(outside, mean_color(image, outermost.moved(inwards * depth)));
    }
    return changes;
}

/// Where the art begins, as a share of the way through the tile.
double inset_of(const std::vector<int>& changes) {
    const int largest = std::ranges::max(changes);
    const auto first = std::ranges::find_if(changes, [&](int each) { return 3 * each >= largest; });
    return static_cast<double>(first - changes.begin()) / static_cast<double>(changes.size());
}

bool shows_an_island(const Image& image, Rect tile) {
    const Size patch{std::max(1, tile.width / 8), std::max(1, tile.height / 8)};
    const Point extent{patch.width, patch.height};
    return contrast(mean_color(image, rect_at(tile.origin() + extent / 2, patch)),
                    mean_color(image, rect_at(tile.centre() - extent / 2, patch))) > 48;
}

} // namespace

AutotileKind kind_drawn(const Image& image, const Layout& layout, const Geometry& geometry) {
    if (layout.kind != AutotileKind::corner) {
        return layout.kind;
    }
    double inset = 0;
    bool has_island = false;
    for (const AutotileTile& tile : tiles_of(layout)) {
        const Rect pixels = geometry.source(tile.tile);
        for (const StraightEdge& edge : straight_edges) {
            if (edge.mask == tile.mask) {
                inset += inset_of(changes_inwards(image, pixels, edge.inwards)) / 4;
            }
        }
        has_island = has_island || (tile.mask == 0 && shows_an_island(image, pixels));
    }
    // Between a plain set with a wide inset and a dual set with an overhang, the lone tile decides.
    const bool lacks_island = layout.cells.width * layout.cells.height == 16 && !has_island;
    const bool is_dual = inset > (lacks_island ? 0.25 : 0.34);
    return is_dual ? AutotileKind::dual_grid : AutotileKind::corner;
}

} // namespace ghostline::sheets
