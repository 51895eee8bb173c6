// A layer as a node of its area's scene, with its tint, its parallax and its fields.
#pragma once

#include "godot/tile_layers.h"

namespace ghostline::godot {

/// Repeated as far as the camera can ever see, inside the area.
std::vector<Node> image_nodes(Bundle& bundle, Document& scene, const Project& project,
                              const Area& area, const Layer& layer);

/// `parts` are what the layer draws. A single one needs no parent, and becomes the layer's node.
/// It stays that in later exports, in which any further parts come after it.
std::vector<Node> layer_nodes(LedgerPage& forms, const Layer& layer, std::vector<Node> parts);

/// A node that area.gd moves with the camera.
Node parallax_node(std::string name, Vec2 parallax, std::vector<Node> children);

Node fill_node(std::string name, Rect pixels, Color fill);

} // namespace ghostline::godot
