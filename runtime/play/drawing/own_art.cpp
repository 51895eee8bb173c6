#include "drawing/own_art.h"

#include "drawing/clip_fitting.h"
#include "drawing/device_sheet.h"
#include "drawing/sprite_painter.h"
#include "image/compositor.h"

namespace ghostline {
namespace {

/// A slot for a thing at rest, and the one for when it is not. Where the two share a clip, the
/// first shows it standing still and in this shade.
struct RestingSlot {
    Slot resting;
    Slot active;
    Color shade = rgb(0x8c8c9b);
};

constexpr std::array resting_slots{
    RestingSlot{Slot::checkpoint, Slot::checkpoint_lit},
    RestingSlot{Slot::exit_closed, Slot::exit},
    RestingSlot{Slot::switch_off, Slot::switch_on},
    RestingSlot{Slot::spring, Slot::spring_throwing, white},
    RestingSlot{Slot::gauge, Slot::gauge_fill, rgb(0x50505f)},
    RestingSlot{Slot::refill_spent, Slot::refill, white.faded(0.25)},
    RestingSlot{Slot::lost_heart, Slot::heart, rgb(0x50505f).faded(0.7)},
};

const SpriteClip* clip_of_kind(const Sprites& sprites, Slot slot, const std::string& of) {
    const SpriteClip* clip = find_clip(sprites, {slot, of});
    return clip != nullptr || of.empty() ? clip : find_clip(sprites, {slot});
}

/// One that shows nothing stands in for no other.
const SpriteClip* stand_in_clip(const Sprites& sprites, const SlotKey& key) {
    for (const Slot slot : stand_ins_for(key.slot)) {
        if (const SpriteClip* clip = find_clip(sprites, {slot, key.of});
            clip != nullptr && !clip->images.empty()) {
            return clip;
        }
    }
    return nullptr;
}

/// Idle if there is one. A hero who is partly the built-in one would change bodies in mid-air.
const SpriteClip* any_hero_clip(const Sprites& sprites) {
    const SpriteClip* first = nullptr;
    for (const SpriteClip& clip : *sprites.clips) {
        if (is_hero_slot(clip.slot) && !clip.images.empty() &&
            (first == nullptr || clip.slot < first->slot)) {
            first = &clip;
        }
    }
    return first;
}

/// A frame of a clip, ready to be drawn.
struct ShownFrame {
    const SpriteClip& clip;
    ClipFrame frame;
    Color tint;
    double scale;
};

std::optional<ShownFrame> frame_to_show(const OwnArt& art, const SlotKey& key) {
    const SpriteClip* clip = clip_for(art.project, key);
    if (clip == nullptr) {
        return std::nullopt;
    }
    const ClipFrames frames(*art.project.images, *clip);
    Color tint = clip->is_tinted ? tinted(art.color, art.tint) : art.tint;
    // Art that keys of all colours share is painted, or the player could not tell them apart.
    const std::optional<KeyColor> key_color = value_named<KeyColor>(key.of);
    if (key_color && *key_color != KeyColor{} && clip->of.empty()) {
        tint = tinted(color_of(*key_color), tint);
    }
    int tick = art.tick;
    if (art.duration > 0) {
        const std::int64_t ticks = frames.ticks();
        tick = static_cast<int>(
            std::min(ticks - 1, tick * std::max<std::int64_t>(ticks, art.duration) / art.duration));
    }
    const auto pair = std::ranges::find(resting_slots, key.slot, &RestingSlot::resting);
    if (pair != resting_slots.end() && clip == clip_for(art.project, {pair->active, key.of})) {
        tint = tinted(tint, pair->shade);
        tick = clip->slot == key.slot && pair->shade == white ? tick : 0;
    }
    return ShownFrame{*clip, frames.at(tick), tint, clip->scale * art.scale};
}

void place_frame(DrawList& list, const ShownFrame& shown, Vec2 point, Flips flips) {
    if (shown.clip.faces == Direction::left) {
        const Flip across = flips.has(Flip::diagonal) ? Flip::y : Flip::x;
        flips.set(across, !flips.has(across));
    }
    const Rect from_pivot = rect_at(shown.clip.pivot * -1, shown.frame.source.size());
    const RectF scaled = RectF::between(to_real(from_pivot.origin()) * shown.scale,
                                        to_real(from_pivot.end()) * shown.scale);
    list.draw(shown.frame.picture, shown.frame.source, flipped(scaled, flips).moved(point), flips,
              shown.tint);
}

} // namespace

const SpriteClip* clip_for(const Project& project, const SlotKey& key) {
    static const SpriteClip nothing;
    const Sprites& sprites = project.sprites;
    if (sprites.clips->empty()) {
        return nullptr;
    }
    // One enemy's walk suits it better than the idle of all enemies.
    for (const SlotKey& each : {key, SlotKey{key.slot}}) {
        if (const SpriteClip* own = find_clip(sprites, each)) {
            return own;
        }
        if (const SpriteClip* stand_in = stand_in_clip(sprites, each)) {
            return stand_in;
        }
    }
    if (is_hero_slot(key.slot)) {
        return any_hero_clip(sprites);
    }
    const std::optional<Slot> trimmed = trimmed_slot(key.slot);
    return trimmed && clip_of_kind(sprites, *trimmed, key.of) != nullptr ? &nothing : nullptr;
}

double reach_of_own_art(const Project& project) {
    double reach = 0;
    for (const SpriteClip& clip : *project.sprites.clips) {
        const Point size = ClipFrames(*project.images, clip).at(0).source.extent();
        const Point beyond = size - clip.pivot;
        reach = std::max(reach, clip.scale * std::max({clip.pivot.x, clip.pivot.y, beyond.x,
                                                       beyond.y, size.x, size.y}));
    }
    return reach;
}

bool OwnArt::place(const SlotKey& key, Vec2 point, Flips flips) const {
    const std::optional<ShownFrame> shown = frame_to_show(*this, key);
    if (shown) {
        place_frame(list, *shown, point, flips);
    }
    return shown.has_value();
}

bool OwnArt::stencil(Painter& painter, const SlotKey& key, Vec2 point, Flips flips) const {
    std::optional<ShownFrame> shown = frame_to_show(*this, key);
    if (shown && shown->frame.picture) {
        shown->frame.picture = painter.remade.whitened(shown->frame.picture, shown->frame.source);
        shown->frame.source = shown->frame.picture->bounds();
        place_frame(list, *shown, point, flips);
    }
    return shown.has_value();
}

bool OwnArt::aim(Painter& painter, const SlotKey& key, Vec2 point, Vec2 direction) const {
    const std::optional<ShownFrame> shown = frame_to_show(*this, key);
    if (shown && shown->frame.picture) {
        constexpr std::array degrees_to_the_right{90.0, -90.0, 180.0, 0.0};
        const TurnedFrame turn = turned_frame(direction);
        const Picture picture = painter.remade.turned(
            shown->frame.picture, shown->frame.source, shown->clip.pivot,
            degrees_to_the_right[index_of(shown->clip.faces)] + turn.degrees());
        SpritePainter{list, picture, shown->tint}.centre(picture->bounds(), point, turn.flips,
                                                         shown->scale);
    }
    return shown.has_value();
}

bool OwnArt::fill(const SlotKey& key, const RectF& box, Flips turn) const {
    const std::optional<ShownFrame> shown = frame_to_show(*this, key);
    if (!shown || !shown->frame.picture) {
        return shown.has_value();
    }
    const FittedClip fitted{shown->clip, shown->frame, shown->scale, placing_of(key.slot)};
    if (shown->clip.fit == ClipFit::once) {
        place_frame(list, *shown, turned_anchor(fitted.placing, box, turn), turn);
    } else {
        draw_fitted_clip(list, fitted, box, turn, shown->tint);
    }
    return true;
}

bool OwnArt::fill_output(const SlotKey& key, Rect box) const {
    const double zoom = list.view().zoom;
    const Rect moved = box.moved(rounded(list.view().origin * zoom));
    OwnArt in_world = *this;
    in_world.scale /= zoom;
    return in_world.fill(
        key, RectF::between(to_real(moved.origin()) / zoom, to_real(moved.end()) / zoom));
}

void draw_icon(DrawList& list, const Project& project, const SlotKey& key, Rect room) {
    const std::optional<ShownFrame> shown = frame_to_show({list, project}, key);
    if (!shown) {
        if (const ClipFrame built_in = built_in_frame(project, key); built_in.picture) {
            list.add(built_in.picture, {room, built_in.source});
        }
        return;
    }
    const Picture& picture = shown->frame.picture;
    if (const Rect part = picture ? visible_part(*picture, shown->frame.source) : Rect{};
        !part.empty()) {
        const double exact =
            std::min(1.0 * room.width / part.width, 1.0 * room.height / part.height);
        const Point size =
            rounded(to_real(part.extent()) * (exact >= 1 ? std::floor(exact + 0.4) : exact));
        const Point corner = room.centre() - size / 2;
        list.add(picture, {Rect::between(corner, corner + size), part, {}, shown->tint});
    }
}

} // namespace ghostline
