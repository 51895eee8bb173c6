// The `ghostline` command: its arguments, output and exit codes. docs/command-line.md is the
// manual.
#pragma once

#include "formats/open.h"

#include <functional>
#include <iosfwd>

namespace ghostline {

/// The two commands that need a display. The caller supplies them, so that the rest link no
/// window code and can be tested without one.
struct WindowCommands {
    std::function<void(std::optional<OpenedProject>)> edit;
    std::function<void(Project, Id area)> play;
};

/// `arguments` leaves out the program's name. Returns the exit code.
int run_command_line(std::vector<std::string> arguments, std::ostream& out, std::ostream& err,
                     const WindowCommands& windows);

} // namespace ghostline
