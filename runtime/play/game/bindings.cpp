#include "game/bindings.h"

namespace ghostline {
namespace {

/// Up and down count only where they matter, so they can share with jump and slide.
bool can_share(Button first, Button second) {
    const Input both{first, second};
    return both == Input{Button::up, Button::jump} || both == Input{Button::down, Button::slide};
}

} // namespace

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

std::map<Button, PadControls> default_game_pad() {
    using enum PadControl;
    return {
        {Button::left, {left, stick_left}},
        {Button::right, {right, stick_right}},
        {Button::jump, {a}},
        {Button::dash, {x, rb, rt}},
        {Button::slide, {b, lb, lt, down}},
        {Button::up, {up, stick_up}},
        {Button::down, {down, stick_down}},
        {Button::attack, {y}},
        {Button::aim, {r3}},
    };
}

Input Bindings::buttons_of(const std::string& key) const {
    Input buttons;
    for (const auto& [button, positions] : keys) {
        buttons.set(button, std::ranges::count(positions, key) > 0);
    }
    return buttons;
}

Input Bindings::buttons_of(PadControls down) const {
    Input buttons;
    for (const auto& [button, controls] : pad) {
        buttons.set(button, !(controls & down).empty());
    }
    return buttons;
}

Bindings rebound(Bindings bindings, const std::vector<Rebinding>& changes) {
    for (const auto& [button, keys, pad] : changes) {
        bindings.keys[button] = keys.value_or(bindings.keys[button]);
        bindings.pad[button] = pad.value_or(bindings.pad[button]);
    }
    return bindings;
}

std::vector<Rebinding> changes_between(const Bindings& before, const Bindings& after) {
    std::vector<Rebinding> changes;
    for (const Button button : values_of<Button>()) {
        Rebinding change{button};
        if (after.keys.at(button) != before.keys.at(button)) {
            change.keys = after.keys.at(button);
        }
        if (after.pad.at(button) != before.pad.at(button)) {
            change.pad = after.pad.at(button);
        }
        if (change.keys || change.pad) {
            changes.push_back(change);
        }
    }
    return changes;
}

void bind(Bindings& bindings, Button button, const std::string& key) {
    std::vector<std::string> freed = std::exchange(bindings.keys[button], {key});
    std::erase_if(freed,
                  [&](const std::string& each) { return !bindings.buttons_of(each).empty(); });
    for (auto& [other, keys] : bindings.keys) {
        if (other != button && !can_share(button, other) && std::erase(keys, key) > 0 &&
            keys.empty()) {
            keys = freed;
        }
    }
}

void bind(Bindings& bindings, Button button, PadControl control) {
    const PadControls freed = std::exchange(bindings.pad[button], {control});
    for (auto& [other, controls] : bindings.pad) {
        if (other != button && !can_share(button, other) && controls.has(control)) {
            controls = controls == PadControls{control} ? freed : controls.without({control});
        }
    }
}

} // namespace ghostline
