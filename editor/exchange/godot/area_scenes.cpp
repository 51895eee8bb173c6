#include "godot/area_scenes.h"

#include "godot/choices.h"
#include "godot/entity_nodes.h"
#include "godot/rooms.h"
#include "godot/shape_nodes.h"
#include "godot/tile_layers.h"
#include "godot/tuning_files.h"
#include "view/entity_art.h"
#include "view/entity_view.h"

#include <fmt/core.h>

namespace ghostline::godot {
namespace {

/// The layer's own pixels that show from some place of the camera. That starts in the area's
/// bottom left corner, and goes no further than the area is wide and high.
Rect ever_seen(const Area& area, const Layer& layer) {
    const RectF bounds = to_real(area.bounds.moved(layer.offset * -1));
    const Vec2 start{bounds.x, bounds.bottom()};
    const Vec2 travel{bounds.width * layer.parallax.x, -bounds.height * layer.parallax.y};
    return enclosing(bounds.joined(RectF::between(start, start + travel)));
}

Values shown_as(const Layer& layer) {
    Values values;
    if (!layer.visible || layer.is_mask()) {
        values.emplace_back("visible", "false");
    }
    // A cells layer's tint is in its tiles, as it does not apply to plain colours.
    const Color tint = std::holds_alternative<CellsLayer>(layer.kind) ? white : layer.tint;
    if (const Color modulation = tint.faded(layer.opacity); modulation != white) {
        values.emplace_back("modulate", color(modulation));
    }
    return values;
}

/// A node that area.gd moves with the camera.
Node parallax_node(std::string name, Vec2 parallax, std::vector<Node> children) {
    return {std::move(name),
            "Parallax2D",
            {{"scroll_scale", vector2(parallax)}, {"ignore_camera_scroll", "true"}},
            std::move(children)};
}

Node fill_node(std::string name, Rect pixels, Color fill) {
    return {std::move(name),
            "Polygon2D",
            {{"color", color(fill)}, {"polygon", corners(to_real(pixels))}}};
}

/// Repeated as far as the camera can ever see, inside the area.
std::vector<Node> image_nodes(Bundle& bundle, Document& scene, const Project& project,
                              const Area& area, const Layer& layer) {
    const auto& [path, fit] = std::get<ImageLayer>(layer.kind);
    const Picture picture = picture_of(project, path);
    if (!picture) {
        return {};
    }
    const bool is_backdrop = fit == ImageFit::backdrop;
    const Point home{0, is_backdrop ? area.bounds.bottom() - picture->size().height : 0};
    const Rect seen = ever_seen(area, layer);
    Rect region = picture->bounds();
    if (is_backdrop || fit == ImageFit::repeat || fit == ImageFit::repeat_x) {
        region = {seen.x, region.y, seen.width, region.height};
    }
    if (fit == ImageFit::repeat || fit == ImageFit::repeat_y) {
        region = {region.x, seen.y, region.width, seen.height};
    }
    Values values{
        {"position", vector2(layer.offset + home + region.origin())},
        {"texture", scene.external("Texture2D", bundle.add_picture("image " + digest(path.path),
                                                                   layer.name, picture))},
        {"centered", "false"}};
    if (fit != ImageFit::single) {
        append(
            values,
            {{"texture_repeat", "2"}, {"region_enabled", "true"}, {"region_rect", rect2(region)}});
    }
    std::vector<Node> nodes{{"Image", "Sprite2D", std::move(values)}};
    if (is_backdrop && seen.y < home.y && picture->at({}).alpha > 0) {
        const Rect above = Rect::between(seen.origin(), {seen.right(), home.y});
        nodes.push_back(fill_node("Above", above.moved(layer.offset), picture->at({})));
    }
    return nodes;
}

/// `parts` are what the layer draws. A single one needs no parent, and becomes the layer's node.
/// It stays that in later exports, in which any further parts come after it.
std::vector<Node> layer_nodes(LedgerPage& forms, const Layer& layer, std::vector<Node> parts) {
    const std::string key = "layer " + to_string(layer.id);
    const bool has_parallax = !layer.collides() && layer.parallax != Vec2{1, 1};
    const bool has_parent =
        keeps_parent(forms, key, has_parallax || parts.size() != 1) || parts.empty();
    std::vector<Node> nodes;
    if (!has_parent) {
        nodes = std::move(parts);
    } else if (has_parallax) {
        nodes.push_back(parallax_node({}, layer.parallax, std::move(parts)));
    } else {
        nodes.push_back({.type = "Node2D", .children = std::move(parts)});
    }
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        Node& node = nodes[index];
        node.name = index == 0 ? layer.name : fmt::format("{} {}", layer.name, node.name);
        node.key = index == 0 ? key : fmt::format("{} part {}", key, index);
        append(node.values, shown_as(layer));
        if (has_parallax && !has_parent) {
            node.values.emplace_back("metadata/scroll_scale", vector2(layer.parallax));
        }
    }
    append(nodes.front().values, metadata(layer.properties));
    return nodes;
}

/// The game finds the node by this name, so no layer may take it.
constexpr std::string_view entities_name = "Entities";

/// The enum of borders.gd is in the order of ours.
Values edge_values(const Edges& edges) {
    const auto number = [](Edge edge) { return std::to_string(static_cast<int>(edge)); };
    return {{"left_edge", number(edges.left)},
            {"right_edge", number(edges.right)},
            {"top_edge", number(edges.top)},
            {"bottom_edge", number(edges.bottom)},
            {"extends_terrain", fmt::format("{}", edges.extends_terrain)}};
}

/// The bits are in the order of Godot's sides.
Values shared_edge_values(const AdjoiningRooms& adjoining) {
    int bits = 0;
    for (const Side side : {Side::bottom, Side::right, Side::top, Side::left}) {
        bits = bits << 1 | (adjoining.shared_sides.has(side) ? 1 : 0);
    }
    return bits == 0 ? Values{}
                     : Values{{"shared_edges", std::to_string(bits)},
                              {"next_door_margin", std::to_string(adjoining.margin)}};
}

/// For a game that has its own rules.
Values place_metadata(const Area& area) {
    const Edges& edges = area.settings.edges;
    Values values{{"metadata/edges",
                   fmt::format(R"({{"left": "{}", "right": "{}", "top": "{}", "bottom": "{}"}})",
                               name_of(edges.left), name_of(edges.right), name_of(edges.top),
                               name_of(edges.bottom))}};
    if (area.place) {
        values.emplace_back("metadata/world_position", vector2i(area.place->position));
    }
    return values;
}

/// One area's scene being made.
struct AreaWriter {
    Bundle& bundle;
    TileLayers& tile_layers;
    EntityWriter entities;
    const Area& area = entities.area;
    Document& scene = entities.scene;
    const Project& project = entities.project;

