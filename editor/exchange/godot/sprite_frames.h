// A SpriteFrames resource: animations that are cut from one image.
#pragma once

#include "godot/bundle.h"

namespace ghostline::godot {

struct Clip {
    struct Frame {
        Rect region;
        int ticks = 1;
    };

    std::string name;
    std::vector<Frame> frames;
    bool loops = true;
};

/// Returns the resource's path.
std::string write_sprite_frames(Bundle& bundle, const std::string& key, std::string_view name,
                                const std::string& image_path, const std::vector<Clip>& clips);

} // namespace ghostline::godot
