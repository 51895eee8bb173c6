// The actions of the View menu.
#include "shell/shell.h"
#include "widgets/icons.h"

namespace ghostline {
namespace {

/// About the pointer, or else the middle of the canvas.
void zoom_canvas(Navigator& navigator, std::optional<Vec2> pointer, int steps) {
    const View view = navigator.viewport().view(navigator.canvas_size);
    navigator.viewport().zoom_at(view.to_output(pointer.value_or(view.visible().centre())), steps,
                                 navigator.canvas_size);
}

} // namespace

void add_view_actions(Ui& ui) {
    Actions& actions = ui.commands.actions;
    Navigator& navigator = ui.editor->navigator;
    Page& page = navigator.page;
    actions.start_group("View", When::editing);
    actions.add_choice({"show_level", "Level", {}, {"Ctrl+1"}}, page, Page::level);
    actions.add_choice({"show_studio", "Tileset studio", {}, {"Ctrl+2"}}, page, Page::studio);
    actions.add_choice({"show_overview", "Overview and problems", {}, {"Ctrl+3"}}, page,
                       Page::overview);
    actions.add_choice({"show_map", "Map of rooms", {}, {"Ctrl+4"}}, page, Page::map);
    actions.add_choice({"show_enemies", "Enemies and weapons", {}, {"Ctrl+5"}}, page,
                       Page::enemies);

    const auto zoom = [&](int steps) {
        return [&, steps] { zoom_canvas(navigator, ui.editor->canvas_state.pointer, steps); };
    };
    actions.start_group("View");
    actions.add({"zoom_in", "Zoom in", icon::zoom_in, {"=", "+", "Ctrl+="}}, zoom(1)).repeats =
        true;
    actions.add({"zoom_out", "Zoom out", icon::zoom_out, {"-", "Ctrl+-"}}, zoom(-1)).repeats = true;
    actions.add({"fit", "Fit the area", icon::fit, {"Ctrl+0"}}, [&] { navigator.viewport() = {}; });

    PaneLayout& layout = ui.preferences.layout;
    ViewOptions& view = ui.view_options;
    actions.start_group("View");
    actions.add_toggle({"grid", "Grid", icon::grid, {"Ctrl+G"}}, layout.grid);
    actions.add_toggle({"ghosts", "Ghosts", icon::ghost, {"H"}}, view.ghosts);
    actions.add_toggle({"dim", "Dim the other layers", icon::dim, {"D"}}, view.dims_other_layers);
    actions.add_toggle({"camera_frame", "The camera's frame", {}, {"C"}}, view.camera_frame);
    actions.add_toggle({"deaths", "Heat map of deaths"}, view.deaths);
    actions.add_toggle({"minimap", "Minimap"}, layout.minimap);

    actions.start_group("View", When::editing);
    actions.add_toggle({"history", "History", icon::history, {"Ctrl+H"}}, layout.history);
    actions.add_toggle({"panels", "Panels", {}, {"Tab"}}, view.panels);
}

} // namespace ghostline
