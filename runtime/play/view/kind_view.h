// The built-in look of each kind of entity.
#pragma once

#include "drawing/painter.h"
#include "view/device_view.h"

namespace ghostline {

/// Draws the entity where `pass` says, as if it had no art of its own. `props` is the project's.
void draw_kind(const DevicePass& pass, const Picture& props, Painter& painter, const Entity& entity,
               const SceneState& scene);

/// From far away an entity is a spot of this. Clear for what is not seen.
Color distant_color(const Entity& entity);

} // namespace ghostline
