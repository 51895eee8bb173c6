// The actions of the View and Help menus.
#include "base/text.h"
#include "shell/ui.h"
#include "widgets/icons.h"
#include "widgets/ink.h"
#include "widgets/panes.h"
#include "widgets/text.h"

namespace ghostline {
namespace {

Action zoom_action(std::string id, std::string label, std::string_view icon,
                   std::vector<std::string> keys, int steps) {
    return {.id = std::move(id),
            .label = std::move(label),
            .icon = icon,
            .shortcuts = std::move(keys),
            .run =
                [steps](Ui& ui) {
                    const CanvasState& canvas = ui.panes.canvas;
                    Viewport& viewport = ui.editor->viewport();
                    const View view = viewport.view(canvas.size);
                    viewport.zoom_at(
                        view.to_output(canvas.pointer.value_or(view.visible().centre())), steps,
                        canvas.size);
                },
            .repeats = true};
}

Action option_action(std::string id, std::string label, std::string_view icon, std::string key,
                     bool ViewOptions::*option) {
    return {.id = std::move(id),
            .label = std::move(label),
            .icon = icon,
            .shortcuts = {std::move(key)},
            .run = [option](Ui& ui) { ui.view.*option = !(ui.view.*option); },
            .checked = [option](const Ui& ui) { return ui.view.*option; }};
}

void shortcut_line(std::string_view label, const std::vector<std::string>& keys) {
    text(label);
    const std::string shown = join(keys, "   ");
    align_right(static_cast<float>(ink::measure(shown).x) + px(8));
    text(shown, theme::accent);
}

bool draw_shortcut_sheet(Ui& ui) {
    scrolling("sheet", 0.62F * ImGui::GetIO().DisplaySize.y, [&] {
        heading("In the game");
        for (const auto& [button, keys] : ui.controls.keys) {
            shortcut_line(label_of(name_of(button)), keys);
        }
        std::string_view menu;
        for (const Action& action : ui.actions.all()) {
            if (std::exchange(menu, action.menu) != action.menu) {
                space(6);
                heading(split(menu, "/").back());
            }
            if (!action.shortcuts.empty()) {
                shortcut_line(action.label, action.shortcuts);
            }
        }
    });
    return answer_buttons(ui, {{"Close", Emphasis::primary}});
}

} // namespace

void add_view_actions(Actions& actions) {
    actions.add_group("View",
                      {
                          zoom_action("zoom_in", "Zoom in", icon::zoom_in, {"=", "+", "Ctrl+="}, 1),
                          zoom_action("zoom_out", "Zoom out", icon::zoom_out, {"-", "Ctrl+-"}, -1),
                          {"fit",
                           "Fit the area",
                           icon::fit,
                           {"Ctrl+0"},
                           [](Ui& ui) { ui.editor->viewport() = {}; }},
                      });
    actions.add_group("View",
                      {
                          option_action("grid", "Grid", icon::grid, "Ctrl+G", &ViewOptions::grid),
                          option_action("ghosts", "Ghosts", icon::ghost, "H", &ViewOptions::ghosts),
                      });
    actions.add_group("View", {option_action("panels", "Panels", {}, "Tab", &ViewOptions::panels)},
                      When::editing);
}

void add_help_actions(Actions& actions) {
    actions.add_group("Help",
                      {
                          {"shortcuts",
                           "Keyboard shortcuts",
                           {},
                           {"F1"},
                           [](Ui& ui) {
                               ui.dialogs.open({"Keyboard shortcuts", 520, draw_shortcut_sheet});
                           }},
                      },
                      When::editing);
}

} // namespace ghostline
