#include "canvas/pins.h"

#include "geometry/fixed.h"
#include "widgets/context.h"
#include "widgets/ink.h"

namespace ghostline {

void Pins::add(Vec2 world, std::string_view words, Color color, float ring_radius) {
    if (const Vec2 at = canvas_.to_window(world); canvas_.rect.contains(at)) {
        pins_.push_back({at, std::string(words), color, px(ring_radius)});
    }
}

void Pins::draw() const {
    std::vector<RectF> taken;
    for (const Pin& pin : pins_) {
        if (pin.radius > 0) {
            ink::ring(pin.at, pin.radius, pin.color, px(2));
            taken.push_back(RectF::between(pin.at, pin.at).grown(pin.radius));
        }
    }
    const std::size_t first_label = taken.size();
    for (const Pin& pin : pins_) {
        const Vec2 half = ink::measure(pin.words, fonts().small) / 2.0 + Vec2{px(10), px(5)};
        const double lift = pin.at.y - canvas_.rect.y > px(140) ? -px(26) : px(26);
        Vec2 centre = pin.at + Vec2{0, 1.3 * lift};
        centre.x =
            std::max(canvas_.rect.x + half.x, std::min(centre.x, canvas_.rect.right() - half.x));
        const auto box = [&] { return RectF::between(centre - half, centre + half); };
        while (
            std::ranges::any_of(taken, [&](const RectF& each) { return each.overlaps(box()); })) {
            centre.y += lift;
        }
        taken.push_back(box());
        ink::line({pin.at.x, pin.at.y + sign(lift) * pin.radius},
                  {pin.at.x, centre.y - sign(lift) * half.y}, pin.color.faded(0.7));
    }
    // Last, so that no line crosses one.
    for (std::size_t index = 0; index < pins_.size(); ++index) {
        ink::callout(taken[first_label + index].centre(), pins_[index].words, pins_[index].color);
    }
}

} // namespace ghostline
