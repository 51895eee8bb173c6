#include "view/device_view.h"

#include "view/fight_sheet.h"
#include "view/fight_view.h"

namespace ghostline {

void draw_gate(DrawList& list, const RectF& box, const Lock& lock, std::optional<int> open_for,
               Color tint) {
    constexpr int opening_ticks = 10;
    const SpritePainter drawing = fight_sprites(list, tint);
    const bool is_upright = box.height >= box.width;
    const Flips turn = is_upright ? Flips{} : Flips{Flip::diagonal};
    const auto at_both_ends = [&](Rect sprite, double depth, Flips far_flips) {
        const RectF near{box.x, box.y, is_upright ? box.width : depth,
                         is_upright ? depth : box.height};
        drawing.tile(sprite, near, turn);
        drawing.tile(sprite, near.moved(box.extent() - near.extent()), turn | far_flips);
    };
    const bool shut = is_shut(lock, open_for);
    const int span = rounded(std::max(box.width, box.height));
    if (shut) {
        drawing.tile(sprites::gate_bars, box, turn);
    } else if (open_for && *open_for < opening_ticks) {
        const int left = span * (opening_ticks - *open_for) / opening_ticks / 2;
        at_both_ends(sprites::gate_bars, left, {});
    }
    const Rect end = shut ? sprites::shut_gate_end : sprites::open_gate_end;
    at_both_ends(end, std::min(end.height, span), {is_upright ? Flip::y : Flip::x});
}

void draw_padlock(DrawList& list, Vec2 middle, const Lock& lock, Color tint) {
    fight_sprites(list, tint)
        .centre(lock.until == Until::signal ? sprites::padlock : sprites::skull, middle);
}

Vec2 bob_at(int tick) {
    constexpr std::array bob{0, -1, -1, 0, 1, 1};
    return {0, 1.0 * bob[tick / 10 % bob.size()]};
}

void draw_pickup(DrawList& list, PickupKind kind, Vec2 middle, int tick, Color tint) {
    // It glints now and then.
    const sprites::Animation glint = sprites::pickup(kind);
    const int moment = tick % (2 * glint.ticks());
    fight_sprites(list, tint).centre(glint.once(moment < glint.ticks() ? moment : 0), middle);
}

} // namespace ghostline
