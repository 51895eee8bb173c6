// Godot's editor gives a scene or a resource a UID when it saves one, and other files then refer to
// it by that. It is in the first line.
#pragma once

#include <string>
#include <string_view>

namespace ghostline {

/// Both leave any other kind of file as it is.
std::string without_uid(std::string bytes);
std::string with_uid_of(std::string_view earlier, std::string bytes);

} // namespace ghostline
