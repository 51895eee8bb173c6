// Draws the layers of an area.
#pragma once

#include "view/painter.h"

namespace ghostline {

enum class Depth { behind, in_front };

/// Draws the visible layers that lie behind the entities, or in front. `camera` is how far the
/// camera is from the area's bottom left corner, which is where parallax has no effect.
void draw_layers(DrawList& list, Painter& painter, const Project& project, const Area& area,
                 Depth depth, Vec2 camera = {});

/// One layer, whether or not it is visible.
void draw_layer(DrawList& list, Painter& painter, const Project& project, const Area& area,
                const Layer& layer, Vec2 camera = {});

/// Only these cells of a cells layer.
void draw_layer_cells(DrawList& list, Painter& painter, const Project& project, const Area& area,
                      const Layer& layer, Rect cells);

} // namespace ghostline
