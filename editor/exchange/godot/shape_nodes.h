// Shapes of any outline as Godot's physics nodes, which the hero and the user's own bodies meet.
#pragma once

#include "godot/document.h"
#include "model/project.h"

namespace ghostline::godot {

/// At the origin. A floor is a StaticBody2D on layer 1, and a deadly shape one on layer 2, as tiles
/// are. Any other is an Area2D.
Node shape_node(Document& scene, const FreeShape& shape);

/// One such node for each surface among the layer's tile shapes.
std::vector<Node> tile_shape_nodes(Document& scene, const Project& project, const Area& area,
                                   const Layer& layer);

/// The same for the cells and shapes that the rooms next door have near the area.
std::vector<Node> next_door_shape_nodes(Document& scene, const Project& project, const Area& area);

} // namespace ghostline::godot
