// The gestures that select, move and resize what is already there.
#pragma once

#include "tools/gesture.h"
#include "tools/handles.h"

#include <memory>

namespace ghostline {

/// Moves the selection. `grabbed` is the entity under the pointer, which is the one that snaps.
std::unique_ptr<Gesture> move_gesture(Id grabbed, bool snapping);

/// Selects what a dragged box touches. Shift adds to the selection and Ctrl takes from it.
std::unique_ptr<Gesture> box_select_gesture(std::vector<Id> selection, Modifiers keys);

/// Drags an edge or a key, a new key out of the last, a wire or a point of a shape.
std::unique_ptr<Gesture> handle_gesture(const Handle& handle, bool snapping);

/// Selects a box of cells, with the entities in it. Shift and Ctrl add and take as above.
std::unique_ptr<Gesture> region_gesture(Focus before, Modifiers keys);

/// Moves the selection by whole cells. `from` is where it was pressed.
std::unique_ptr<Gesture> region_move_gesture(const Workspace& pressed, Vec2 from);

/// Puts the clip down under the pointer, and selects it.
std::unique_ptr<Gesture> paste_gesture(const Area& clip);

/// Follows the pointer with a new last key of the selected entity.
std::unique_ptr<Gesture> new_key_gesture(bool snapping);

} // namespace ghostline
