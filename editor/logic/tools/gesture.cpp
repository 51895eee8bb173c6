#include "tools/gesture.h"

namespace ghostline {

int snap_step(const Area& area, bool snapping, const Pointer& pointer) {
    return snapping != pointer.keys.ctrl ? std::max(1, cell_size(area) / 2) : 1;
}

Point snapped(Vec2 point, int step) {
    return within_limits(rounded(point / static_cast<double>(step)) * step);
}

} // namespace ghostline
