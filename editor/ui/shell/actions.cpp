#include "shell/actions.h"

#include "shell/ui.h"
#include "widgets/buttons.h"

#include <fmt/core.h>

#include <cctype>

namespace ghostline {
namespace {

bool is_checked(const Action& action, const Ui& ui) {
    return action.checked && action.checked(ui);
}

bool is_latin_letter(std::string_view key) {
    return key.size() == 1 && key[0] >= 'A' && key[0] <= 'Z';
}

bool is_sign(char32_t character) {
    return character > ' ' && character <= '~' && std::isalnum(static_cast<int>(character)) == 0;
}

} // namespace

void Actions::add_group(std::string_view menu, std::vector<Action> actions, When when) {
    actions.front().starts_group = std::ranges::count(actions_, menu, &Action::menu) > 0;
    for (Action& action : actions) {
        action.menu = menu;
        action.default_shortcuts = action.shortcuts;
        action.when = action.when.value_or(when);
        actions_.push_back(std::move(action));
    }
}

void Actions::rebind(const std::vector<Binding>& bindings) {
    for (Action& action : actions_) {
        const auto last =
            std::find_if(bindings.rbegin(), bindings.rend(),
                         [&](const Binding& binding) { return binding.action == action.id; });
        action.shortcuts = last != bindings.rend() ? last->keys : action.default_shortcuts;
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
    const auto with_key = [&](const std::string& key, Modifiers modifiers) -> const Action* {
        // In play, Shift is the dash button and not part of a chord.
        modifiers.shift = modifiers.shift && (modifiers.ctrl || !ui.editor->playtest.is_running());
        const std::string chord = chord_name(key, modifiers);
        const Action* found = nullptr;
        for (const Action& action : actions_) {
            const bool comes_first = found == nullptr || action.when == When::game;
            if (comes_first && std::ranges::count(action.shortcuts, chord) > 0 &&
                is_available(action, ui)) {
                found = &action;
            }
        }
        return found != nullptr && (found->repeats || !press.key.is_repeat) ? found : nullptr;
    };
    // The game's keys go by place, and may bear a shortcut's letter: AZERTY walks left with Q.
    const bool is_playing = ui.editor->playtest.is_running();
    const auto has_key = [&](const auto& button) {
        return std::ranges::count(button.second, press.key.position) > 0;
    };
    if (is_playing && !press.modifiers.ctrl && std::ranges::any_of(ui.controls.keys, has_key)) {
        return nullptr;
    }
    // Letters go by what is printed. Signs move about between layouts, so their places count too.
    const Action* action = with_key(press.key.label, press.modifiers);
    // A layout may have a sign only with Shift or AltGr, which is then no part of the chord.
    if (action == nullptr && is_sign(press.typed)) {
        action = with_key({static_cast<char>(press.typed)},
                          {.ctrl = press.modifiers.ctrl, .alt = press.modifiers.alt});
    }
    const bool may_use_position =
        (is_playing && !press.modifiers.ctrl) ||
        (!is_latin_letter(press.key.label) && !is_latin_letter(press.key.position));
    return action == nullptr && may_use_position ? with_key(press.key.position, press.modifiers)
                                                 : action;
}

bool is_available(const Action& action, const Ui& ui) {
    const Playtest& playtest = ui.editor->playtest;
    const bool is_editing = !playtest.is_running();
    const std::array fits{is_editing && ui.panes.page == Page::level,
                          is_editing && ui.panes.page == Page::studio,
                          is_editing,
                          playtest.is_running(),
                          playtest.has_game(),
                          true};
    return fits[static_cast<int>(*action.when)] && (!action.enabled || action.enabled(ui));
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
