// A whole area as a picture.
#pragma once

#include "view/entity_view.h"

namespace ghostline {

/// The background, the layers and the entities.
void draw_area(DrawList& list, Painter& painter, const Project& project, const Area& area,
               const SceneState& scene);

/// An empty list whose view is exactly the area. Throws an Error if that is too large an image.
DrawList list_for_area(const Area& area, int scale);

/// The visible tile layers alone.
void draw_tiles(DrawList& list, Painter& painter, const Project& project, const Area& area);

} // namespace ghostline
