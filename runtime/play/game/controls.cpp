#include "game/controls.h"

namespace ghostline {

GameKeys default_game_keys() {
    return {
        {Button::left, {"Left", "A"}},
        {Button::right, {"Right", "D"}},
        {Button::jump, {"Space", "Up", "W", "Z"}},
        {Button::dash, {"Shift", "X"}},
        {Button::slide, {"Down", "S", "C"}},
        {Button::up, {"Up", "W"}},
        {Button::down, {"Down", "S"}},
        {Button::attack, {"J", "V"}},
        {Button::aim, {"L", "F"}},
    };
}

std::optional<Button> half_of_keyboard(const KeyChanged& key) {
    constexpr std::string_view right_characters = "67890-=+YUIOP[]\\HJKL;'NM,./";
    constexpr auto right_names = names("Right", "Up", "Enter", "Backspace", "Insert", "Delete",
                                       "Home", "End", "PageUp", "PageDown");
    constexpr auto left_function_keys = names("F1", "F2", "F3", "F4", "F5");
    const std::string& name = key.position;
    if (name.empty() || name == "Esc" || name == "Ctrl" || name == "Alt") {
        return std::nullopt;
    }
    const bool is_right =
        name.size() == 1
            ? right_characters.find(name) != std::string_view::npos
            : std::ranges::count(right_names, name) > 0 ||
                  (name.starts_with('F') && std::ranges::count(left_function_keys, name) == 0);
    return is_right || key.is_right_twin ? Button::right : Button::left;
}

void Controls::handle(const WindowEvent& event) {
    const Input before = held();
    if (const auto* key = std::get_if<KeyChanged>(&event)) {
        note(*key);
    } else if (const auto* pad = std::get_if<PadChanged>(&event)) {
        start_tapped_ = start_tapped_ || (pad->start && !pad_.start);
        pad_ = *pad;
    }
    tapped_ = tapped_ | held().without(before);
}

void Controls::note(const KeyChanged& key) {
    const std::optional<Button> half = half_of_keyboard(key);
    if (key.down) {
        down_.insert(key.position);
    } else {
        down_.erase(key.position);
    }
    if (half && key.down && !reserved.contains(key.label)) {
        halves_down_.emplace(key.position, *half);
    } else if (half) {
        halves_down_.erase({key.position, *half});
    }
}

Input Controls::held_halves() const {
    Input input = pad_.halves;
    input.set(Button::attack, is_armed && (input.has(Button::attack) || down_.contains("Ctrl")));
    input.set(Button::aim, is_armed && (input.has(Button::aim) || down_.contains("Alt")));
    for (const auto& [position, half] : halves_down_) {
        input.set(half);
    }
    return input;
}

Input Controls::held() const {
    if (has_two_buttons(moveset)) {
        return held_halves();
    }
    Input input = pad_.held;
    for (const auto& [button, positions] : keys) {
        if (std::ranges::any_of(positions,
                                [&](const std::string& key) { return down_.contains(key); })) {
            input.set(button);
        }
    }
    // Up and down share their keys with jump and slide, so they count only where those do not.
    if (!flies(moveset) && !input.has(Button::aim)) {
        return input.without({Button::up, Button::down});
    }
    if (flies(moveset)) {
        input.set(Button::slide, false);
        input.set(Button::jump, pad_.held.has(Button::jump) || is_held_for_jump_alone());
    }
    return input;
}

bool Controls::is_held_for_jump_alone() const {
    const auto is_for = [&](Button button, const std::string& key) {
        return keys.contains(button) && std::ranges::count(keys.at(button), key) > 0;
    };
    return std::ranges::any_of(down_, [&](const std::string& key) {
        return is_for(Button::jump, key) && !is_for(Button::up, key);
    });
}

} // namespace ghostline
