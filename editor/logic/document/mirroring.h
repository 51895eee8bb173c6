// What an entity becomes in a mirror.
#pragma once

#include "model/entity.h"

namespace ghostline {

enum class Axis { x, y };

/// Within `bounds`. Its path, its art and whatever way it points turn with it.
void flip_entity(Entity& entity, Rect bounds, Axis axis);

} // namespace ghostline
