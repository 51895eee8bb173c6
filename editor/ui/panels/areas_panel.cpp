#include "common/problems.h"
#include "document/area_edits.h"
#include "panels/panels.h"
#include "widgets/icons.h"
#include "widgets/panes.h"
#include "widgets/reorder.h"
#include "widgets/text.h"

namespace ghostline {
namespace {

constexpr std::size_t most_rows_shown = 8;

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

} // namespace

void draw_areas_panel(Workspace& workspace, const RouteFinder& finder, Navigator& navigator,
                      Commands& commands, Id& scrolled_to) {
    const Scope scope("Areas");
    const Project project = workspace.project();
    heading("Areas");
    align_right(icons_width(3));
    action_icon(commands, "add_area");
    ImGui::SameLine();
    action_icon(commands, "duplicate_area");
    ImGui::SameLine();
    action_icon(commands, "delete_area");

    const TightRows tight;
    const auto rows = static_cast<float>(std::min(project.areas.size(), most_rows_shown));
    scrolling("list", rows * ImGui::GetFrameHeight(), [&] {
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

} // namespace ghostline
