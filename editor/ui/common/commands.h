// How a panel makes something happen outside itself: an action, a dialog or a toast.
#pragma once

#include "common/actions.h"
#include "common/dialogs.h"
#include "sound/soundscape.h"
#include "widgets/toasts.h"

namespace ghostline {

struct Commands {
    Actions actions;
    Dialogs dialogs;
    Toasts toasts;
    /// Where the file browser starts.
    std::filesystem::path home;
    /// In place of that, on a system that has its own dialogs.
    ChoosePath choose_path;
    /// What is heard while no game is played.
    Soundscape preview;
    std::vector<std::function<void()>> deferred;

    /// Both wait until this frame has been drawn, so that no pane sees a half-changed editor.
    void later(std::function<void()> work) { deferred.push_back(std::move(work)); }
    void trigger(std::string_view id);

    std::string_view shortcut(std::string_view id) const { return shown_shortcut(actions[id]); }
};

using ActionIds = std::initializer_list<std::string_view>;

// Controls for actions, with their labels, icons, shortcuts and states.
void action_icon(Commands& commands, std::string_view id);
/// Side by side, at the right of the line.
void action_icons(Commands& commands, ActionIds ids);
void action_button(Commands& commands, std::string_view id, float width = 0);
void action_menu_items(Commands& commands, ActionIds ids);

} // namespace ghostline