    void add_layer(std::vector<Node>& nodes, const Layer& layer) const {
        std::vector<Node> parts = std::holds_alternative<ImageLayer>(layer.kind)
                                      ? image_nodes(bundle, scene, project, area, layer)
                                      : tile_layers.nodes_of(scene, area, layer);
        for (Node& node : layer_nodes(entities.forms, layer, std::move(parts))) {
            if (plain_line(node.name, node.name.size()).starts_with(entities_name)) {
                node.name = "Layer " + node.name;
            }
            nodes.push_back(std::move(node));
        }
        std::ranges::move(tile_layers.unruled_nodes(scene, area, layer), std::back_inserter(nodes));
        std::ranges::move(tile_shape_nodes(scene, project, area, layer), std::back_inserter(nodes));
    }

    void add_backdrop_entities(std::vector<Node>& nodes) const {
        for (const Entity& entity : *area.entities) {
            if (is_backdrop(entity)) {
                nodes.push_back(parallax_node("Backdrop", std::get<Custom>(entity.kind).parallax,
                                              {entity_node(entities, entity)}));
                nodes.back().key = nodes.back().children.front().key;
            }
        }
    }

    /// Backdrop entities lie behind the first layer of tiles that is seen.
    void add_layers_behind(std::vector<Node>& nodes) const {
        bool owes_backdrop = true;
        for (const Layer& layer : area.layers) {
            if (layer.in_front) {
                continue;
            }
            if (layer.visible && layer.has_tile_art() && std::exchange(owes_backdrop, false)) {
                add_backdrop_entities(nodes);
            }
            add_layer(nodes, layer);
        }
        if (owes_backdrop) {
            add_backdrop_entities(nodes);
        }
    }

