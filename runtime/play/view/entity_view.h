// Draws entities. The editor and the game both use it, so they look alike.
#pragma once

#include "view/hero_view.h"
#include "view/scene_state.h"

namespace ghostline {

/// The height of a label's em in world pixels, and its colours.
constexpr double label_size = 7.5;
constexpr Color label_ink = rgb(0xe6eef5);
constexpr Color label_plate = rgb(0x090816).faded(0.6);

/// The order of drawing: scenery, then what is stood on, then what must never be hidden.
int depth_of(const Entity& entity);

void draw_entities(DrawList& list, Painter& painter, const Project& project, const Area& area,
                   SceneState scene);

void draw_entity(DrawList& list, Painter& painter, const Project& project, const Entity& entity,
                 const SceneState& scene, Color tint = white);

} // namespace ghostline
