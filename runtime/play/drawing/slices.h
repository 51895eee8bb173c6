// Art that repeats between borders, so that it covers a box of any size.
#pragma once

#include "base/geometry.h"

#include <functional>

namespace ghostline {

struct Slicing {
    Rect source;
    /// In pixels of the art.
    Size box;
    /// Left and top, and right and bottom.
    Point near_border;
    Point far_border;
};

/// Calls `visit(part, place)` for each part of the source that may lie in `seen`. Both `seen` and
/// `place` are from the box's top left. Where there would be too many, the whole is stretched.
void for_each_slice(const Slicing& slicing, const RectF& seen,
                    const std::function<void(Rect part, Rect place)>& visit);

} // namespace ghostline
