#include "panels/panels.h"
#include "widgets/icons.h"
#include "widgets/reorder.h"
#include "widgets/text.h"

namespace ghostline {
namespace {

struct LayerLook {
    std::string_view icon;
    std::string_view about;
};

/// In the order of LayerKind.
constexpr std::array<LayerLook, std::variant_size_v<LayerKind>> layer_looks{{
    {icon::cells, "Terrain that you paint"},
    {icon::rules, "Decoration that follows the terrain by rules"},
    {icon::tiles, "Tiles placed by hand"},
    {icon::image, "An image"},
}};

void choose_layer(Ui& ui, const Layer& layer) {
    ui.workspace().select({});
    ui.panes.layer = layer.id;
    ui.panes.tab = SideTab::inspector;
    const auto* painted = std::get_if<CellsLayer>(&layer.kind);
    if (painted != nullptr && !painted->terrains.empty() &&
        ui.editor->tools.brush.layer != layer.id) {
        ui.editor->tools.use_terrain(
            {layer.id, static_cast<CellValue>(painted->terrains.front().value)});
    }
}

void draw_layer_row(Ui& ui, const Layer& layer) {
    const LayerLook look = layer_looks[layer.kind.index()];
    const bool is_painted = layer.id == ui.editor->tools.brush.layer;
    if (list_row(layer.name, {look.about},
                 {.icon = is_painted ? icon::brush : look.icon,
                  .icon_color = is_painted ? theme::accent : theme::quiet,
                  .is_selected = layer.id == ui.panes.layer && ui.workspace().selection().empty(),
                  .is_dim = !layer.visible,
                  .buttons = 1})) {
        choose_layer(ui, layer);
    }
    ImGui::SameLine();
    const Scope scope(layer.name);
    if (icon_button("Visible", layer.visible ? icon::shown : icon::hidden,
                    {layer.visible ? "Hide this layer" : "Show this layer"})) {
        ui.workspace().edit_area(layer.visible ? "Hide layer" : "Show layer", [&](Area& area) {
            find_layer(area, layer.id)->visible = !layer.visible;
        });
    }
}

} // namespace

void draw_layers_panel(Ui& ui) {
    const Scope scope("Layers");
    space(2);
    if (!folding_heading("Layers", true)) {
        return;
    }
    const std::vector<Layer> layers = ui.workspace().area().layers;
    const TightRows tight;
    for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer) {
        const Identified identified(layer->id);
        draw_layer_row(ui, *layer);
    }
}

} // namespace ghostline
