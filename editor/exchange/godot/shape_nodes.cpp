#include "godot/shape_nodes.h"

#include "geometry/shaped_terrain.h"
#include "tiling/neighbours.h"
#include "tiling/placed_shapes.h"

#include <fmt/core.h>

#include <set>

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
Node collider_for(Document& scene, std::string name, FreeShape shape) {
    // The game keeps corners to this, and a 32-bit float could round them the other way.
    constexpr double steps = 1 / to_pixels(corner_unit);
    for (Vec2& point : shape.points) {
        point = {std::round(point.x * steps) / steps, std::round(point.y * steps) / steps};
    }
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

/// Gathers colliders into a body for each surface.
class Bodies {
public:
    /// `layer` names the grid that its cells are on.
    Bodies(Document& scene, Id layer) : scene_(scene), layer_(layer) {}

    /// Shapes that crumble do so together if they have one `block`.
    void add_shape(std::string name, const FreeShape& shape, Point origin, Id block) {
        Node& node = add(std::move(name), shape, origin);
        if (surface_of(shape).finish == Finish::crumbling) {
            node.values.emplace_back("metadata/block", quote(to_string(block)));
        }
    }

    /// The hero meets cells as it does a TileMapLayer's. `cell` is in the area's pixels.
    void add_cell(std::string name, const FreeShape& shape, Point origin, Rect cell) {
        add(std::move(name), shape, origin)
            .values.emplace_back("metadata/cell", rect2i(cell.moved(origin * -1)));
    }

    std::vector<Node> take(const std::string& owner) && {
        std::vector<Node> bodies;
        for (auto& [surface, nodes] : colliders_) {
            Node& body = bodies.emplace_back(body_for(
                fmt::format("{} shapes of {}", label_of(name_of(surface.collision)), owner),
                surface));
            body.values.emplace_back("metadata/layer", quote(to_string(layer_)));
            body.key = fmt::format("shapes {} {} {}", to_string(layer_), name_of(surface.collision),
                                   name_of(surface.finish));
            body.children = std::move(nodes);
        }
        return bodies;
    }

private:
    Node& add(std::string name, const FreeShape& shape, Point origin) {
        Node& node = colliders_[surface_of(shape)].emplace_back(
            collider_for(scene_, std::move(name), shape));
        node.values.emplace(node.values.begin(), "position", vector2(origin));
        return node;
    }

    Document& scene_;
    Id layer_;
    std::map<Surface, std::vector<Node>> colliders_;
};

bool fills_rect(const FreeShape& shape, Rect rect) {
    const RectF box = to_real(rect);
    const Polygon square{box.origin(), {box.right(), box.y}, box.end(), {box.x, box.bottom()}};
    return shape.is_closed && std::ranges::is_permutation(shape.points, square);
}

std::string cell_name(std::string_view word, Point cell) {
    return fmt::format("{} {} {}", word, cell.x, cell.y);
}

/// `joined` is one of the area's layers with cells from next door added, or one that has only
/// those.
std::vector<Node> added_cell_nodes(Document& scene, const Area& area, const Layer& joined) {
    const auto& painted = std::get<CellsLayer>(joined.kind);
    const auto own = std::ranges::find(area.layers, joined.id, &Layer::id);
    Bodies bodies(scene, joined.id);
    for_each_filled(painted.cells, [&](Point cell, CellValue value) {
        if (own != area.layers.end() && std::get<CellsLayer>(own->kind).cells.at(cell) != 0) {
            return;
        }
        const Terrain* terrain = find_terrain(painted, value);
        if (terrain != nullptr && terrain->collision != Collision::none) {
            const Rect pixels = joined.pixels_of(rect_at(cell, {1, 1}));
            bodies.add_cell(cell_name("Cell", cell),
                            {polygon_of(terrain->shape(), joined.grid), true, terrain->collision,
                             terrain->finish},
                            pixels.origin(), pixels);
        }
    });
    return std::move(bodies).take(joined.name);
}

} // namespace

Node shape_node(Document& scene, const FreeShape& shape) {
    Node node = body_for("Shape", surface_of(shape));
    node.children.push_back(collider_for(scene, "Outline", shape));
    return node;
}

std::vector<Node> tile_shape_nodes(Document& scene, const Project& project, const Area& area,
                                   const Layer& layer) {
    Bodies bodies(scene, layer.id);
    std::set<Point> filled;
    for (const auto& [cell, origin, shape] : tile_shapes_on(project, area, layer)) {
        const Rect pixels = layer.pixels_of(rect_at(cell, {1, 1}));
        if (fills_rect(shape, pixels.moved(origin * -1)) && filled.insert(cell).second) {
            bodies.add_cell(cell_name("Tile", cell), shape, origin, pixels);
        } else {
            bodies.add_shape(cell_name("Tile", cell), shape, origin, block_id(layer.id, cell));
        }
    }
    return std::move(bodies).take(layer.name);
}

std::vector<Node> next_door_shape_nodes(Document& scene, const Project& project, const Area& area) {
    Bodies shapes(scene, {});
    for (const Neighbour& neighbour : area.adjoining->neighbours) {
        for_each_shape_of(project, neighbour, [&](const FreeShape& shape, Point origin) {
            shapes.add_shape("Outline", shape, origin, block_id(neighbour.area, origin));
        });
    }
    std::vector<Node> nodes = std::move(shapes).take("rooms");
    for (const Layer& layer : layers_with_neighbours(area)) {
        if (layer.collides()) {
            std::ranges::move(added_cell_nodes(scene, area, layer), std::back_inserter(nodes));
        }
    }
    // They follow the other rooms, and keep no names.
    for (Node& node : nodes) {
        node.key.clear();
    }
    return nodes;
}

} // namespace ghostline::godot
