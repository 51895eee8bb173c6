// A project as a folder that players start with one double click, or as a site for the browser.
#pragma once

#include "export/exported.h"
#include "menus/shipping.h"
#include "model/project.h"

namespace ghostline {

/// `player` is a `ghostline-player` that was built for the system, with the build's `lib` folder
/// beside it. Throws an Error if it is not there, or if no area can be played.
Exported export_game(const Project& project, System system, const std::filesystem::path& player);

} // namespace ghostline
