#include "shell/actions.h"

#include "shell/ui.h"
#include "widgets/buttons.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

bool is_checked(const Action& action, const Ui& ui) {
    return action.checked && action.checked(ui);
}

bool is_latin_letter(std::string_view key) {
    return key.size() == 1 && key[0] >= 'A' && key[0] <= 'Z';
}

} // namespace

void Actions::add_group(std::string_view menu, std::vector<Action> actions, When when) {
    actions.front().starts_group = std::ranges::count(actions_, menu, &Action::menu) > 0;
    for (Action& action : actions) {
        action.menu = menu;
        action.when = action.when.value_or(when);
        actions_.push_back(std::move(action));
    }
}

const Action& Actions::operator[](std::string_view id) const {
    const auto found = std::ranges::find(actions_, id, &Action::id);
    if (found == actions_.end()) {
        throw std::logic_error(fmt::format("no action is called {}", id));
    }
    return *found;
}

const Action* Actions::match(const Ui& ui, const KeyPress& press) const {
    const auto with_key = [&](const std::string& key) -> const Action* {
        const std::string chord = chord_name(key, press.modifiers);
        const auto found = std::ranges::find_if(actions_, [&](const Action& action) {
            return std::ranges::count(action.shortcuts, chord) > 0 && is_available(action, ui) &&
                   (action.repeats || !press.key.is_repeat);
        });
        return found != actions_.end() ? &*found : nullptr;
    };
    // Letters go by what is printed. Signs move about between layouts, so their places count too.
    const Action* action = with_key(press.key.label);
    const bool may_use_position =
        !is_latin_letter(press.key.label) && !is_latin_letter(press.key.position);
    return action == nullptr && may_use_position ? with_key(press.key.position) : action;
}

bool is_available(const Action& action, const Ui& ui) {
    const When workspace = ui.panes.shows_studio ? When::studio : When::level;
    const bool fits = ui.editor->playtest.is_running()
                          ? action.when == When::playing
                          : action.when == When::editing || action.when == workspace;
    return (fits || action.when == When::always) && (!action.enabled || action.enabled(ui));
}

std::string_view shown_shortcut(const Action& action) {
    return action.shortcuts.empty() ? std::string_view() : action.shortcuts.front();
}

std::string chord_name(std::string_view key, Modifiers modifiers) {
    return fmt::format("{}{}{}{}", modifiers.ctrl ? "Ctrl+" : "", modifiers.alt ? "Alt+" : "",
                       modifiers.shift ? "Shift+" : "", key);
}

void trigger(Ui& ui, std::string_view id) {
    ui.deferred.emplace_back([&action = ui.actions[id]](Ui& later) {
        if (is_available(action, later)) {
            action.run(later);
        }
    });
}

void action_icon(Ui& ui, std::string_view id) {
    const Action& action = ui.actions[id];
    const Disabled disabled(!is_available(action, ui));
    if (icon_button(action.label, action.icon, {action.label, shown_shortcut(action)},
                    is_checked(action, ui))) {
        trigger(ui, id);
    }
}

void action_button(Ui& ui, std::string_view id, float width) {
    const Action& action = ui.actions[id];
    const Disabled disabled(!is_available(action, ui));
    if (button(action.label, {action.label, shown_shortcut(action)},
               {.icon = action.icon, .width = width, .is_on = is_checked(action, ui)})) {
        trigger(ui, id);
    }
}

void action_menu_item(Ui& ui, std::string_view id) {
    const Action& action = ui.actions[id];
    if (menu_item(action.label, shown_shortcut(action), is_available(action, ui),
                  is_checked(action, ui))) {
        trigger(ui, id);
    }
}

} // namespace ghostline
