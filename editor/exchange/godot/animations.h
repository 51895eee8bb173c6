// Animations: loops of frames recorded from what Ghostline draws, for art that Godot cannot make
// from the sheets by itself, and SpriteFrames resources.
#pragma once

#include "godot/bundle.h"
#include "tiling/skin.h"

#include <functional>

namespace ghostline::godot {

/// When a drawing can change.
struct LoopTiming {
    /// After this many ticks it repeats.
    std::int64_t period = 1;
    /// It stays the same for this many at a time.
    int step = 1;
};

LoopTiming timing_of(const Sheet& sheet, Point tile);

struct LoopFrame {
    Image image;
    int ticks = 1;
};

/// Never empty, and neighbours differ.
using FrameLoop = std::vector<LoopFrame>;

using Drawing = std::function<void(DrawList&, int tick)>;

/// What `draw` shows in these pixels, `zoom` times as large. A very long loop is cut short, with a
/// warning about `name`.
FrameLoop record_loop(Bundle& bundle, std::string_view name, Rect pixels, LoopTiming timing,
                      const Drawing& draw, int zoom = 1);

/// The pixels that a drawing touches, as far as they are within `near`.
Rect extent_of(const Drawing& draw, Rect near, LoopTiming timing);

struct Clip {
    struct Frame {
        Rect region;
        int ticks = 1;
    };

    std::string name;
    std::vector<Frame> frames;
    bool loops = true;
};

/// All the frames on one sheet, which are of one size. Gives each clip those of its loop.
Image pack_loops(const std::vector<FrameLoop>& loops, std::vector<Clip>& clips);

/// A SpriteFrames resource, whose clips are cut from one image. Returns its path.
std::string write_sprite_frames(Bundle& bundle, const std::string& key, std::string_view name,
                                const std::string& image_path, const std::vector<Clip>& clips);

} // namespace ghostline::godot
