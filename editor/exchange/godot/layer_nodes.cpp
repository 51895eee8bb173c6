#include "godot/layer_nodes.h"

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

} // namespace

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

} // namespace ghostline::godot
