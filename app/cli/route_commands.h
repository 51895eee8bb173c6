// The commands that `add_route_commands` adds from other files.
#pragma once

#include "cli/command_table.h"

namespace ghostline::cli {

void add_check_command(CommandTable& commands);

} // namespace ghostline::cli
