#include "document/area_edits.h"
#include "panels/badge.h"
#include "panels/panels.h"
#include "panels/problem_row.h"
#include "widgets/icons.h"
#include "widgets/panes.h"
#include "widgets/reorder.h"
#include "widgets/text.h"

namespace ghostline {
namespace {

constexpr std::size_t most_rows_shown = 8;

void draw_area_menu(Ui& ui) {
    for (const char* id : {"rename_area", "duplicate_area", "resize_area", "move_area_up",
                           "move_area_down", "draft", "delete_area"}) {
        action_menu_item(ui, id);
    }
}

/// What is wrong with an area, a line for each fault.
std::string faults_of(Ui& ui, Id area) {
    std::string lines;
    for (const Verdict* failure : failures_in(problems_of(ui), area)) {
        lines += sentence_of(*failure) + "\n";
    }
    return lines;
}

void draw_area_row(Ui& ui, const Area& area, std::size_t position) {
    Workspace& workspace = ui.workspace();
    const std::string number = std::to_string(position + 1);
    const Badge badge = badge_of(area, ui.editor->ghosts.finder.checks());
    const std::string tip = (area.is_draft ? "A draft: the game skips it\n" : "") +
                            faults_of(ui, area.id) +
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
        ui.panes.layer = {};
    }
    if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
        trigger(ui, "rename_area");
    }
    if (const auto to = drag_to_reorder(position, workspace.project().areas.size())) {
        move_area(workspace, area.id, *to);
    }
    context_menu([&] { draw_area_menu(ui); });
}

} // namespace

void draw_areas_panel(Ui& ui) {
    const Scope scope("Areas");
    const Project project = ui.workspace().project();
    heading("Areas");
    align_right(icons_width(3));
    action_icon(ui, "add_area");
    ImGui::SameLine();
    action_icon(ui, "duplicate_area");
    ImGui::SameLine();
    action_icon(ui, "delete_area");

    const TightRows tight;
    const auto rows = static_cast<float>(std::min(project.areas.size(), most_rows_shown));
    scrolling("list", rows * ImGui::GetFrameHeight(), [&] {
        for (std::size_t position = 0; position < project.areas.size(); ++position) {
            const Area& area = *project.areas[position];
            const IdScope id_scope(area.id);
            draw_area_row(ui, area, position);
            if (area.id == ui.workspace().area().id &&
                std::exchange(ui.panes.area_scrolled_to, area.id) != area.id) {
                ImGui::SetScrollHereY();
            }
        }
    });
    if (list_row("Template",
                 {"What new areas start from. They follow its settings until they have their own"},
                 {.icon = icon::stencil,
                  .is_selected = ui.workspace().shows_template(),
                  .is_dim = true})) {
        ui.workspace().show_area(project.area_template->id);
    }
}

} // namespace ghostline
