// A project as a folder that players start with one double click.
#pragma once

#include "export/exported.h"
#include "model/project.h"

#include <filesystem>

namespace ghostline {

/// `player_program` is a built `ghostline-player`, with the build's `lib` folder beside it. Throws
/// an Error if it cannot be read, or if no area can be played.
Exported export_game(const Project& project, const std::filesystem::path& player_program);

} // namespace ghostline
