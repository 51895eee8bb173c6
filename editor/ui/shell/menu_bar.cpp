#include "shell/shell.h"
#include "widgets/ink.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// Draws the actions of the menu at `path`, and the menus inside it. The bar's path is empty.
void draw_menu_contents(Commands& commands, const std::string& path) {
    const std::string prefix = path.empty() ? "" : path + "/";
    std::vector<std::string> drawn;
    for (const Action& action : commands.actions.all()) {
        if (action.menu == path) {
            if (action.starts_group) {
                ImGui::Separator();
            }
            action_menu_items(commands, {action.id});
            continue;
        }
        if (!action.menu.starts_with(prefix)) {
            continue;
        }
        const std::string name =
            action.menu.substr(prefix.size(), action.menu.find('/', prefix.size()) - prefix.size());
        if (std::ranges::count(drawn, name) > 0) {
            continue;
        }
        drawn.push_back(name);
        const bool is_open = ImGui::BeginMenu(name.c_str());
        record_text(name, item_rect());
        if (is_open) {
            {
                const Scope scope(name);
                draw_menu_contents(commands, prefix + name);
            }
            ImGui::EndMenu();
        }
    }
}

} // namespace

void draw_menu_bar(const Workspace& workspace, Commands& commands) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(12), px(10)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(14), px(9)});
    if (ImGui::BeginMenuBar()) {
        {
            const Scope scope("Menu");
            ImGui::SetCursorPosX(px(8));
            draw_menu_contents(commands, "");
        }
        const std::string name =
            fmt::format("{}{}", workspace.project().name,
                        workspace.document().has_unsaved_changes() ? "  •  unsaved changes" : "");
        const double width = std::min<double>(ink::measure(name, fonts().small).x,
                                              ImGui::GetContentRegionAvail().x - px(20));
        ink::fitted_text(
            {ImGui::GetWindowWidth() - width - px(12), 0, width, ImGui::GetFrameHeight()}, name,
            theme::quiet, fonts().small);
        ImGui::EndMenuBar();
    }
    ImGui::PopStyleVar(2);
}

} // namespace ghostline
