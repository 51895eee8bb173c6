// Small pictures of areas, drawn on the processor and kept.
#pragma once

#include "document/workspace.h"
#include "drawing/painter.h"
#include "widgets/canvas_frame.h"

namespace ghostline {

struct Thumbnail {
    Picture picture;
    View view;
    /// What it was drawn from.
    Shared<Area> area;
    std::tuple<std::vector<Shared<Tileset>>, std::vector<Shared<RuleSet>>, Shared<Images>, Sprites>
        art;
};

/// By area and by width.
using Thumbnails = std::map<std::pair<Id, int>, Thumbnail>;

Thumbnail render_thumbnail(Painter& painter, const Project& project, const Area& area, double zoom);

/// The area, drawn to fit `size`. It is drawn again after an edit, but not during one.
const Thumbnail& thumbnail_of(const Workspace& workspace, Painter& painter, Thumbnails& thumbnails,
                              const Shared<Area>& area, Size size);
void show_thumbnail(const Thumbnail& thumbnail, Vec2 corner);

/// In a corner of the canvas, while the area does not fit in it.
void draw_minimap(const Workspace& workspace, Painter& painter, Thumbnails& thumbnails,
                  Viewport& viewport, const CanvasFrame& canvas);

} // namespace ghostline
