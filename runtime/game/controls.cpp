#include "game/controls.h"

namespace ghostline {

GameKeys default_game_keys() {
    return {
        {Button::left, {"Left", "A"}},
        {Button::right, {"Right", "D"}},
        {Button::jump, {"Space", "Up", "W", "Z"}},
        {Button::dash, {"Shift", "X"}},
        {Button::slide, {"Down", "S", "C"}},
    };
}

void Controls::handle(const WindowEvent& event) {
    const Input before = held();
    if (const auto* key = std::get_if<KeyChanged>(&event)) {
        if (key->down) {
            down_.insert(key->position);
        } else {
            down_.erase(key->position);
        }
    } else if (const auto* pad = std::get_if<PadChanged>(&event)) {
        start_tapped_ = start_tapped_ || (pad->start && !pad_.start);
        pad_ = *pad;
    }
    tapped_ = tapped_ | held().without(before);
}

Input Controls::held() const {
    Input input = pad_.held;
    for (const auto& [button, positions] : keys) {
        if (std::ranges::any_of(positions,
                                [&](const std::string& key) { return down_.contains(key); })) {
            input.set(button);
        }
    }
    return input;
}

} // namespace ghostline