    Node entities_node() const {
        std::vector<const Entity*> in_order;
        for (const Entity& entity : *area.entities) {
            if (!is_backdrop(entity)) {
                in_order.push_back(&entity);
            }
        }
        std::ranges::stable_sort(in_order, {}, [&](const Entity* entity) {
            return depth_of(acted_by(project, *entity).value_or(*entity));
        });
        Node node{.name = std::string(entities_name), .type = "Node2D", .key = "entities"};
        for (const Entity* entity : in_order) {
            node.children.push_back(entity_node(entities, *entity));
        }
        return node;
    }

    Values play_settings() const {
        const Tuning tuning = tuning_of(project, area);
        const Upgrades powers =
            loadout_of(project, area).upgrades | Upgrades{area.settings.abilities};
        const Keys keys = powers.keys;
        Values values{
            {"tuning", tuning == project.tuning
                           ? scene.external("Resource", tuning_path())
                           : scene.internal("Resource", tuning_properties(scene, tuning))},
            {"moveset", quote(name_of(area.settings.moveset))},
            {"abilities", std::to_string(powers.abilities.bits)},
            {"jump_height", std::to_string(powers.jump_height)},
            {"keys",
             fmt::format("Vector4i({}, {}, {}, {})", keys.gold, keys.red, keys.blue, keys.green)}};
        append(values, edge_values(area.settings.edges));
        append(values, shared_edge_values(*area.adjoining));
        return values;
    }

    Values settings() const {
        const char* script = entities.is_levels_only ? "level.gd" : "area.gd";
        Values values{{"texture_filter", "1"},
                      {"script", scene.external("Script", script_path(script))},
                      {"title", quote(area.name)},
                      {"bounds", rect2i(area.bounds)}};
        if (const Entity* spawn = first_entity<Spawn>(area)) {
            const bool faces_left = std::get<Spawn>(spawn->kind).facing == Facing::left;
            append(values, {{"spawn", fmt::format("NodePath(\"{}/Spawn\")", entities_name)},
                            {"starts_facing_left", fmt::format("{}", faces_left)}});
        }
        if (const Area* next = area_after(project, area.id, {})) {
            values.emplace_back("next_area", quote(entities.scene_paths.at(next->id)));
        }
        append(values, entities.is_levels_only ? place_metadata(area) : play_settings());
        append(values, metadata(area.properties));
        return values;
    }

    Node root() const {
        Node node{area.name,
                  "Node2D",
                  settings(),
                  {fill_node("Background colour", area.bounds, area.settings.background)}};
        node.children.front().key = "background";
        add_layers_behind(node.children);
        node.children.push_back(entities_node());
        for (const Layer& layer : area.layers) {
            if (layer.in_front) {
                add_layer(node.children, layer);
            }
        }
        if (!entities.is_levels_only && !area.adjoining->neighbours.empty()) {
            node.children.push_back(next_door_node(entities));
        }
        return node;
    }
};

} // namespace

ScenePaths write_area_scenes(Bundle& bundle, const Project& project) {
    ScenePaths paths;
    for (const Shared<Area>& area : project.areas) {
        paths[area->id] = bundle.reserve("areas", to_string(area->id), area->name, "tscn");
    }
    TileLayers tile_layers(bundle, project);
    EntityLooks looks(bundle, project);
    for (const Shared<Area>& area : project.areas) {
        Document scene;
        const std::string title = "area " + to_string(area->id);
        LedgerPage& forms = bundle.ledger().page(title + " forms");
        const AreaWriter writer{
            bundle,
            tile_layers,
            {scene, project, paths, looks, *area, forms, bundle.ledger(),
             is_levels_only(bundle.ledger()),
             is_room(*area) ? std::optional(compile(project, *area)) : std::nullopt}};
        const Node root = writer.root();
        bundle.write(paths[area->id], scene.scene(root, bundle.ledger().page(title + " nodes")));
    }
    tile_layers.write_tile_sets();
    return paths;
}

} // namespace ghostline::godot
