// How the standalone player is told to start in the open area, with the designer's own keys.
#pragma once

#include "document/workspace.h"
#include "game/bindings.h"

namespace ghostline {

/// Saves a copy of the project in `folder`, so that the player has it as it is now, saved or not.
/// Returns the player's arguments.
std::vector<std::string> prepare_launch(const Workspace& workspace, const Bindings& bindings,
                                        const std::filesystem::path& folder);

/// The same options, to follow the address of the browser's player.
std::string launch_query(const Workspace& workspace, const Bindings& bindings);

} // namespace ghostline
