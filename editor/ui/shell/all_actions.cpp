// Puts the table of actions together.
#include "shell/shell.h"
#include "widgets/icons.h"

namespace ghostline {

void add_all_actions(Ui& ui) {
    ProjectUi& editor = *ui.editor;
    Actions& actions = ui.commands.actions;
    actions.is_now = [&](When when) {
        const bool is_editing = !editor.playtest.is_running();
        const bool is_level = is_editing && editor.navigator.page == Page::level;
        const bool is_studio = is_editing && editor.navigator.page == Page::studio;
        const bool has_game = editor.playtest.has_game();
        // In the order of When.
        const std::array fits{is_level,
                              is_studio,
                              is_editing,
                              !is_editing,
                              has_game,
                              true,
                              is_level || (is_editing && editor.navigator.page == Page::world)};
        return fits[static_cast<int>(when)];
    };
    add_file_actions(ui);
    add_edit_actions(ui);
    add_area_actions(editor.workspace, ui.commands);
    add_layer_actions(editor.workspace, editor.navigator, ui.sheet_importer());
    add_view_actions(ui);
    add_play_actions(ui);
    add_device_actions(ui);
    add_route_actions(ui);
    add_studio_actions(ui.sheet_importer());
    actions.start_group("Help", When::editing);
    actions.add({"palette", "Find a command…", icon::search, {"Ctrl+Shift+P", "Ctrl+K"}},
                [&] { show_command_palette(editor.workspace, editor.navigator, ui.commands); });
    actions.add({"preferences", "Preferences and keys…", {}, {"F1", "Ctrl+,"}}, [&] {
        show_preferences(editor.workspace, ui.preferences, ui.controls, ui.commands);
    });
}

} // namespace ghostline
