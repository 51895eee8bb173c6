#include "document/layer_edits.h"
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
    {icon::cells, "Terrain that you paint. Drag to reorder"},
    {icon::rules, "Decoration that follows the terrain by rules. Drag to reorder"},
    {icon::tiles, "Tiles placed by hand. Drag to reorder"},
    {icon::image, "An image. Drag to reorder"},
}};

void draw_layer_switches(Workspace& workspace, const Layer& layer) {
    ImGui::SameLine();
    if (!layer.has_cells()) {
        ImGui::Dummy({icons_width(1), 1});
    } else if (icon_button("Locked", layer.locked ? icon::locked : icon::unlocked,
                           {layer.locked ? "Unlock this layer"
                                         : "Lock this layer against painting and selecting"},
                           layer.locked)) {
        set_layer_locked(workspace, layer.id, !layer.locked);
    }
    ImGui::SameLine();
    if (icon_button("Visible", layer.visible ? icon::shown : icon::hidden,
                    {layer.visible ? "Hide this layer" : "Show this layer"})) {
        set_layer_visible(workspace, layer.id, !layer.visible);
    }
}

/// `row` counts from the front, as the list does.
void draw_layer_row(Workspace& workspace, const Toolbox& tools, Navigator& navigator,
                    Commands& commands, const Layer& layer, std::size_t row, std::size_t count) {
    const LayerLook look = layer_looks[layer.kind.index()];
    const bool is_painted = layer.id == tools.brush.layer;
    const bool clicked =
        list_row(layer.name, {look.about},
                 {.icon = is_painted ? icon::brush : look.icon,
                  .icon_color = is_painted ? theme::accent : theme::quiet,
                  .is_selected = layer.id == navigator.layer && !workspace.has_selection(),
                  .is_dim = !layer.visible,
                  .buttons = 2});
    if (clicked || ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
        navigator.choose_layer(layer);
    }
    if (const std::optional<std::size_t> to = drag_to_reorder(row, count)) {
        move_layer(workspace, layer.id, count - 1 - *to);
    }
    context_menu([&] {
        action_menu_items(commands, {"raise_layer", "lower_layer", "delete_layer"});
    });
    const Scope scope(layer.name);
    draw_layer_switches(workspace, layer);
}

} // namespace

void draw_layers_panel(Workspace& workspace, const Toolbox& tools, Navigator& navigator,
                       Commands& commands) {
    const Scope scope("Layers");
    heading("Layers");
    align_right(icons_width(2));
    action_icon(commands, "dim");
    ImGui::SameLine();
    if (icon_button("New layer", icon::add, {"Add a layer"})) {
        ImGui::OpenPopup("new");
    }
    popup_menu("new", [&] {
        action_menu_items(commands, {"add_background", "add_foreground", "add_tiles", "add_image",
                                     "add_terrain_layer"});
    });
    const std::vector<Layer> layers = workspace.area().layers;
    const TightRows tight;
    for (std::size_t row = 0; row < layers.size(); ++row) {
        const Layer& layer = layers[layers.size() - 1 - row];
        const IdScope id_scope(layer.id);
        draw_layer_row(workspace, tools, navigator, commands, layer, row, layers.size());
    }
}

} // namespace ghostline
