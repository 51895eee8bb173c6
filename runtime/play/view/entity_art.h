// Draws the tiles that entities wear in place of the built-in sprites.
#pragma once

#include "image/draw_list.h"
#include "model/project.h"

namespace ghostline {

/// Where the entity's art lies, given its box: over all of a resizable one, and otherwise at the
/// art's own size. Empty if it has no art that can be drawn.
std::optional<RectF> art_bounds(const Project& project, const Entity& entity, const RectF& box);

/// False if it has none.
bool draw_entity_art(DrawList& list, const Project& project, const Entity& entity, const RectF& box,
                     int tick, Color tint = white);

bool is_backdrop(const Entity& entity);

/// The art of the custom entities that lie behind all tiles. `camera` is as in a LayerViewpoint.
void draw_backdrop_entities(DrawList& list, const Project& project, const Area& area, int tick,
                            Vec2 camera);

} // namespace ghostline
