// Bringing in a Tiled, LDtk or Godot file: the level with a live ghost, and its guesses to correct.
#pragma once

#include "common/commands.h"
#include "formats/open.h"

namespace ghostline {

/// Reads the file and opens the dialog, or says why not. What is accepted has a link if the user
/// keeps to the source, and none if they want a copy.
void offer_import(Commands& commands, const std::filesystem::path& file,
                  const std::function<void(const OpenedProject&)>& accept);

} // namespace ghostline
