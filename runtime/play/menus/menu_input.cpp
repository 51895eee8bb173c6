#include "menus/menu_input.h"

#include <bit>
#include <map>

namespace ghostline::menus {
namespace {

constexpr double first_repeat_seconds = 0.35;
constexpr double next_repeat_seconds = 0.09;
constexpr MenuKeys directions{MenuKey::up, MenuKey::down, MenuKey::left, MenuKey::right};

std::optional<MenuKey> meaning_of(const KeyChanged& key) {
    static const std::map<std::string, MenuKey> by_position{
        {"Up", MenuKey::up},          {"W", MenuKey::up},      {"Down", MenuKey::down},
        {"S", MenuKey::down},         {"Left", MenuKey::left}, {"A", MenuKey::left},
        {"Right", MenuKey::right},    {"D", MenuKey::right},   {"Enter", MenuKey::accept},
        {"Space", MenuKey::accept},   {"Esc", MenuKey::pause}, {"Backspace", MenuKey::back},
        {"F11", MenuKey::fullscreen}, {"R", MenuKey::restart},
    };
    const auto found = by_position.find(key.position);
    return found != by_position.end() ? std::optional(found->second) : std::nullopt;
}

} // namespace

std::optional<MenuKey> MenuInput::read(const WindowEvent& event) {
    if (const auto* pad = std::get_if<PadChanged>(&event)) {
        return read_pad(*pad);
    }
    const auto* key = std::get_if<KeyChanged>(&event);
    if (key == nullptr || !key->down) {
        return std::nullopt;
    }
    uses_pad_ = false;
    const std::optional<MenuKey> meaning = meaning_of(*key);
    if (key->is_repeat) {
        return meaning == repeating_ ? meaning : std::nullopt;
    }
    return meaning ? std::optional(begin_press(*meaning)) : std::nullopt;
}

std::optional<MenuKey> MenuInput::repeat(double seconds) {
    until_repeat_ -= seconds;
    if (!repeating_ || !held_.has(*repeating_) || until_repeat_ > 0) {
        return std::nullopt;
    }
    until_repeat_ = next_repeat_seconds;
    return repeating_;
}

std::optional<MenuKey> MenuInput::read_pad(const PadChanged& pad) {
    const MenuKeys pressed = pad.menu.without(std::exchange(held_, pad.menu));
    if (pressed.empty()) {
        return std::nullopt;
    }
    uses_pad_ = true;
    // Of two at once, a button counts for more than a direction.
    return begin_press(static_cast<MenuKey>(std::bit_width(pressed.bits) - 1));
}

MenuKey MenuInput::begin_press(MenuKey key) {
    repeating_ = directions.has(key) ? std::optional(key) : std::nullopt;
    until_repeat_ = first_repeat_seconds;
    return key;
}

} // namespace ghostline::menus
