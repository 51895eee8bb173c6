#include "cli/command_table.h"

namespace ghostline::cli {

void add_route_commands(CommandTable&) {}

} // namespace ghostline::cli
