// The names in a shipped game's folder, which the export writes and the player looks for.
#pragma once

#include <string_view>

namespace ghostline {

constexpr std::string_view player_program_name = "ghostline-player";
constexpr std::string_view shipped_project_folder = "game";

} // namespace ghostline
