#include "drawing/sprite_painter.h"

#include <numbers>

namespace ghostline {

TurnedFrame turned_frame(Vec2 direction) {
    // The tangents of the angles half way between one frame and the next.
    constexpr std::array slopes{0.0985, 0.3033, 0.5345, 0.8207};
    const double across = std::abs(direction.x);
    const double down = std::abs(direction.y);
    TurnedFrame frame;
    for (const double slope : slopes) {
        frame.index += std::min(across, down) > slope * std::max(across, down) ? 1 : 0;
    }
    frame.flips.set(Flip::diagonal, down > across);
    frame.flips.set(Flip::x, direction.x < 0);
    frame.flips.set(Flip::y, direction.y < 0);
    return frame;
}

Vec2 direction_at(double degrees) {
    const double radians = degrees * std::numbers::pi / 180;
    return {std::cos(radians), std::sin(radians)};
}

void SpritePainter::centre(Rect sprite, Vec2 middle, Flips flips, double scale) const {
    const Vec2 half = to_real(sprite.extent()) * (scale / 2);
    list.draw(sheet, sprite, RectF::between(middle - half, middle + half), flips, tint);
}

void SpritePainter::stand(Rect sprite, Vec2 foot) const {
    centre(sprite, foot - Vec2{0, sprite.height / 2.0});
}

void SpritePainter::point(const sprites::Animation& turns, Vec2 middle, Vec2 direction,
                          double scale) const {
    const TurnedFrame frame = turned_frame(direction);
    centre(turns.frame(frame.index), middle, frame.flips, scale);
}

void SpritePainter::tile(Rect sprite, const RectF& area, Flips flips) const {
    const bool swapped = flips.has(Flip::diagonal);
    const Vec2 pitch =
        swapped ? to_real(Point{sprite.height, sprite.width}) : to_real(sprite.extent());
    const RectF shown = area.clipped(list.view().visible());
    if (shown.empty()) {
        return;
    }
    const auto copy_at = [&](Vec2 at) {
        return floored({(at.x - area.x) / pitch.x, (at.y - area.y) / pitch.y});
    };
    for_each_point(Rect::between(copy_at(shown.origin()), copy_at(shown.end()) + Point{1, 1}),
                   [&](Point copy) {
                       const RectF part = RectF{area.x + copy.x * pitch.x,
                                                area.y + copy.y * pitch.y, pitch.x, pitch.y}
                                              .clipped(area);
                       const Point size = rounded(part.extent());
                       list.draw(sheet,
                                 rect_at(sprite.origin(),
                                         swapped ? Size{size.y, size.x} : Size{size.x, size.y}),
                                 part, flips, tint);
                   });
}

void SpritePainter::nine_slice(Rect sprite, const RectF& area) const {
    struct Band {
        int from;
        int length;
        double start;
        double extent;
    };
    const auto bands = [](int from, int length, double start, double extent) {
        const int cap = length < 3 * sprites::slice
                            ? 0
                            : std::min(sprites::slice, static_cast<int>(extent / 2));
        const int skip = length < 3 * sprites::slice ? 0 : sprites::slice;
        return std::array{Band{from, cap, start, 1.0 * cap},
                          Band{from + skip, sprites::slice, start + cap, extent - 2 * cap},
                          Band{from + length - cap, cap, start + extent - cap, 1.0 * cap}};
    };
    for (const Band row : bands(sprite.y, sprite.height, area.y, area.height)) {
        for (const Band column : bands(sprite.x, sprite.width, area.x, area.width)) {
            tile({column.from, row.from, column.length, row.length},
                 {column.start, row.start, column.extent, row.extent});
        }
    }
}

void draw_outline(DrawList& list, const RectF& world, Color color) {
    const Rect box = list.to_output(world);
    for (const Rect edge :
         {Rect{box.x, box.y, box.width, 1}, Rect{box.x, box.bottom() - 1, box.width, 1},
          Rect{box.x, box.y, 1, box.height}, Rect{box.right() - 1, box.y, 1, box.height}}) {
        list.add(nullptr, {.target = edge, .tint = color});
    }
}

} // namespace ghostline
