// The names of GLFW's keys, as window events have them.
#pragma once

#include <string>

namespace ghostline {

/// The name of a GLFW key, which stands for a place on the US layout.
std::string key_position(int key);
bool is_right_twin(int key);

/// `printed` is what the current layout has on that key, or null.
std::string key_label(int key, const char* printed);

} // namespace ghostline
