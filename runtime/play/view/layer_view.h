// Draws the layers of an area.
#pragma once

#include "drawing/painter.h"

namespace ghostline {

struct SceneState;

enum class Depth { behind, in_front };

/// When, and from where, layers are seen.
struct LayerViewpoint {
    /// For animated tiles.
    int tick = 0;
    /// How far the camera is from the area's bottom left corner, where parallax has no effect.
    Vec2 camera;
    /// For crumbling blocks. May be null.
    const SceneState* scene = nullptr;
};

/// Draws the visible layers that lie behind the entities, or in front.
void draw_layers(DrawList& list, Painter& painter, const Project& project, const Area& area,
                 Depth depth, LayerViewpoint viewpoint = {});

/// One layer, whether or not it is visible.
void draw_layer(DrawList& list, Painter& painter, const Project& project, const Area& area,
                const Layer& layer, LayerViewpoint viewpoint = {});

/// Only these cells of a cells layer.
void draw_layer_cells(DrawList& list, Painter& painter, const Project& project, const Area& area,
                      const Layer& layer, Rect cells);

} // namespace ghostline
