#include "menus/menu.h"

#include "game/inks.h"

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

MenuKeys meaning_of(const PadChanged& pad) {
    using enum PadControl;
    const PadControls firm = pad.down.without(pad.slight);
    MenuKeys keys;
    keys.set(MenuKey::left, firm.has(left) || firm.has(stick_left));
    keys.set(MenuKey::right, firm.has(right) || firm.has(stick_right));
    keys.set(MenuKey::up, firm.has(up) || firm.has(stick_up));
    keys.set(MenuKey::down, firm.has(down) || firm.has(stick_down));
    keys.set(MenuKey::accept, firm.has(a));
    keys.set(MenuKey::back, firm.has(b));
    keys.set(MenuKey::restart, firm.has(select));
    keys.set(MenuKey::pause, firm.has(start));
    return keys;
}

} // namespace

RectF Menu::slot(int index) const {
    constexpr double bottom = 232;
    const double pitch = std::min(19.0, (bottom - highest) / static_cast<double>(items.size()));
    return {left - 8, bottom - pitch * static_cast<double>(items.size() - index), width, pitch};
}

std::optional<int> Menu::item_at(Vec2 point) const {
    for (int index = 0; index < std::ssize(items); ++index) {
        if (slot(index).contains(point)) {
            return index;
        }
    }
    return std::nullopt;
}

void Menu::draw(MenuCanvas& canvas, int chosen) const {
    for (int index = 0; index < std::ssize(items); ++index) {
        const MenuItem& item = items[index];
        const RectF place = slot(index);
        const bool is_chosen = index == chosen;
        const Color ink = is_chosen ? inks::shade : inks::plain;
        if (is_chosen) {
            canvas.plate({place.x, place.y + 1, place.width, place.height - 2}, inks::teal);
        }
        canvas.text(item.label, {left, place.centre().y}, {std::min(9.5, 0.6 * place.height), ink});
        const Vec2 end{place.right() - 8, place.centre().y};
        if (!item.value.empty()) {
            const Color lit = item.value == "Off" ? inks::quiet : inks::teal;
            canvas.text(item.value, end, {7.5, is_chosen ? ink : lit, Align::right, 78});
        } else if (is_chosen) {
            canvas.shape(Shape::arrow, end - Vec2{2, 0}, 7, ink);
        }
    }
}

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
    const MenuKeys pressed = meaning_of(pad).without(std::exchange(held_, meaning_of(pad)));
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
