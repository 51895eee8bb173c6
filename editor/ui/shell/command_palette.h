// Finds and runs any command, or goes to any area, by typing part of its name.
#pragma once

#include "shell/dialogs.h"

namespace ghostline {

Dialog command_palette();

} // namespace ghostline
