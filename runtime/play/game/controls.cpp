#include "game/controls.h"

#include "game/game.h"
#include "step/ladders.h"

namespace ghostline {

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

bool always_uses_up_and_down(Moveset moveset) {
    return flies(moveset) || info_of(moveset).always_uses_up_and_down;
}

void Controls::follow(const Game& game) {
    const Stage& stage = game.stage();
    const State& state = game.state();
    moveset = stage.moveset;
    is_armed = has_combat(stage);
    at_ladder_ =
        ladder_buttons(state.hero, {stage, state.hero.body.feet, state.tick, state.world.devices});
    drops_through_ = state.hero.abilities.has(Ability::drop_through);
    note_climbing();
}

void Controls::handle(const WindowEvent& event) {
    const Input before = held();
    if (const auto* key = std::get_if<KeyChanged>(&event)) {
        note(*key);
    } else if (const auto* pad = std::get_if<PadChanged>(&event)) {
        start_tapped_ = start_tapped_ || pad->down.without(pad_).has(PadControl::start);
        pad_ = pad->down;
    } else if (const auto* touch = std::get_if<TouchChanged>(&event)) {
        touched_ = touch->held;
    }
    note_climbing();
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
    using enum PadControl;
    Input input;
    input.set(Button::left, !(pad_ & PadControls{left, right, up, down}).empty());
    input.set(Button::right, !(pad_ & PadControls{a, b, x, y}).empty());
    input.set(Button::attack, is_armed && (pad_.has(rb) || down_.contains("Ctrl")));
    input.set(Button::aim, is_armed && (pad_.has(lb) || down_.contains("Alt")));
    for (const auto& [position, half] : halves_down_) {
        input.set(half);
    }
    return input | touched_;
}

void Controls::note_climbing() {
    std::erase_if(climbing_keys_, [&](const std::string& key) { return !down_.contains(key); });
    for (const std::string& key : down_) {
        if (!(bindings.buttons_of(key) & at_ladder_).empty()) {
            climbing_keys_.insert(key);
        }
    }
    climbing_pad_ = (climbing_pad_ | at_ladder_) & held_on_pad();
}

Input Controls::held() const {
    if (has_two_buttons(moveset)) {
        return held_halves();
    }
    constexpr Input up_and_down{Button::up, Button::down};
    const bool steers = always_uses_up_and_down(moveset);
    Input input = held_on_pad();
    Input climbing = climbing_pad_;
    // The d-pad's down is slide too.
    if (climbing.has(Button::down) || (steers && input.has(Button::down))) {
        input.set(Button::slide, false);
    }
    for (const std::string& key : down_) {
        const Input buttons = bindings.buttons_of(key);
        if (climbing_keys_.contains(key) || (steers && !(buttons & up_and_down).empty())) {
            climbing = climbing | (buttons & up_and_down);
            input = input | buttons.without({Button::jump, Button::slide});
        } else {
            input = input | buttons;
        }
    }
    if (steers || input.has(Button::aim)) {
        return flies(moveset) ? input.without({Button::slide}) : input;
    }
    // Up and down share their keys with jump and slide, so they count only where they matter.
    const Input heeded = drops_through_ ? climbing | Input{Button::down} : climbing;
    return input.without(up_and_down.without(heeded));
}

} // namespace ghostline
