// Foreign objects as our own kinds of entity.
#pragma once

#include "import/draft.h"

namespace ghostline {

/// No file says how far its springs throw.
constexpr int spring_cells = 8;

/// The object as an entity with that meaning: what is solid or deadly becomes a platform or a
/// killzone. `cell` is the size of a tile, for whatever the file gives no size or speed. Fields
/// that were understood are used up, and the rest are kept.
Entity entity_for(const DraftObject& object, Meaning meaning, int cell);

/// An object that our own export marked, as the device or the custom entity that it was.
Entity exported_entity(const DraftObject& object, int cell);

/// Whether it is one of the two in which a custom entity keeps the outline that it had in Tiled.
bool is_shape_field(const Property& property);

/// The nearest box that a project can hold.
Rect storable(const RectF& box);

} // namespace ghostline
