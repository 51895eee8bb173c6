#include "canvas/pins.h"

#include "stage/fixed.h"
#include "widgets/ink.h"

namespace ghostline {

void Pins::add(Vec2 world, std::string_view words, Color color, float ring_radius) {
    const Vec2 at = canvas_.to_window(world);
    if (!canvas_.rect.contains(at)) {
        return;
    }
    const Vec2 half = ink::measure(words, kit().small) / 2.0 + Vec2{px(10), px(5)};
    const double lift = at.y - canvas_.rect.y > px(140) ? -px(26) : px(26);
    Vec2 centre = at + Vec2{0, 1.3 * lift};
    centre.x = std::max(canvas_.rect.x + half.x, std::min(centre.x, canvas_.rect.right() - half.x));
    const auto box = [&] { return RectF::between(centre - half, centre + half); };
    while (std::ranges::any_of(taken_, [&](const RectF& other) { return other.overlaps(box()); })) {
        centre.y += lift;
    }
    taken_.push_back(box());
    if (ring_radius > 0) {
        ink::ring(at, px(ring_radius), color, px(2));
    }
    ink::line({at.x, at.y + sign(lift) * px(ring_radius)}, {at.x, centre.y - sign(lift) * half.y},
              color.faded(0.7));
    ink::callout(centre, words, color);
}

} // namespace ghostline
