// The menus and the tools across the top of the window.
#include "shell/page_table.h"
#include "shell/shell.h"
#include "widgets/fields.h"
#include "widgets/ink.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

void icon_group(Ui& ui, std::initializer_list<std::string_view> ids) {
    for (const std::string_view id : ids) {
        action_icon(ui.commands, id);
        ImGui::SameLine();
    }
}

void divider() {
    const RectF rect = reserve(px(9));
    ink::fill({std::floor(rect.centre().x), rect.y + px(5), 1, rect.height - px(10)},
              theme::hovered);
    ImGui::SameLine();
}

void brush_size(Ui& ui) {
    const Disabled disabled(ui.editor->playtest.is_running() || !paints(ui.editor->tools.tool));
    ImGui::AlignTextToFramePadding();
    text("Size", theme::quiet);
    ImGui::SameLine(0, px(8));
    number_field("Brush size", ui.editor->tools.brush.size,
                 {.help = "The side of the brush, in cells. [ and ] change it too",
                  .min = 1,
                  .max = Brush::largest},
                 px(40));
    ImGui::SameLine();
}

void play_buttons(Ui& ui) {
    const bool is_playing = ui.editor->playtest.has_game();
    const float width = px(104);
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX() + px(8),
                                  std::floor((ImGui::GetWindowWidth() - width) / 2)));
    const Action& action = ui.commands.actions[is_playing ? "stop" : "play"];
    const Tip tip{is_playing ? "Go back to editing" : "Play this area as it is now",
                  shown_shortcut(action)};
    if (button(action.label, tip,
               {action.icon, is_playing ? Emphasis::danger : Emphasis::primary, width})) {
        ui.commands.trigger(action.id);
    }
    ImGui::SameLine();
    action_icon(ui.commands, ui.editor->playtest.is_running() ? "restart" : "play_here");
}

/// They are all in the View menu too, so a narrow window does without them.
void view_buttons(Ui& ui) {
    const float width = icons_width(6) + px(13);
    ImGui::SameLine();
    if (free_width() < width) {
        return;
    }
    align_right(width);
    icon_group(ui, {"snap", "grid", "ghosts"});
    divider();
    icon_group(ui, {"zoom_out", "zoom_in", "fit"});
}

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

void draw_tool_bar(Ui& ui) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(8), px(7)});
    draw_page_switch(ui);
    ImGui::SameLine();
    divider();
    // These have menus and keys too, so they are the first to give way.
    if (ImGui::GetWindowWidth() >= px(1226)) {
        icon_group(ui, {"save", "undo", "redo"});
        divider();
    }
    if (ui.editor->navigator.page == Page::studio) {
        icon_group(ui, {"select_tiles", "mark", "draw_collision"});
        divider();
        icon_group(ui,
                   {"pencil", "erase_pixels", "fill_pixels", "pick_color", "mirror_x", "mirror_y"});
        play_buttons(ui);
    } else if (ui.editor->navigator.page != Page::level) {
        play_buttons(ui);
    } else {
        icon_group(ui, {"select", "region", "brush", "line", "rectangle", "slope", "fill", "eraser",
                        "picker", "path"});
        brush_size(ui);
        play_buttons(ui);
        view_buttons(ui);
    }
    ImGui::PopStyleVar();
}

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
            fmt::format("{}{}",
                        workspace.link() != nullptr
                            ? "Linked to " + workspace.link()->source.filename().string()
                            : workspace.project().name,
                        workspace.document().has_unsaved_changes() ? "  •  unsaved changes" : "");
        const double width =
            std::min<double>(ink::measure(name, fonts().small).x, free_width() - px(20));
        ink::fitted_text({ImGui::GetWindowWidth() - width - px(12), 0, width, row_height()}, name,
                         theme::quiet, fonts().small);
        ImGui::EndMenuBar();
    }
    ImGui::PopStyleVar(2);
}

} // namespace ghostline
