// What the checks add to the canvas.
#pragma once

#include "canvas/pins.h"
#include "shell/ui.h"

namespace ghostline {

/// In the scene: each trap shaded, with the last of the way in and a ghost that is stuck there.
void draw_traps(DrawList& list, Ui& ui);

/// Over it: the traps' hatching, and a pin on each problem that has a place.
void draw_problem_marks(Ui& ui, const CanvasFrame& canvas, Pins& pins);

/// A line along each edge that is not plain open air.
void draw_area_edges(const Area& area, const CanvasFrame& canvas);

} // namespace ghostline
