// Collision shapes, as every canvas outlines them.
#pragma once

#include "model/shape.h"
#include "widgets/canvas_frame.h"

namespace ghostline {

/// `origin` is where the shape's points are counted from, in the canvas's world.
void outline_shape(const CanvasFrame& canvas, const FreeShape& shape, Point origin);

} // namespace ghostline
