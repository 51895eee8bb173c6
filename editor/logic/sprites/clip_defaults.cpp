#include "sprites/clip_defaults.h"

#include "drawing/slot_table.h"
#include "sprites/slot_list.h"

namespace ghostline {
namespace {

/// What is anchored: the first frame of a character, whose other frames reach about.
Rect anchored_part(const ClipFrames& frames, Placing placing) {
    const ClipFrame first = frames.frame(0);
    const Rect all = visible_part(frames);
    const Rect own = visible_part(*first.picture, first.source).moved(first.source.origin() * -1);
    if (all.empty()) {
        return rect_at({}, first.source.size());
    }
    return placing == Placing::stands && !own.empty() ? Rect{own.x, all.y, own.width, all.height}
                                                      : all;
}

/// Artists centre a body in its frame, and a sword or a scarf that sticks out should not move it.
Point pivot_for(const ClipFrames& frames, Placing placing) {
    const Rect part = anchored_part(frames, placing);
    const int middle = frames.frame(0).source.width / 2;
    Point pivot = floored(anchor_of(placing, to_real(part)));
    pivot.x = 5 * std::abs(pivot.x - middle) <= part.width ? middle : pivot.x;
    return pivot;
}

/// Pixel art keeps its size unless it is far too large or too small, and then changes by whole
/// steps.
double scale_for(const Project& project, const SlotKey& key, const ClipFrames& frames) {
    constexpr double largest_ratio = 1.8;
    constexpr double smallest_ratio = 0.5;
    constexpr int smallest_effect = 16;
    const Placing placing = placing_of(key.slot);
    const Rect part = anchored_part(frames, placing);
    const Size usual = usual_size(project, key);
    const bool is_character = is_hero_slot(key.slot) || is_enemy_slot(key.slot);
    const bool is_effect = key.slot >= Slot::dust && key.slot <= Slot::blast;
    double ratio = 1.0 * std::max(part.width, part.height) /
                   std::max({usual.width, usual.height, is_effect ? smallest_effect : 1});
    if (placing == Placing::tops || placing == Placing::crosses) {
        ratio = part.height / (1.5 * usual.height);
    } else if (key.slot == Slot::solid_platform || key.slot == Slot::reactive_solid_platform) {
        // Three tiles of the usual size are twice the built-in art.
        ratio /= 1.5;
    } else if (is_character || key.slot == Slot::sign || key.slot >= Slot::hud_panel) {
        ratio = 1.0 * part.height / usual.height;
    }
    if (ratio > largest_ratio) {
        return std::max(0.01, 1 / std::round(ratio));
    }
    return is_character && ratio < smallest_ratio ? std::min(16.0, std::floor(1 / ratio)) : 1;
}

std::string letters_for(const Image& sheet, Size cell) {
    constexpr int enough_for_ascii = 90;
    int inked = 0;
    for_each_point(
        {0, 0, sheet.size().width / cell.width, sheet.size().height / cell.height}, [&](Point at) {
            inked +=
                visible_part(sheet, rect_at({at.x * cell.width, at.y * cell.height}, cell)).empty()
                    ? 0
                    : 1;
        });
    if (inked < enough_for_ascii) {
        return "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,:?!()+-";
    }
    std::string ascii;
    for (char letter = '!'; letter <= '~'; ++letter) {
        ascii += letter;
    }
    return ascii;
}

/// The same for all the slots of one subject.
Slot first_of_subject(Slot slot) {
    using enum Slot;
    if (is_hero_slot(slot) || is_enemy_slot(slot)) {
        return is_hero_slot(slot) ? hero_idle : enemy_idle;
    }
    constexpr std::array seconds{ship_banking, checkpoint_lit, exit_closed, spring_throwing,
                                 refill_spent, switch_on,      lost_heart};
    return std::ranges::count(seconds, slot) > 0 ? slot_after(slot, -1) : slot;
}

} // namespace

bool are_one_subject(const SlotKey& first, const SlotKey& second) {
    return first_of_subject(first.slot) == first_of_subject(second.slot) && first.of == second.of;
}

void refit_frames(const Images& images, SpriteClip& clip) {
    const ClipFrames frames(images, clip);
    const Placing placing = placing_of(clip.slot);
    if (frames.count() == 0 || placing == Placing::writes) {
        return;
    }
    const Point pivot = pivot_for(frames, placing);
    clip.pivot = {std::min(pivot.x, limits::sprite_pixels),
                  std::min(pivot.y, limits::sprite_pixels)};
    if (fills_a_box(placing)) {
        const bool has_ends = clip.slot != Slot::laser && clip.slot != Slot::gate;
        clip.crop =
            visible_part(frames).clipped({0, 0, limits::sprite_pixels, limits::sprite_pixels});
        clip.near_border = has_ends ? Point{clip.crop.width / 3,
                                            placing == Placing::covers ? clip.crop.height / 3 : 0}
                                    : Point{};
        clip.far_border = clip.near_border;
    }
}

void refit_resized_frames(const Project& project, SpriteClip& clip) {
    refit_frames(*project.images, clip);
    if (clip.slot != Slot::font) {
        clip.scale = scale_for(project, clip.key(), {*project.images, clip});
    } else if (clip.letters.empty()) {
        clip.letters = letters_for(*picture_of(project, clip.images.front()), clip.frame.size());
    }
}

SpriteClip fitted_to_slot(const Project& project, const Images& images, const SpriteClip& frames,
                          const SlotKey& key) {
    SpriteClip clip = frames;
    clip.slot = key.slot;
    clip.of = key.of;
    if (key.slot == Slot::font) {
        const ImageFile& file = *images.at(clip.images.front());
        clip.letters = file.is_font || clip.frame.empty()
                           ? ""
                           : letters_for(*file.picture(), clip.frame.size());
        return clip;
    }
    clip.fit = usual_fit(key.slot);
    refit_frames(images, clip);
    const ClipFrames own(images, clip);
    clip.scale = scale_for(project, key, own);
    const auto model = std::ranges::find_if(*project.sprites.clips, [&](const SpriteClip& other) {
        return other.key() != key && are_one_subject(other.key(), key) && !other.images.empty() &&
               other.slot != Slot::hero_wall_slide;
    });
    if (model != project.sprites.clips->end()) {
        const bool is_same_size = ClipFrames(*project.images, *model).frame(0).source.size() ==
                                  own.frame(0).source.size();
        clip.pivot = is_same_size ? model->pivot : clip.pivot;
        clip.scale = model->scale;
        clip.faces = model->faces;
    }
    // Artists draw it facing the wall, and the hero looks away from that.
    if (key.slot == Slot::hero_wall_slide) {
        clip.faces = clip.faces == Direction::left ? Direction::right : Direction::left;
    }
    return clip;
}

} // namespace ghostline
