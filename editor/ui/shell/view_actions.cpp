// The actions of the View menu.
#include "shell/page_table.h"
#include "shell/shell.h"
#include "widgets/icons.h"

namespace ghostline {
namespace {

Viewport& viewport_on_show(Navigator& navigator) {
    return navigator.page == Page::world ? navigator.world.viewport : navigator.viewport();
}

/// About the pointer, or else the middle of the canvas.
void zoom_canvas(Navigator& navigator, std::optional<Vec2> pointer, int steps) {
    Viewport& viewport = viewport_on_show(navigator);
    const View view = viewport.view(navigator.canvas_size);
    pointer = navigator.page == Page::level ? pointer : std::nullopt;
    viewport.zoom_at(view.to_output(pointer.value_or(view.visible().centre())), steps,
                     navigator.canvas_size);
}

} // namespace

void add_view_actions(Ui& ui) {
    Actions& actions = ui.commands.actions;
    Navigator& navigator = ui.editor->navigator;
    actions.start_group("View", When::editing);
    for (const PageInfo& each : page_table()) {
        const auto show = [&navigator, shown = each.page] {
            shown == Page::world ? navigator.show_world() : void(navigator.page = shown);
        };
        actions.add({each.action, std::string(each.menu_label), {}, {each.key}}, show).checked =
            [&navigator, shown = each.page] { return navigator.page == shown; };
    }

    const auto zoom = [&](int steps) {
        return [&, steps] { zoom_canvas(navigator, ui.editor->canvas_state.pointer, steps); };
    };
    actions.start_group("View", When::rooms);
    actions.add({"zoom_in", "Zoom in", icon::zoom_in, {"=", "+", "Ctrl+="}}, zoom(1)).repeats =
        true;
    actions.add({"zoom_out", "Zoom out", icon::zoom_out, {"-", "Ctrl+-"}}, zoom(-1)).repeats = true;
    actions.add({"fit", "Fit the area", icon::fit, {"Ctrl+0"}},
                [&] { viewport_on_show(navigator) = {}; });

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
    actions.add_toggle({"layers", "Layers"}, layout.layers);
    actions.add_toggle({"everything", "All pages and settings"}, layout.shows_everything);
    actions.add_toggle({"panels", "Panels", {}, {"Tab"}}, view.panels);
}

} // namespace ghostline
