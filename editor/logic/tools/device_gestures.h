// The gestures of a switch's wires and of a shape's points.
#pragma once

#include "tools/gesture.h"
#include "tools/handles.h"

#include <memory>

namespace ghostline {

/// Drags a wire out of the selected switch, to whatever it is let go on.
std::unique_ptr<Gesture> wire_gesture(const Handle& handle);

/// Disconnects the handle's target.
std::unique_ptr<Gesture> cut_wire_gesture(const Handle& handle);

/// Drags a point of the selected shape, or a new one out of a side. A point that is pressed with
/// Alt, or let go on its neighbour, is deleted.
std::unique_ptr<Gesture> point_gesture(const Handle& handle, bool snapping);

} // namespace ghostline
