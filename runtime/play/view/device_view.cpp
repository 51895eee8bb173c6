#include "view/device_view.h"

#include "base/hash.h"
#include "drawing/device_sheet.h"
#include "drawing/fight_sheet.h"
#include "view/fight_view.h"

namespace ghostline {
namespace {

/// It glints now and then.
Rect glinting(const sprites::Animation& glint, int tick, int period) {
    const int moment = tick % period;
    return glint.once(moment < glint.ticks() ? moment : 0);
}

/// A slot, or else `sprite`, along the two short sides of the box, facing inwards.
void cap_both_ends(const OwnArt& own, Slot slot, const Picture& sheet, Rect sprite,
                   const RectF& box, double depth, bool mirrors) {
    const bool is_upright = box.height >= box.width;
    const Flips turn = is_upright ? Flips{} : Flips{Flip::diagonal};
    const RectF near{box.x, box.y, is_upright ? box.width : depth, is_upright ? depth : box.height};
    const auto cap = [&](const RectF& place, Flips flips) {
        if (!own.fill({slot}, place, flips)) {
            SpritePainter{own.list, sheet, own.tint}.tile(sprite, place, flips);
        }
    };
    cap(near, turn);
    cap(near.moved(box.extent() - near.extent()),
        mirrors ? turn | Flips{is_upright ? Flip::y : Flip::x} : turn);
}

/// Which way a sprite that points right is turned.
Flips blown_towards(Direction direction) {
    return std::array<Flips, 4>{
        {{Flip::diagonal, Flip::y}, {Flip::diagonal}, {Flip::x}, {}}}[index_of(direction)];
}

/// One gust to each square of a grid that moves with the wind.
void draw_gusts(DrawList& list, const RectF& box, const Wind& wind, int tick, Color tint) {
    constexpr int pitch = 24;
    const Vec2 way = to_real(step_towards(wind.direction));
    const Vec2 origin = box.origin() + way * std::floor(wind.speed * to_seconds(tick));
    const Vec2 size = way.x != 0 ? Vec2{16, 3} : Vec2{3, 16};
    const RectF seen = box.clipped(list.view().visible());
    if (seen.empty()) {
        return;
    }
    for_each_point(
        cover(enclosing(seen.moved(origin * -1.0)).grown(pitch), pitch), [&](Point square) {
            const std::uint64_t chance = hash_of(square.x, square.y);
            const Vec2 at =
                origin + to_real(square * pitch + Point{static_cast<int>(chance % pitch),
                                                        static_cast<int>((chance >> 16) % pitch)});
            const RectF gust = RectF::between(at, at + size);
            const Vec2 inside = gust.clipped(box).extent();
            // It fades as it crosses the edge.
            const double share = std::max(0.0, 2 * inside.x * inside.y / (size.x * size.y) - 1);
            if (share > 0) {
                list.draw(device_sheet(), sprites::gust, gust, blown_towards(wind.direction),
                          tint.faded(0.8 * share));
            }
        });
}

} // namespace

void DevicePass::draw(const Spring& spring) const {
    constexpr double side = sprites::resting_spring.width;
    const int since = condition.set_off_for.value_or(sprites::throwing_spring.ticks());
    const SpriteClip* throwing = clip_for(project, {Slot::spring_throwing});
    if (throwing != nullptr) {
        const bool throws =
            condition.set_off_for && since < ClipFrames(*project.images, *throwing).ticks();
        OwnArt{list, project, throws ? since : tick, faded()}.fill(
            {throws ? Slot::spring_throwing : Slot::spring}, box, turned_towards(spring.direction));
        return;
    }
    const Rect sprite = since < sprites::throwing_spring.ticks()
                            ? sprites::throwing_spring.once(since)
                            : sprites::resting_spring;
    const Vec2 way = to_real(step_towards(spring.direction));
    const bool is_level = way.x == 0;
    const double breadth = is_level ? box.width : box.height;
    const double depth = is_level ? box.height : box.width;
    const Vec2 middle = box.centre() + way * ((side - depth) / 2);
    const Vec2 half = (is_level ? Vec2{side * std::max(1.0, std::round(breadth / side)), side}
                                : Vec2{side, side * std::max(1.0, std::round(breadth / side))}) /
                      2.0;
    device_sprites(list, faded())
        .tile(sprite, RectF::between(middle - half, middle + half),
              turned_towards(spring.direction));
}

void DevicePass::draw(const Refill& refill) const {
    if (condition.set_off_for && *condition.set_off_for < refill.return_ticks) {
        if (!own(tint).place({Slot::refill_spent}, box.centre())) {
            device_sprites(list, tint).centre(sprites::spent_refill, box.centre());
        }
    } else if (!own(faded()).place({Slot::refill}, box.centre())) {
        device_sprites(list, faded())
            .centre(glinting(sprites::refill, tick, 90), box.centre() + bob_at(tick));
    }
}

void DevicePass::draw(const Key& key) const {
    if (!own(faded()).place({Slot::key, std::string(name_of(key.color))}, box.centre())) {
        device_sprites(list, faded())
            .centre(glinting(sprites::key(key.color), tick, 90), box.centre() + bob_at(tick));
    }
}

void DevicePass::draw(const KeyLock& lock) const {
    const std::string color(name_of(lock.color));
    if (!own(tint).fill({Slot::lock, color}, box)) {
        device_sprites(list, tint).nine_slice(sprites::lock_wall(lock.color), box);
    }
    centre({Slot::keyhole, color}, box.centre(), tint);
}

void DevicePass::draw(const Wind& wind) const {
    if (OwnArt{list, project, condition.is_away ? 0 : tick, faded()}.fill(
            {Slot::wind}, box, blown_towards(wind.direction))) {
        return;
    }
    const Color air = rgb(0xbfdde6).faded(faded().alpha / 255.0);
    list.fill(box, air.faded(0.07));
    draw_gusts(list, box, wind, condition.is_away ? 0 : tick, air);
    device_sprites(list, air.faded(0.5))
        .centre(sprites::wind_arrow, box.centre(), blown_towards(wind.direction));
}

void DevicePass::draw(const Teleporter& teleporter) const {
    const double strength = faded().alpha / 255.0 * (teleporter.sends ? 1 : 0.4);
    const Flips turn = box.height >= box.width ? Flips{} : Flips{Flip::diagonal};
    const Color color = color_of_name(teleporter.pair);
    const int moment = teleporter.sends ? tick : 0;
    if (!OwnArt{list, project, moment, white.faded(strength), color}.fill({Slot::teleporter}, box,
                                                                          turn)) {
        device_sprites(list, color.faded(strength))
            .tile(sprites::teleporter_field.looped(moment), box, turn);
    }
    cap_both_ends(own(tint), Slot::teleporter_end, device_sheet(), sprites::teleporter_end, box,
                  sprites::teleporter_end.height, true);
}

void DevicePass::draw(const Lever& lever) const {
    const Vec2 middle = box.centre();
    const SlotKey key{condition.is_on ? Slot::switch_on : Slot::switch_off,
                      std::string(name_of(lever.yields_to))};
    centre(key, middle, faded());
    if (lever.mode != SwitchMode::once) {
        centre({lever.mode == SwitchMode::timed ? Slot::timed_badge : Slot::toggle_badge},
               middle + Vec2{7, -6}, faded());
    }
    if (condition.on_for_another) {
        const double left = std::min(1.0, 1.0 * *condition.on_for_another / lever.on_ticks);
        const RectF bar{middle.x - 8, middle.y - 14, 16, 2};
        list.fill(bar.grown(1), rgb(0x090816));
        list.fill({bar.x, bar.y, std::ceil(bar.width * left), bar.height}, rgb(0xb4ffe6));
    }
}

void DevicePass::draw(const Breakable& block) const {
    const SlotKey key{Slot::breakable, std::string(name_of(block.yields_to))};
    if (!own(tint).fill(key, box)) {
        const ClipFrame built_in = built_in_frame(project, key);
        SpritePainter{list, built_in.picture, tint}.tile(built_in.source, box);
    }
}

void DevicePass::draw_gate() const {
    constexpr int opening_ticks = 10;
    const std::optional<int> open_for = condition.open_for;
    const int span = rounded(std::max(box.width, box.height));
    const Flips turn = box.height >= box.width ? Flips{} : Flips{Flip::diagonal};
    if (!open_for || condition.is_due) {
        if (!own(faded()).fill({Slot::gate}, box, turn)) {
            fight_sprites(list, faded()).tile(sprites::gate_bars, box, turn);
        }
    } else if (*open_for < opening_ticks) {
        const int left = span * (opening_ticks - *open_for) / opening_ticks / 2;
        cap_both_ends(own(tint), Slot::gate, fight_sheet(), sprites::gate_bars, box, left, false);
    }
    const Rect end = open_for ? sprites::open_gate_end : sprites::shut_gate_end;
    cap_both_ends(own(tint), Slot::gate_end, fight_sheet(), end, box, std::min(end.height, span),
                  true);
}

void DevicePass::draw_padlock(const Lock& lock) const {
    centre({lock.until == Until::signal ? Slot::padlock : Slot::fight_lock}, box.centre(), tint);
}

void DevicePass::draw_swap_block(bool is_second) const {
    if (own(faded()).fill({is_second ? Slot::second_swap_block : Slot::swap_block}, box)) {
        return;
    }
    if (condition.is_away) {
        device_sprites(list, tint).nine_slice(sprites::swap_block(is_second, false), box);
    }
    if (!condition.is_away || condition.is_due) {
        device_sprites(list, faded()).nine_slice(sprites::swap_block(is_second, true), box);
    }
}

void DevicePass::centre(const SlotKey& key, Vec2 middle, Color shade) const {
    if (!own(shade).place(key, middle)) {
        const ClipFrame built_in = built_in_frame(project, key, tick);
        SpritePainter{list, built_in.picture, shade}.centre(built_in.source, middle);
    }
}

Color color_of_name(std::string_view name) {
    constexpr std::array colors{rgb(0xa89cf2), rgb(0xffc844), rgb(0x56b4e9), rgb(0xff8fa6),
                                rgb(0xb4ffe6)};
    std::size_t sum = 0;
    for (const char letter : name) {
        sum += static_cast<unsigned char>(letter);
    }
    return colors[sum % colors.size()];
}

Vec2 bob_at(int tick) {
    constexpr std::array bob{0, -1, -1, 0, 1, 1};
    return {0, 1.0 * bob[tick / 10 % bob.size()]};
}

void draw_pickup(DrawList& list, const Project& project, PickupKind kind, Vec2 middle, int tick,
                 Color tint) {
    if (!OwnArt{list, project, tick, tint}.place({slot_after(Slot::health_pickup, kind)}, middle)) {
        const sprites::Animation glint = sprites::pickup(kind);
        fight_sprites(list, tint).centre(glinting(glint, tick, 2 * glint.ticks()), middle);
    }
}

} // namespace ghostline
