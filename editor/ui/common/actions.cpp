#include "common/actions.h"

#include <fmt/core.h>

#include <cctype>

namespace ghostline {
namespace {

bool is_latin_letter(std::string_view key) {
    return key.size() == 1 && key[0] >= 'A' && key[0] <= 'Z';
}

bool is_sign(char32_t character) {
    return character > ' ' && character <= '~' && std::isalnum(static_cast<int>(character)) == 0;
}

} // namespace

void Actions::start_group(std::string_view menu, When when) {
    group_ = {.when = when,
              .menu = std::string(menu),
              .starts_group = std::ranges::count(actions_, menu, &Action::menu) > 0};
}

Action& Actions::add(Action action, std::function<void()> run) {
    action.run = std::move(run);
    action.when = group_.when;
    action.default_shortcuts = action.shortcuts;
    action.menu = group_.menu;
    action.starts_group = std::exchange(group_.starts_group, false);
    return actions_.emplace_back(std::move(action));
}

Action& Actions::add(Action action, std::function<bool()> enabled, std::function<void()> run) {
    action.enabled = std::move(enabled);
    return add(std::move(action), std::move(run));
}

void Actions::add_toggle(Action action, bool& flag) {
    add(std::move(action), [&flag] { flag = !flag; }).checked = [&flag] { return flag; };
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

const Action* Actions::match(const KeyPress& press, const Controls& game) const {
    const bool is_playing = is_now(When::playing);
    const auto with_key = [&](const std::string& key, Modifiers modifiers) -> const Action* {
        // In play, Shift is the dash button and not part of a chord.
        modifiers.shift = modifiers.shift && (modifiers.ctrl || !is_playing);
        const std::string chord = chord_name(key, modifiers);
        const Action* found = nullptr;
        for (const Action& action : actions_) {
            const bool comes_first = found == nullptr || action.when == When::game;
            if (comes_first && std::ranges::count(action.shortcuts, chord) > 0 &&
                is_available(action)) {
                found = &action;
            }
        }
        return found != nullptr && (found->repeats || !press.key.is_repeat) ? found : nullptr;
    };
    // The game's keys go by place, and may bear a shortcut's letter: AZERTY walks left with Q.
    const auto has_key = [&](const auto& button) {
        return std::ranges::count(button.second, press.key.position) > 0;
    };
    if (is_playing && !press.modifiers.ctrl && std::ranges::any_of(game.bindings.keys, has_key)) {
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

std::string_view shown_shortcut(const Action& action) {
    return action.shortcuts.empty() ? std::string_view() : action.shortcuts.front();
}

std::string chord_name(std::string_view key, Modifiers modifiers) {
    return fmt::format("{}{}{}{}", modifiers.ctrl ? "Ctrl+" : "", modifiers.alt ? "Alt+" : "",
                       modifiers.shift ? "Shift+" : "", key);
}

} // namespace ghostline
