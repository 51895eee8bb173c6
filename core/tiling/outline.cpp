#include "tiling/outline.h"

#include "sheets/blob.h"

#include <limits>

namespace ghostline {
namespace {

constexpr int no_edge = std::numeric_limits<int>::max() / 2;

/// Of a convex polygon. Its edges count as inside.
bool polygon_holds(const Polygon& polygon, Vec2 point) {
    constexpr double margin = 1e-9;
    bool has_left = false;
    bool has_right = false;
    Vec2 from = polygon.back();
    for (const Vec2 to : polygon) {
        const double side =
            (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
        has_left = has_left || side < -margin;
        has_right = has_right || side > margin;
        from = to;
    }
    return !has_left || !has_right;
}

/// As a share of the tile.
Vec2 middle_of_pixel(Point pixel, Size tile, Vec2 nudge = {}) {
    return {(pixel.x + 0.5 + nudge.x) / tile.width, (pixel.y + 0.5 + nudge.y) / tile.height};
}

/// The pixels of the nine cells, counted from the corner of the middle one, and how far each is
/// from an edge in each direction.
class EdgeDepths {
public:
    EdgeDepths(const CellOutline& outline, Size tile)
        : outline_(outline),
          tile_(tile), bounds_{-tile.width, -tile.height, 3 * tile.width, 3 * tile.height},
          pixels_(static_cast<std::size_t>(bounds_.width) * bounds_.height) {
        for_each_point(Rect{-1, -1, 3, 3}, [&](Point way) {
            if (const std::optional<CellShape> shape = outline.at(way)) {
                const Image shown = silhouette_of(*shape, tile);
                for_each_point(shown.bounds(), [&](Point at) {
                    pixels_[slot(corner_of(way) + at)].is_solid = shown.at(at).alpha != 0;
                });
            }
        });
        for (int bit = 0; bit < 8; bit += 2) {
            measure(blob::neighbours[bit]);
        }
    }

    Rect bounds() const { return bounds_; }
    bool is_solid(Point pixel) const { return pixels_[slot(pixel)].is_solid; }
    /// The pixels between it and the edge that lies that way.
    int depth(Point pixel, Point way) const { return pixels_[slot(pixel)].depths[side(way)]; }

private:
    struct Pixel {
        bool is_solid = false;
        std::array<int, 4> depths{no_edge, no_edge, no_edge, no_edge};
    };

    static int side(Point way) { return way.x != 0 ? way.x + 1 : way.y + 2; }
    std::size_t slot(Point pixel) const {
        return static_cast<std::size_t>(pixel.y - bounds_.y) * bounds_.width + pixel.x - bounds_.x;
    }
    Point corner_of(Point way) const { return {way.x * tile_.width, way.y * tile_.height}; }

    void measure(Point way) {
        const bool goes_back = way.x + way.y > 0;
        for_each_point(bounds_, [&](Point step) {
            const Point pixel =
                goes_back ? bounds_.origin() + bounds_.end() - Point{1, 1} - step : step;
            const Point next = pixel + way;
            if (is_solid(pixel) && bounds_.contains(next)) {
                const int at_edge = !is_solid(next) && faces(pixel, way) ? 0 : no_edge;
                pixels_[slot(pixel)].depths[side(way)] =
                    is_solid(next) ? depth(next, way) + 1 : at_edge;
            }
        });
    }

    /// Whether the edge beside that pixel faces that way, and is not a step of a slope that faces
    /// another.
    bool faces(Point pixel, Point way) const {
        const Point cell{floor_div(pixel.x, tile_.width), floor_div(pixel.y, tile_.height)};
        const Point inside = pixel - corner_of(cell);
        const CellShape shape = *outline_.at(cell);
        const bool is_side_of_cell =
            !rect_at({}, tile_).contains(inside + way) &&
            polygon_holds(polygon_of(shape, 1), middle_of_pixel(inside, tile_, to_real(way) / 2.0));
        const bool is_wall = shape.flips.has(Flip::diagonal) && shape.form != CellForm::slope;
        return is_side_of_cell || is_wall == (way.x != 0);
    }

    CellOutline outline_;
    Size tile_;
    Rect bounds_;
    std::vector<Pixel> pixels_;
};

/// Where a wall meets a floor or a ceiling from inside. `bit` is the direction of the open air.
struct InnerCorner {
    Point pixel;
    int bit = 0;
};

std::vector<InnerCorner> inner_corners(const EdgeDepths& depths) {
    std::vector<InnerCorner> corners;
    for_each_point(depths.bounds().grown(-1), [&](Point pixel) {
        for (int bit = 1; bit < 8; bit += 2) {
            const Point across{blob::neighbours[bit].x, 0};
            const Point upright{0, blob::neighbours[bit].y};
            if (depths.is_solid(pixel) && depths.depth(pixel + across, upright) == 0 &&
                depths.depth(pixel + upright, across) == 0) {
                corners.push_back({pixel, bit});
            }
        }
    });
    return corners;
}

/// Along one axis: moves `at` to the depth of the nearer edge, and returns the sides that are open.
int open_sides(int& at, int length, std::pair<int, int> depths, std::pair<int, int> bits) {
    const auto [before, after] = depths;
    if (std::min(before, after) >= length) {
        return 0;
    }
    at = before <= after ? before : length - 1 - after;
    if (before < length && after < length - before) {
        return bits.first | bits.second;
    }
    return before <= after ? bits.first : bits.second;
}

TilePixel trace_pixel(const EdgeDepths& depths, const std::vector<InnerCorner>& corners, Size tile,
                      Point pixel) {
    const int up = depths.depth(pixel, {0, -1});
    const int down = depths.depth(pixel, {0, 1});
    const int left = depths.depth(pixel, {-1, 0});
    const int right = depths.depth(pixel, {1, 0});
    TilePixel found{.at = pixel};
    const int open = open_sides(found.at.y, tile.height, {up, down}, {blob::north, blob::south}) |
                     open_sides(found.at.x, tile.width, {left, right}, {blob::west, blob::east});
    found.mask = blob::reduce(255 - open);
    double nearest = open != 0 ? std::min({up, down, left, right}) : no_edge;
    for (const InnerCorner& corner : corners) {
        const Point way = blob::neighbours[corner.bit];
        const Point depth{(corner.pixel.x - pixel.x) * way.x, (corner.pixel.y - pixel.y) * way.y};
        if (rect_at({}, tile).contains(depth) && length(to_real(depth)) < nearest) {
            nearest = length(to_real(depth));
            found = {255 - (1 << corner.bit),
                     {way.x < 0 ? depth.x : tile.width - 1 - depth.x,
                      way.y < 0 ? depth.y : tile.height - 1 - depth.y}};
        }
    }
    return found;
}

} // namespace

std::optional<CellShape> CellOutline::at(Point way) const {
    const int code = codes_[index(way)] - 1;
    if (code < 0) {
        return std::nullopt;
    }
    return CellShape{static_cast<CellForm>(code / 8), Flips::from_bits(code % 8)};
}

void CellOutline::set(Point way, CellShape shape) {
    codes_[index(way)] =
        static_cast<std::uint8_t>(1 + 8 * static_cast<int>(shape.form) + shape.flips.bits);
}

std::vector<std::optional<TilePixel>> trace_edges(const CellOutline& outline, Size tile) {
    const EdgeDepths depths(outline, tile);
    const std::vector<InnerCorner> corners = inner_corners(depths);
    std::vector<std::optional<TilePixel>> pixels;
    for_each_point(rect_at({}, tile), [&](Point pixel) {
        pixels.push_back(depths.is_solid(pixel)
                             ? std::optional(trace_pixel(depths, corners, tile, pixel))
                             : std::nullopt);
    });
    return pixels;
}

Image silhouette_of(CellShape shape, Size tile) {
    const Polygon polygon = polygon_of(shape, 1);
    Image image(tile);
    for_each_point(image.bounds(), [&](Point pixel) {
        image.at(pixel) = polygon_holds(polygon, middle_of_pixel(pixel, tile)) ? white : Color{};
    });
    return image;
}

} // namespace ghostline
