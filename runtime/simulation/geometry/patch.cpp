#include "geometry/patch.h"

#include "geometry/bearing.h"

namespace ghostline {
namespace {

template <class Test>
bool has_side(const Patch& patch, Test test) {
    Position from = patch.corners.back();
    return std::ranges::any_of(patch.corners,
                               [&](Position to) { return test(std::exchange(from, to), to); });
}

Point step_between(Position from, Position to) {
    const Position way = (to - from) / corner_unit;
    return {static_cast<int>(way.x), static_cast<int>(way.y)};
}

bool crosses(Position from, Position to, const Box& box) {
    const Box bounds = Box::between(from, to);
    if (!bounds.overlaps(box) || bounds.empty()) {
        return bounds.overlaps(box);
    }
    const Point step = step_between(from, to);
    const auto [higher, lower] = from.y < to.y ? std::pair(from, to) : std::pair(to, from);
    const auto y_nearest = [&](Position end, int side) {
        return y_on_line(from, step, std::clamp(end.x, box.x, box.right()), side);
    };
    return y_nearest(higher, -1) < box.bottom() && y_nearest(lower, 1) > box.y;
}

bool is_crossed(const Patch& patch, const Box& box) {
    return has_side(patch, [&](Position from, Position to) { return crosses(from, to, box); });
}

/// A point is inside if an odd number of sides lie above it.
bool contains(const Patch& patch, Position point) {
    bool is_inside = false;
    has_side(patch, [&](Position from, Position to) {
        const bool is_above = (from.x <= point.x) != (to.x <= point.x) &&
                              y_on_line(from, step_between(from, to), point.x, 1) <= point.y;
        is_inside = is_inside != is_above;
        return false;
    });
    return is_inside;
}

bool is_nearer_than(Position point, Position from, Position to, Length radius) {
    if (is_within(point - from, radius - 1)) {
        return true;
    }
    const Position way = (to - from) / corner_unit;
    const Position offset = (point - from) / corner_unit;
    const Length along = offset.x * way.x + offset.y * way.y;
    const Length squared = way.x * way.x + way.y * way.y;
    return along > 0 && along < squared &&
           std::abs(offset.x * way.y - offset.y * way.x) <
               radius / corner_unit * square_root(squared);
}

} // namespace

bool overlaps(const Patch& patch, const Box& box) {
    return patch.bounds.overlaps(box) && (is_crossed(patch, box) || contains(patch, box.centre()));
}

bool covers(const Patch& patch, const Box& box) {
    return patch.bounds.overlaps(box) && !is_crossed(patch, box) && contains(patch, box.centre());
}

bool capsule_touches(const Box& body, const Patch& hazard) {
    const Length radius = std::min(body.width, body.height) / 2;
    const Box spine = body.grown(-radius);
    const Box trunk = spine.width > 0 ? Box{spine.x, body.y, spine.width, body.height}
                                      : Box{body.x, spine.y, body.width, spine.height};
    return overlaps(hazard, trunk) ||
           (hazard.bounds.overlaps(body) && has_side(hazard, [&](Position from, Position to) {
                return is_nearer_than(spine.origin(), from, to, radius) ||
                       is_nearer_than(spine.end(), from, to, radius);
            }));
}

} // namespace ghostline
