#include "view/area_picture.h"

#include "view/layer_view.h"

namespace ghostline {
namespace {

/// A terrain with no tiles is drawn in its colour, which is not art.
Layer without_colors(Layer layer) {
    if (auto* painted = std::get_if<CellsLayer>(&layer.kind)) {
        for (Terrain& terrain : painted->terrains) {
            terrain.color = {};
        }
    }
    return layer;
}

} // namespace

void draw_area(DrawList& list, Painter& painter, const Project& project, const Area& area,
               const SceneState& scene) {
    list.fill(to_real(area.bounds), area.settings.background);
    draw_layers(list, painter, project, area, Depth::behind, {scene.tick, {}, &scene});
    draw_entities(list, painter, project, area, scene);
    draw_layers(list, painter, project, area, Depth::in_front, {scene.tick, {}, &scene});
}

DrawList list_for_area(const Area& area, int scale) {
    Image::check_size(std::int64_t{area.bounds.width} * scale,
                      std::int64_t{area.bounds.height} * scale);
    return DrawList({.origin = to_real(area.bounds.origin()),
                     .zoom = static_cast<double>(scale),
                     .size = {area.bounds.width * scale, area.bounds.height * scale}});
}

void draw_tiles(DrawList& list, Painter& painter, const Project& project, const Area& area) {
    for (const bool in_front : {false, true}) {
        for (const Layer& layer : area.layers) {
            if (layer.visible && layer.in_front == in_front && !layer.is_mask() &&
                !std::holds_alternative<ImageLayer>(layer.kind)) {
                draw_layer(list, painter, project, area, without_colors(layer));
            }
        }
    }
}

} // namespace ghostline
