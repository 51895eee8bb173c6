#include "platform/input_names.h"

#include <GLFW/glfw3.h>

#include <cctype>
#include <map>

namespace ghostline {
namespace {

const std::map<int, std::string>& named_keys() {
    static const std::map<int, std::string> names{
        {GLFW_KEY_SPACE, "Space"},
        {GLFW_KEY_ESCAPE, "Esc"},
        {GLFW_KEY_ENTER, "Enter"},
        {GLFW_KEY_KP_ENTER, "Enter"},
        {GLFW_KEY_TAB, "Tab"},
        {GLFW_KEY_BACKSPACE, "Backspace"},
        {GLFW_KEY_INSERT, "Insert"},
        {GLFW_KEY_DELETE, "Delete"},
        {GLFW_KEY_RIGHT, "Right"},
        {GLFW_KEY_LEFT, "Left"},
        {GLFW_KEY_DOWN, "Down"},
        {GLFW_KEY_UP, "Up"},
        {GLFW_KEY_PAGE_UP, "PageUp"},
        {GLFW_KEY_PAGE_DOWN, "PageDown"},
        {GLFW_KEY_HOME, "Home"},
        {GLFW_KEY_END, "End"},
        {GLFW_KEY_KP_ADD, "+"},
        {GLFW_KEY_KP_SUBTRACT, "-"},
        {GLFW_KEY_LEFT_SHIFT, "Shift"},
        {GLFW_KEY_RIGHT_SHIFT, "Shift"},
        {GLFW_KEY_LEFT_CONTROL, "Ctrl"},
        {GLFW_KEY_RIGHT_CONTROL, "Ctrl"},
        {GLFW_KEY_LEFT_ALT, "Alt"},
        // The Command key of macOS.
        {GLFW_KEY_LEFT_SUPER, "Ctrl"},
        {GLFW_KEY_RIGHT_SUPER, "Ctrl"},
    };
    return names;
}

MenuKeys read_menu_keys(const GLFWgamepadstate& state) {
    // Past 0.707, so that the stick never points two ways at once.
    constexpr float tilt = 0.72F;
    const auto down = [&](int button) { return state.buttons[button] == GLFW_PRESS; };
    const float x = state.axes[GLFW_GAMEPAD_AXIS_LEFT_X];
    const float y = state.axes[GLFW_GAMEPAD_AXIS_LEFT_Y];
    MenuKeys keys;
    keys.set(MenuKey::left, down(GLFW_GAMEPAD_BUTTON_DPAD_LEFT) || x < -tilt);
    keys.set(MenuKey::right, down(GLFW_GAMEPAD_BUTTON_DPAD_RIGHT) || x > tilt);
    keys.set(MenuKey::up, down(GLFW_GAMEPAD_BUTTON_DPAD_UP) || y < -tilt);
    keys.set(MenuKey::down, down(GLFW_GAMEPAD_BUTTON_DPAD_DOWN) || y > tilt);
    keys.set(MenuKey::accept, down(GLFW_GAMEPAD_BUTTON_A));
    keys.set(MenuKey::back, down(GLFW_GAMEPAD_BUTTON_B));
    keys.set(MenuKey::restart, down(GLFW_GAMEPAD_BUTTON_BACK));
    keys.set(MenuKey::pause, down(GLFW_GAMEPAD_BUTTON_START));
    return keys;
}

} // namespace

std::string key_position(int key) {
    if (const auto named = named_keys().find(key); named != named_keys().end()) {
        return named->second;
    }
    if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F25) {
        return "F" + std::to_string(key - GLFW_KEY_F1 + 1);
    }
    if (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_9) {
        return std::to_string(key - GLFW_KEY_KP_0);
    }
    // GLFW numbers the printable keys by their ASCII character.
    return key > GLFW_KEY_SPACE && key <= GLFW_KEY_GRAVE_ACCENT
               ? std::string(1, static_cast<char>(key))
               : "";
}

bool is_right_twin(int key) {
    return key == GLFW_KEY_RIGHT_SHIFT || (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_EQUAL);
}

std::string key_label(int key, const char* printed) {
    const bool is_ascii = printed != nullptr && std::string_view(printed).size() == 1;
    if (!is_ascii || named_keys().contains(key)) {
        return key_position(key);
    }
    return {static_cast<char>(std::toupper(static_cast<unsigned char>(*printed)))};
}

PadChanged read_pad(const GLFWgamepadstate& state) {
    constexpr float dead_zone = 0.4F;
    const auto down = [&](int button) { return state.buttons[button] == GLFW_PRESS; };
    const float stick = state.axes[GLFW_GAMEPAD_AXIS_LEFT_X];
    PadChanged pad{.start = down(GLFW_GAMEPAD_BUTTON_START)};
    pad.held.set(Button::left, down(GLFW_GAMEPAD_BUTTON_DPAD_LEFT) || stick < -dead_zone);
    pad.held.set(Button::right, down(GLFW_GAMEPAD_BUTTON_DPAD_RIGHT) || stick > dead_zone);
    pad.held.set(Button::jump, down(GLFW_GAMEPAD_BUTTON_A));
    pad.held.set(Button::dash, down(GLFW_GAMEPAD_BUTTON_X) ||
                                   down(GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER) ||
                                   state.axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] > 0);
    pad.held.set(Button::slide, down(GLFW_GAMEPAD_BUTTON_B) ||
                                    down(GLFW_GAMEPAD_BUTTON_LEFT_BUMPER) ||
                                    down(GLFW_GAMEPAD_BUTTON_DPAD_DOWN) ||
                                    state.axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER] > 0);
    const float tilt = state.axes[GLFW_GAMEPAD_AXIS_LEFT_Y];
    pad.held.set(Button::up, down(GLFW_GAMEPAD_BUTTON_DPAD_UP) || tilt < -dead_zone);
    pad.held.set(Button::down, down(GLFW_GAMEPAD_BUTTON_DPAD_DOWN) || tilt > dead_zone);
    pad.held.set(Button::attack, down(GLFW_GAMEPAD_BUTTON_Y));
    pad.held.set(Button::aim, down(GLFW_GAMEPAD_BUTTON_RIGHT_THUMB));
    pad.halves.set(Button::left,
                   std::ranges::any_of(
                       std::array{GLFW_GAMEPAD_BUTTON_DPAD_LEFT, GLFW_GAMEPAD_BUTTON_DPAD_RIGHT,
                                  GLFW_GAMEPAD_BUTTON_DPAD_UP, GLFW_GAMEPAD_BUTTON_DPAD_DOWN},
                       down));
    pad.halves.set(Button::right,
                   std::ranges::any_of(std::array{GLFW_GAMEPAD_BUTTON_A, GLFW_GAMEPAD_BUTTON_B,
                                                  GLFW_GAMEPAD_BUTTON_X, GLFW_GAMEPAD_BUTTON_Y},
                                       down));
    pad.halves.set(Button::attack, down(GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER));
    pad.halves.set(Button::aim, down(GLFW_GAMEPAD_BUTTON_LEFT_BUMPER));
    pad.menu = read_menu_keys(state);
    return pad;
}

} // namespace ghostline
