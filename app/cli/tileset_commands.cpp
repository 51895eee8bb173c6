#include "cli/command_table.h"

namespace ghostline::cli {

void add_tileset_commands(CommandTable&) {}

} // namespace ghostline::cli
