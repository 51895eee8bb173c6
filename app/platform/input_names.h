// From GLFW's keys and gamepads to window events.
#pragma once

#include "game/window_events.h"

struct GLFWgamepadstate;

namespace ghostline {

/// The name of a GLFW key, which stands for a place on the US layout.
std::string key_position(int key);
bool is_right_twin(int key);

/// `printed` is what the current layout has on that key, or null.
std::string key_label(int key, const char* printed);

PadChanged read_pad(const GLFWgamepadstate& state);

} // namespace ghostline
