// Records what Ghostline draws as a loop of frames, for art that Godot cannot make from the sheets
// by itself.
#pragma once

#include "godot/bundle.h"
#include "tiling/skin.h"

#include <functional>

namespace ghostline::godot {

/// When a drawing can change.
struct Rhythm {
    /// After this many ticks it repeats.
    std::int64_t period = 1;
    /// It stays the same for this many at a time.
    int step = 1;
};

Rhythm rhythm_of(const Sheet& sheet, Point tile);

struct Still {
    Image image;
    int ticks = 1;
};

/// Never empty, and neighbours differ.
using Film = std::vector<Still>;

using Drawing = std::function<void(DrawList&, int tick)>;

/// What `draw` shows in these pixels. A very long loop is cut short, with a warning about `name`.
Film record_film(Bundle& bundle, std::string_view name, Rect pixels, Rhythm rhythm,
                 const Drawing& draw);

} // namespace ghostline::godot
