// The one table of commands. Menus, buttons, shortcuts and the shortcut sheet all come from it.
#pragma once

#include "game/controls.h"
#include "storage/preferences.h"
#include "widgets/input_feed.h"

#include <functional>

namespace ghostline {

/// Where an action can be run. `editing` is every page, and `rooms` the level and the world. Play
/// owns the keyboard, so only actions that say so can be run during it; `game` ones go on while it
/// is paused, and their keys then come first.
enum class When { level, studio, editing, playing, game, always, rooms };

struct Action {
    std::string id;
    std::string label;
    std::string_view icon;
    /// Such as "Ctrl+Shift+Z". The first is the one that is shown.
    std::vector<std::string> shortcuts;
    std::function<void()> run;
    std::function<bool()> enabled;
    /// For an action that shows a state.
    std::function<bool()> checked;
    /// Holding its key down repeats it.
    bool repeats = false;

    // Filled in by the table.
    When when = When::level;
    std::vector<std::string> default_shortcuts;
    std::string menu;
    bool starts_group = false;

    bool is_checked() const { return checked && checked(); }
};

class Actions {
public:
    /// Whether the editor is now where such actions can be run.
    std::function<bool(When)> is_now;

    /// The actions that follow go in this menu, set apart from those that are already there.
    void start_group(std::string_view menu, When when = When::level);
    /// `action` gives its id, label, icon and shortcuts.
    Action& add(Action action, std::function<void()> run);
    Action& add(Action action, std::function<bool()> enabled, std::function<void()> run);
    void add_toggle(Action action, bool& flag);

    /// One of several that each give `variable` a value.
    template <class T>
    void add_choice(Action action, T& variable, T value) {
        add(std::move(action), [&variable, value] { variable = value; }).checked =
            [&variable, value] { return variable == value; };
    }

    /// Goes back to the default shortcuts, and then applies these in order.
    void rebind(const std::vector<Binding>& bindings);

    const std::vector<Action>& all() const { return actions_; }
    const Action& operator[](std::string_view id) const;

    /// The first action that can be run now and has this shortcut. May be null.
    const Action* match(const KeyPress& press, const Controls& game) const;
    bool is_available(const Action& action) const {
        return is_now(action.when) && (!action.enabled || action.enabled());
    }

private:
    std::vector<Action> actions_;
    /// What the next action takes from its group.
    Action group_;
};

std::string_view shown_shortcut(const Action& action);

/// The name of a chord, as shortcuts are written.
std::string chord_name(std::string_view key, Modifiers modifiers);

} // namespace ghostline
