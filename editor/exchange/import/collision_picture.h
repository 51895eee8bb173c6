// A picture of an area's terrain as the hero meets it.
#pragma once

#include "image/draw_list.h"
#include "model/project.h"

namespace ghostline {

/// Clear for none.
Color mark_of(Collision collision);

/// Its cells, tile shapes and shapes in those colours, on a clear background.
Image collision_picture(const Project& project, const Area& area, const View& view);

/// Colours the pixels whose middles are inside.
void paint_polygon(Image& image, const Polygon& polygon, Color color);

} // namespace ghostline
