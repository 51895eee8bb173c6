#include "godot/shape_nodes.h"

#include "tiling/placed_shapes.h"

#include <fmt/core.h>

namespace ghostline::godot {
namespace {

Node body_for(std::string name, Surface surface) {
    const bool kills = surface.collision == Collision::deadly;
    Node node{std::move(name), surface.is_floor() || kills ? "StaticBody2D" : "Area2D"};
    if (!surface.is_floor()) {
        node.values.emplace_back("collision_layer", kills ? "2" : "0");
    }
    node.values.emplace_back("metadata/collision", quote(name_of(surface.collision)));
    node.values.emplace_back("metadata/finish", quote(name_of(surface.finish)));
    return node;
}

/// Godot closes every CollisionPolygon2D, so a line is a list of segments.
Node collider_for(Document& scene, std::string name, const FreeShape& shape) {
    Node node{std::move(name), shape.is_closed ? "CollisionPolygon2D" : "CollisionShape2D"};
    if (shape.is_closed) {
        node.values.emplace_back("polygon", corners(shape.points));
    } else {
        Polygon ends;
        for (std::size_t index = 1; index < shape.points.size(); ++index) {
            ends.insert(ends.end(), {shape.points[index - 1], shape.points[index]});
        }
        node.values.emplace_back(
            "shape", scene.internal("ConcavePolygonShape2D", {{"segments", corners(ends)}}));
    }
    if (shape.collision == Collision::one_way) {
        node.values.emplace_back("one_way_collision", "true");
    }
    return node;
}

} // namespace

Node shape_node(Document& scene, const FreeShape& shape) {
    Node node = body_for("Shape", surface_of(shape));
    node.children.push_back(collider_for(scene, "Outline", shape));
    return node;
}

std::vector<Node> tile_shape_nodes(Document& scene, const Project& project, const Area& area,
                                   const Layer& layer) {
    std::map<Surface, std::vector<Node>> colliders;
    for (const PlacedTileShape& placed : tile_shapes_on(project, area, layer)) {
        Node node = collider_for(scene, fmt::format("Tile {} {}", placed.cell.x, placed.cell.y),
                                 placed.shape);
        node.values.emplace(node.values.begin(), "position", vector2(placed.origin));
        colliders[surface_of(placed.shape)].push_back(std::move(node));
    }
    std::vector<Node> bodies;
    for (auto& [surface, nodes] : colliders) {
        bodies.push_back(body_for(
            fmt::format("{} shapes of {}", label_of(name_of(surface.collision)), layer.name),
            surface));
        bodies.back().key = fmt::format("shapes {} {} {}", to_string(layer.id),
                                        name_of(surface.collision), name_of(surface.finish));
        bodies.back().children = std::move(nodes);
    }
    return bodies;
}

} // namespace ghostline::godot
