// The actions of the View and Help menus.
#include "shell/actions.h"
#include "shell/command_palette.h"
#include "shell/keys.h"
#include "widgets/icons.h"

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

Action page_action(std::string id, std::string label, std::string key, Page page) {
    return {.id = std::move(id),
            .label = std::move(label),
            .shortcuts = {std::move(key)},
            .run = [page](Ui& ui) { ui.panes.page = page; },
            .checked = [page](const Ui& ui) { return ui.panes.page == page; }};
}

} // namespace

void add_view_actions(Actions& actions) {
    actions.add_group(
        "View",
        {page_action("show_level", "Level", "Ctrl+1", Page::level),
         page_action("show_studio", "Tileset studio", "Ctrl+2", Page::studio),
         page_action("show_overview", "Overview and problems", "Ctrl+3", Page::overview),
         page_action("show_map", "Map of rooms", "Ctrl+4", Page::map),
         page_action("show_enemies", "Enemies and weapons", "Ctrl+5", Page::enemies)},
        When::editing);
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
    actions.add_group("View", {
                                  toggle_action(
                                      {"grid", "Grid", icon::grid, {"Ctrl+G"}},
                                      [](auto& ui) -> auto& { return ui.preferences.layout.grid; }),
                                  toggle_action(
                                      {"ghosts", "Ghosts", icon::ghost, {"H"}},
                                      [](auto& ui) -> auto& { return ui.view.ghosts; }),
                                  toggle_action(
                                      {"dim", "Dim the other layers", icon::dim, {"D"}},
                                      [](auto& ui) -> auto& { return ui.view.dims_other_layers; }),
                                  toggle_action(
                                      {"camera_frame", "The camera's frame", {}, {"C"}},
                                      [](auto& ui) -> auto& { return ui.view.camera_frame; }),
                                  toggle_action(
                                      {"deaths", "Heat map of deaths"},
                                      [](auto& ui) -> auto& { return ui.view.deaths; }),
                                  toggle_action(
                                      {"minimap", "Minimap"}, [](auto& ui) -> auto& {
                                          return ui.preferences.layout.minimap;
                                      }),
                              });
    actions.add_group("View",
                      {
                          toggle_action(
                              {"history", "History", icon::history, {"Ctrl+H"}},
                              [](auto& ui) -> auto& { return ui.preferences.layout.history; }),
                          toggle_action(
                              {"panels", "Panels", {}, {"Tab"}},
                              [](auto& ui) -> auto& { return ui.view.panels; }),
                      },
                      When::editing);
}

void add_help_actions(Actions& actions) {
    actions.add_group("Help",
                      {
                          {"palette",
                           "Find a command…",
                           icon::search,
                           {"Ctrl+Shift+P", "Ctrl+K"},
                           [](Ui& ui) { ui.dialogs.open(command_palette()); }},
                          {"preferences",
                           "Preferences and keys…",
                           {},
                           {"F1", "Ctrl+,"},
                           [](Ui& ui) { ui.dialogs.open(preferences_dialog()); }},
                      },
                      When::editing);
}

} // namespace ghostline
