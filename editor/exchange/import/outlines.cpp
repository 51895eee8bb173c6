#include "import/outlines.h"

#include <numbers>

namespace ghostline {
namespace {

/// Without repeats, and with a polygon that has no inside as the line that it is.
DraftShape tidied(DraftShape shape) {
    shape = transformed(std::move(shape), [](Vec2 point) {
        const auto within = [](double each) {
            return std::clamp<double>(each, -coordinate_limit, coordinate_limit);
        };
        return Vec2{within(point.x), within(point.y)};
    });
    Polygon& points = shape.points;
    points.erase(std::unique(points.begin(), points.end()), points.end());
    if (shape.is_closed && points.size() > 1 && points.front() == points.back()) {
        points.pop_back();
    }
    shape.is_closed = shape.is_closed && points.size() > 2;
    return shape;
}

/// To the 256th of a pixel that the game uses, which keeps a project's files short.
Vec2 offset_from(Point position, Vec2 point) {
    const Vec2 steps = (point - to_real(position)) * 256.0;
    return Vec2{std::round(steps.x), std::round(steps.y)} / 256.0;
}

std::vector<PlacedShape> lines_along(DraftShape shape, Surface surface) {
    constexpr double longest = limits::shape_pixels / 2.0;
    if (shape.is_closed) {
        shape.points.push_back(shape.points.front());
    }
    std::vector<PlacedShape> lines;
    Vec2 last = shape.points.front();
    const auto extend_to = [&](Vec2 point) {
        if (lines.empty() || lines.back().shape.points.size() == limits::shape_points ||
            length(point - to_real(lines.back().position)) > longest) {
            lines.push_back(
                {rounded(last),
                 {{offset_from(rounded(last), last)}, false, surface.collision, surface.finish}});
        }
        lines.back().shape.points.push_back(offset_from(lines.back().position, point));
        last = point;
    };
    for (const Vec2 point : std::span(shape.points).subspan(1)) {
        const Vec2 from = last;
        const int steps = 1 + static_cast<int>(length(point - from) / longest);
        for (int step = 1; step <= steps; ++step) {
            extend_to(from + (point - from) * step / steps);
        }
    }
    return lines;
}

} // namespace

RectF bounds_of(const DraftShape& shape) {
    return bounds_of(shape.points);
}

DraftShape outline_of(const RectF& rect) {
    return {{rect.origin(), {rect.right(), rect.y}, rect.end(), {rect.x, rect.bottom()}}};
}

DraftShape round_outline(const RectF& box, bool is_capsule) {
    constexpr int corners = 24;
    const double shorter = std::min(box.width, box.height);
    const Vec2 radius = (is_capsule ? Vec2{shorter, shorter} : box.extent()) / 2;
    const Vec2 straight = box.extent() / 2 - radius;
    DraftShape outline;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / corners;
        const Vec2 way{std::cos(angle), std::sin(angle)};
        outline.points.push_back(box.centre() +
                                 Vec2{radius.x * way.x + std::copysign(straight.x, way.x),
                                      radius.y * way.y + std::copysign(straight.y, way.y)});
    }
    return outline;
}

bool is_box(const DraftShape& shape) {
    if (!shape.is_closed || shape.points.size() != 4) {
        return false;
    }
    Vec2 from = shape.points.back();
    return std::ranges::all_of(shape.points, [&](Vec2 to) {
        const Vec2 way = to - std::exchange(from, to);
        return std::min(std::abs(way.x), std::abs(way.y)) < 0.01;
    });
}

DraftShape snapped_to_tile(const DraftShape& shape, Size tile) {
    const auto snapped = [](double at, int side) {
        const double nearest = std::round(2 * at / side) * side / 2;
        return std::abs(at - nearest) < std::max(std::min(1.0, side / 16.0), side / 32.0) ? nearest
                                                                                          : at;
    };
    const DraftShape result = transformed(shape, [&](Vec2 point) {
        return Vec2{snapped(point.x, tile.width), snapped(point.y, tile.height)};
    });
    return shape.is_closed && bounds_of(result).empty() ? shape : result;
}

std::vector<PlacedShape> free_shapes(const DraftShape& shape, Surface surface) {
    const DraftShape tidy = tidied(shape);
    const RectF box = bounds_of(tidy);
    if (tidy.points.size() < 2) {
        return {};
    }
    if (tidy.points.size() > limits::shape_points ||
        std::max(box.width, box.height) >= limits::shape_pixels) {
        return lines_along(tidy, surface);
    }
    const Point position = rounded(box.origin());
    const DraftShape local = transformed(tidy, [&](Vec2 at) { return offset_from(position, at); });
    return {{position, {local.points, local.is_closed, surface.collision, surface.finish}}};
}

} // namespace ghostline
