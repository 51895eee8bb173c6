// The lists of areas, layers and steps of undo.
#include "common/problems.h"
#include "document/area_edits.h"
#include "document/layer_edits.h"
#include "panels/panels.h"
#include "widgets/icons.h"
#include "widgets/panes.h"
#include "widgets/text.h"

namespace ghostline {
namespace {

/// What is wrong with an area, a line for each fault.
std::string faults_of(const Workspace& workspace, const RouteFinder& finder, Id area) {
    std::string lines;
    for (const Verdict* failure : failures_in(problems_of(workspace, finder), area)) {
        lines += sentence_of(*failure) + "\n";
    }
    return lines;
}

void draw_area_row(Workspace& workspace, const RouteFinder& finder, Navigator& navigator,
                   Commands& commands, const Area& area, std::size_t position) {
    const std::string number = std::to_string(position + 1);
    const Badge badge = badge_of(area, finder.checks());
    const std::string tip = (area.is_draft ? "A draft: the game skips it\n" : "") +
                            faults_of(workspace, finder, area.id) +
                            "Open this area. Drag it to change the playing order";
    const bool clicked = list_row(area.name, {tip},
                                  {.icon = number,
                                   .detail = badge.icon,
                                   .detail_color = badge.color,
                                   .is_selected = area.id == workspace.area().id,
                                   .is_dim = area.is_draft});
    if (clicked || ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
        workspace.show_area(area.id);
        workspace.select({});
        navigator.layer = {};
    }
    if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
        commands.trigger("rename_area");
    }
    if (const auto to = drag_to_reorder(position, workspace.project().areas.size())) {
        move_area(workspace, area.id, *to);
    }
    context_menu([&] {
        action_menu_items(commands, {"rename_area", "duplicate_area", "resize_area", "move_area_up",
                                     "move_area_down", "draft", "delete_area"});
    });
}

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
        action_menu_items(commands,
                          {"raise_layer", "lower_layer", "learn_terrain", "delete_layer"});
    });
    const Scope scope(layer.name);
    draw_layer_switches(workspace, layer);
}

} // namespace

void draw_areas_panel(Workspace& workspace, const RouteFinder& finder, Navigator& navigator,
                      Commands& commands, Id& scrolled_to) {
    const Scope scope("Areas");
    const Project project = workspace.project();
    heading("Areas");
    action_icons(commands, {"add_area", "duplicate_area", "delete_area"});

    const TightRows tight;
    // The palette, which is below, keeps two thirds of the pane.
    const float room =
        std::max(2.0F, std::floor(ImGui::GetContentRegionAvail().y / 3 / row_height()) - 1);
    const float rows = std::min(room, static_cast<float>(project.areas.size()));
    scrolling("list", rows * row_height(), [&] {
        for (std::size_t position = 0; position < project.areas.size(); ++position) {
            const Area& area = *project.areas[position];
            const IdScope id_scope(area.id);
            draw_area_row(workspace, finder, navigator, commands, area, position);
            if (area.id == workspace.area().id && std::exchange(scrolled_to, area.id) != area.id) {
                ImGui::SetScrollHereY();
            }
        }
    });
    if (list_row(
            "Template",
            {"What new areas start from. They follow its settings until they have their own"},
            {.icon = icon::stencil, .is_selected = workspace.shows_template(), .is_dim = true})) {
        workspace.show_area(project.area_template->id);
    }
}

void draw_layers_panel(Workspace& workspace, const Toolbox& tools, Navigator& navigator,
                       Commands& commands) {
    const Scope scope("Layers");
    heading("Layers");
    align_right(icons_width(2));
    action_icon(commands, "dim");
    ImGui::SameLine();
    const bool opens = icon_button("New layer", icon::add, {"Add a layer"});
    popup_menu("new", opens, [&] {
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

void draw_history_panel(Workspace& workspace, Commands& commands, std::size_t& scrolled_to) {
    const Document& document = workspace.document();
    std::vector<std::string> labels = document.step_labels();
    labels.insert(labels.begin(), "Opened");
    const std::size_t done = document.steps_done();
    heading("History");
    const TightRows tight;
    scrolling("steps", 0, [&] {
        if (std::exchange(scrolled_to, done) != done) {
            ImGui::SetScrollY(row_height() * static_cast<float>(done + 2) -
                              ImGui::GetWindowHeight());
        }
        ImGuiListClipper rows;
        rows.Begin(static_cast<int>(labels.size()), row_height());
        while (rows.Step()) {
            for (auto step = static_cast<std::size_t>(rows.DisplayStart);
                 step < static_cast<std::size_t>(rows.DisplayEnd); ++step) {
                const IdScope id_scope({step});
                if (list_row(labels[step], {"Undo or redo to just after this"},
                             {.is_selected = step == done, .is_dim = step > done})) {
                    commands.later([&workspace, step] { workspace.go_to_step(step); });
                }
            }
        }
    });
}

} // namespace ghostline
