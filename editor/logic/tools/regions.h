// The gestures that work on terrain, tiles and entities together.
#pragma once

#include "tools/gesture.h"

#include <memory>

namespace ghostline {

/// Selects a box of cells, with the entities in it. Shift adds to the selection and Ctrl takes from
/// it.
std::unique_ptr<Gesture> region_gesture(Focus before, Modifiers keys);

/// Moves the selection by whole cells.
std::unique_ptr<Gesture> region_move_gesture(Focus start);

/// Puts the clip down under the pointer, and selects it.
std::unique_ptr<Gesture> paste_gesture(Area clip);

} // namespace ghostline
