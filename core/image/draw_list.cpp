#include "image/draw_list.h"

namespace ghostline {

Rect DrawList::to_output(const RectF& world) const {
    // Rounding the origin apart from the quad keeps every quad the same size while the view pans.
    const Point origin = rounded(view_.origin * view_.zoom);
    return Rect::between(rounded(world.origin() * view_.zoom) - origin,
                         rounded(world.end() * view_.zoom) - origin);
}

void DrawList::draw(const Picture& picture, Rect source, const RectF& world, Flips flips,
                    Color tint) {
    if (picture) {
        add(picture, {to_output(world), source, flips, tint});
    }
}

void DrawList::fill(const RectF& world, Color color) {
    add(nullptr, {.target = to_output(world).clipped(rect_at({}, view_.size)), .tint = color});
}

void DrawList::add(const Picture& picture, const Quad& quad) {
    if (quad.target.clipped(rect_at({}, view_.size)).empty() || quad.tint.alpha == 0) {
        return;
    }
    if (picture && (quad.source.empty() || quad.source.clipped(picture->bounds()) != quad.source)) {
        return;
    }
    if (batches_.empty() || batches_.back().picture != picture) {
        batches_.push_back({picture});
    }
    ++batches_.back().count;
    quads_.push_back(quad);
}

} // namespace ghostline
