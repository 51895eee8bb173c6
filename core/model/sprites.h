// What the game is drawn with: the built-in sheets, and the user's clips that take their place.
#pragma once

#include "base/shared.h"
#include "image/image.h"
#include "model/device_kinds.h"
#include "model/limits.h"
#include "model/sprite_slot.h"
#include "model/tileset.h"

#include <vector>

namespace ghostline {

/// How a clip covers a thing that can be resized.
enum class ClipFit : std::uint8_t {
    /// One copy, with its pivot on the thing.
    once,
    /// Whole copies, as many as fit.
    copies,
    /// The borders stay, and what is between them repeats.
    nine_slice,
    stretch,
};

constexpr auto names_of(ClipFit) {
    return names("once", "copies", "nine_slice", "stretch");
}

/// The user's art for one slot. model/clip_frames.h works out its frames.
struct SpriteClip {
    Slot slot = Slot::hero_idle;
    std::string of;
    /// One file, or one for each frame. With none, the slot shows nothing.
    std::vector<ProjectPath> images;
    /// Of an Aseprite file. Without one, all of the file's frames are played.
    std::string tag;
    /// The first frame's place on the image. Empty for the whole image.
    Rect frame;
    /// They run to the right, and on into the next row. 0 is all up to the image's right edge.
    int frames = 0;
    /// 0 is the Aseprite file's own times, or else `usual_frame_ticks`.
    int frame_ticks = 0;
    bool plays_once = false;
    /// The point of a frame that lies on the thing's feet, or on its middle.
    Point pivot;
    double scale = 1;
    Direction faces = Direction::right;
    bool is_tinted = false;
    ClipFit fit = ClipFit::once;
    /// The part of a frame that any fit but `once` uses. Empty for all of it.
    Rect crop;
    Point near_border;
    Point far_border;
    /// Of a font's sheet: the letter in each cell that is not blank.
    std::string letters;

    static constexpr int usual_frame_ticks = 5;

    bool operator==(const SpriteClip&) const = default;
    SlotKey key() const { return {slot, of}; }
    static constexpr auto fields() {
        using T = SpriteClip;
        return FieldTable{
            field(&T::slot, "slot").required(),
            field(&T::of, "of"),
            field(&T::images, "images").required(),
            field(&T::tag, "tag"),
            field(&T::frame, "frame").range(0, Image::largest_side),
            field(&T::frames, "frames").range(0, limits::clip_frames),
            field(&T::frame_ticks, "frame_ticks").range(0, limits::frame_ticks),
            field(&T::plays_once, "once"),
            field(&T::pivot, "pivot").range(-limits::sprite_pixels, 2 * limits::sprite_pixels),
            field(&T::scale, "scale").range(0.01, 16),
            field(&T::faces, "faces"),
            field(&T::is_tinted, "tinted"),
            field(&T::fit, "fit"),
            field(&T::crop, "crop").range(0, limits::sprite_pixels),
            field(&T::near_border, "near_border").range(0, limits::sprite_pixels),
            field(&T::far_border, "far_border").range(0, limits::sprite_pixels),
            field(&T::letters, "letters"),
        };
    }
};

struct Sprites {
    /// The sheets of whatever has no clip: see docs/format-art.md.
    ProjectPath hero;
    ProjectPath props;
    double hero_scale = 1;
    /// The editor keeps them in the order of their keys, with one to a key.
    Shared<std::vector<SpriteClip>> clips;

    bool operator==(const Sprites&) const = default;
    bool has_own_hero() const {
        return std::ranges::any_of(*clips, is_hero_slot, &SpriteClip::slot);
    }
    static constexpr auto fields() {
        return FieldTable{
            field(&Sprites::hero, "hero").required().uninspected(),
            field(&Sprites::props, "props").required().uninspected(),
            field(&Sprites::hero_scale, "hero_scale", "How large the hero is drawn")
                .in(Unit::factor)
                .range(0.1, 16)
                .only_if([](const Sprites& sprites) { return !sprites.has_own_hero(); }),
            field(&Sprites::clips, "clips").uninspected(),
        };
    }
};

} // namespace ghostline
