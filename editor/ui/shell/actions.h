// The one table of commands. Menus, buttons, shortcuts and the shortcut sheet all come from it.
#pragma once

#include "storage/preferences.h"
#include "widgets/input_feed.h"

#include <functional>

namespace ghostline {

struct Ui;

/// Where an action can be run. `editing` is every page. Play owns the keyboard, so only actions
/// that say so can be run during it; `game` ones go on while it is paused, and their keys then come
/// first.
enum class When { level, studio, editing, playing, game, always };

struct Action {
    std::string id;
    std::string label;
    std::string_view icon;
    /// Such as "Ctrl+Shift+Z". The first is the one that is shown.
    std::vector<std::string> shortcuts;
    std::function<void(Ui&)> run;
    std::function<bool(const Ui&)> enabled;
    /// For an action that shows a state.
    std::function<bool(const Ui&)> checked;
    /// If not its group's.
    std::optional<When> when;
    /// Holding its key down repeats it.
    bool repeats = false;

    // Filled in by the table.
    std::vector<std::string> default_shortcuts;
    std::string menu;
    bool starts_group = false;
};

class Actions {
public:
    /// Adds actions to a menu, set apart from those that are already there.
    void add_group(std::string_view menu, std::vector<Action> actions, When when = When::level);

    /// Goes back to the default shortcuts, and then applies these in order.
    void rebind(const std::vector<Binding>& bindings);

    const std::vector<Action>& all() const { return actions_; }
    const Action& operator[](std::string_view id) const;

    /// The first action that can be run now and has this shortcut. May be null.
    const Action* match(const Ui& ui, const KeyPress& press) const;

private:
    std::vector<Action> actions_;
};

/// Makes `action` switch the flag that `flag_of` finds in the UI.
template <class FlagOf>
Action toggle_action(Action action, FlagOf flag_of) {
    action.run = [flag_of](Ui& ui) { flag_of(ui) = !flag_of(ui); };
    action.checked = flag_of;
    return action;
}

bool is_available(const Action& action, const Ui& ui);
std::string_view shown_shortcut(const Action& action);

/// The name of a chord, as shortcuts are written.
std::string chord_name(std::string_view key, Modifiers modifiers);

/// Runs the action once this frame has been drawn, so that no pane sees a half-changed editor.
void trigger(Ui& ui, std::string_view id);

// Controls for an action, with its label, icon, shortcut and state.
void action_icon(Ui& ui, std::string_view id);
void action_button(Ui& ui, std::string_view id, float width = 0);
void action_menu_item(Ui& ui, std::string_view id);

// Each adds the actions of its part of the editor.
void add_file_actions(Actions& actions);
void add_export_actions(Actions& actions);
void add_edit_actions(Actions& actions);
void add_clip_actions(Actions& actions);
void add_layer_actions(Actions& actions);
void add_tool_actions(Actions& actions);
void add_area_actions(Actions& actions);
void add_view_actions(Actions& actions);
void add_play_actions(Actions& actions);
void add_timeline_actions(Actions& actions);
void add_route_actions(Actions& actions);
void add_room_actions(Actions& actions);
void add_fight_actions(Actions& actions);
void add_studio_actions(Actions& actions);
void add_help_actions(Actions& actions);

} // namespace ghostline
