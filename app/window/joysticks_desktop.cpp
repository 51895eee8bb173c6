#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "platform/system.h"
#include "window/joysticks.h"

#include <GLFW/glfw3.h>
#include <fmt/core.h>

#include <iostream>

namespace ghostline {
namespace {

constexpr std::size_t pad_id_digits = 32;

struct PadFamily {
    System system;
    /// As it stands in an id. Empty for any.
    std::string_view maker;
    int least_buttons = 0;
    int most_buttons = 0;
    int axes = 6;
    std::string_view controls;
};

// On Windows, every pad for the Xbox works already.
constexpr std::array pad_families{
    // PlayStation 4 and 5.
    PadFamily{System::gnu_linux, "4c05", 13, 13, 6,
              "a:b0,b:b1,x:b3,y:b2,leftshoulder:b4,rightshoulder:b5,back:b8,start:b9,leftstick:b11,"
              "rightstick:b12,lefttrigger:a2,righttrigger:a5"},
    PadFamily{System::windows, "4c05", 14, 15, 6,
              "a:b1,b:b2,x:b0,y:b3,leftshoulder:b4,rightshoulder:b5,back:b8,start:b9,leftstick:b10,"
              "rightstick:b11,lefttrigger:a3,righttrigger:a4"},
    // Switch Pro.
    PadFamily{
        System::gnu_linux, "7e05", 14, 14, 4,
        "a:b0,b:b1,x:b3,y:b2,leftshoulder:b5,rightshoulder:b6,back:b9,start:b10,leftstick:b12,"
        "rightstick:b13,lefttrigger:b7,righttrigger:b8"},
    // Xbox, over Bluetooth.
    PadFamily{
        System::gnu_linux, "5e04", 15, 16, 6,
        "a:b0,b:b1,x:b3,y:b4,leftshoulder:b6,rightshoulder:b7,back:b10,start:b11,leftstick:b13,"
        "rightstick:b14,lefttrigger:a5,righttrigger:a4"},
    // Xbox with a cable, and the many that pass for it.
    PadFamily{System::gnu_linux, "", 11, 11, 6,
              "a:b0,b:b1,x:b2,y:b3,leftshoulder:b4,rightshoulder:b5,back:b6,start:b7,leftstick:b9,"
              "rightstick:b10,lefttrigger:a2,righttrigger:a5"},
};

/// In the order of `standard_pad_layout`.
std::vector<double> standard_inputs(const GLFWgamepadstate& state) {
    const auto button = [&](int which) { return state.buttons[which] == GLFW_PRESS ? 1.0 : 0.0; };
    const auto trigger = [&](int which) { return state.axes[which] > 0 ? 1.0 : 0.0; };
    return {button(GLFW_GAMEPAD_BUTTON_A),           button(GLFW_GAMEPAD_BUTTON_B),
            button(GLFW_GAMEPAD_BUTTON_X),           button(GLFW_GAMEPAD_BUTTON_Y),
            button(GLFW_GAMEPAD_BUTTON_LEFT_BUMPER), button(GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER),
            trigger(GLFW_GAMEPAD_AXIS_LEFT_TRIGGER), trigger(GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER),
            button(GLFW_GAMEPAD_BUTTON_BACK),        button(GLFW_GAMEPAD_BUTTON_START),
            button(GLFW_GAMEPAD_BUTTON_LEFT_THUMB),  button(GLFW_GAMEPAD_BUTTON_RIGHT_THUMB),
            button(GLFW_GAMEPAD_BUTTON_DPAD_LEFT),   button(GLFW_GAMEPAD_BUTTON_DPAD_RIGHT),
            button(GLFW_GAMEPAD_BUTTON_DPAD_UP),     button(GLFW_GAMEPAD_BUTTON_DPAD_DOWN),
            state.axes[GLFW_GAMEPAD_AXIS_LEFT_X],    state.axes[GLFW_GAMEPAD_AXIS_LEFT_Y]};
}

PadReading read_joystick(int joystick) {
    // GLFW lists each hat as four more buttons.
    int buttons = 0;
    int axes = 0;
    int hats = 0;
    const unsigned char* pressed = glfwGetJoystickButtons(joystick, &buttons);
    const float* tilts = glfwGetJoystickAxes(joystick, &axes);
    glfwGetJoystickHats(joystick, &hats);
    const char* name = glfwGetJoystickName(joystick);
    const char* id = glfwGetJoystickGUID(joystick);
    if (name == nullptr || id == nullptr) {
        return {};
    }
    PadReading reading{name, {pressed, pressed + buttons}};
    reading.inputs.insert(reading.inputs.end(), tilts, tilts + axes);
    if (glfwJoystickIsGamepad(joystick) == GLFW_FALSE) {
        if (const std::string mapping = family_mapping(id, buttons - 4 * hats, axes, hats);
            !mapping.empty()) {
            glfwUpdateGamepadMappings(mapping.c_str());
        }
    }
    if (GLFWgamepadstate state; glfwGetGamepadState(joystick, &state) == GLFW_TRUE) {
        return {reading.name, standard_inputs(state), true};
    }
    return reading;
}

} // namespace

std::string without_checksums(std::string_view mappings) {
    std::string plain;
    for (const std::string_view line : split_lines(mappings)) {
        std::string mapping(trimmed(line));
        if (mapping.find(',') == pad_id_digits) {
            plain += mapping.replace(4, 4, "0000") + '\n';
        }
    }
    return plain;
}

std::string family_mapping(std::string_view id, int buttons, int axes, int hats) {
    for (const PadFamily& family : pad_families) {
        if (family.system == this_system() && id.substr(8).starts_with(family.maker) && hats == 1 &&
            axes == family.axes && buttons >= family.least_buttons &&
            buttons <= family.most_buttons) {
            return fmt::format(
                "{},Gamepad,{},leftx:a0,lefty:a1,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,",
                id, family.controls);
        }
    }
    return "";
}

void load_pad_mappings() {
    const auto variable = [](const char* name) {
        const char* value = std::getenv(name);
        return std::string(value != nullptr ? value : "");
    };
    constexpr std::string_view name = "gamecontrollerdb.txt";
    for (const std::filesystem::path& file : Paths{program_folder() / name, config_folder() / name,
                                                   variable("SDL_GAMECONTROLLERCONFIG_FILE")}) {
        try {
            if (is_file(file)) {
                glfwUpdateGamepadMappings(without_checksums(read_file(file)).c_str());
            }
        } catch (const Error& error) {
            std::cerr << "ghostline: warning: " << file.string() << ": " << error.what() << '\n';
        }
    }
    glfwUpdateGamepadMappings(without_checksums(variable("SDL_GAMECONTROLLERCONFIG")).c_str());
}

std::vector<PadReading> read_joysticks() {
    std::vector<PadReading> readings;
    for (int joystick = GLFW_JOYSTICK_1; joystick <= GLFW_JOYSTICK_LAST; ++joystick) {
        if (glfwJoystickPresent(joystick) == GLFW_TRUE) {
            readings.push_back(read_joystick(joystick));
        }
    }
    return readings;
}

} // namespace ghostline
