// The `ghostline-player` command: its arguments, messages and exit codes.
#pragma once

#include "game/bindings.h"
#include "model/project.h"

#include <filesystem>
#include <functional>
#include <iosfwd>

namespace ghostline {

/// The caller supplies these, so that the command can be tested without a display.
struct PlayerHost {
    std::function<std::filesystem::path()> program_folder;
    std::function<void(const Project&, std::optional<Id> area, const Bindings&)> play;
};

/// `arguments` leaves out the program's name. Returns the exit code.
int run_player_command(const std::vector<std::string>& arguments, std::ostream& out,
                       std::ostream& err, const PlayerHost& host);

} // namespace ghostline
