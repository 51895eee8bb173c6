// The things that a project can be exported to.
#pragma once

#include "checks/verdict.h"
#include "export/exported.h"
#include "export/ledger.h"

#include <filesystem>

namespace ghostline {

enum class ExportTarget { tiled, godot, game };

constexpr auto names_of(ExportTarget) {
    return names("tiled", "godot", "game");
}

/// `player` is the program that a game is shipped with. `ledger` is that of the export's folder.
/// The first warnings are the problems that `check` has. May throw UnfinishableInGodot.
Exported export_to(ExportTarget target, const Project& project, const ProjectCheck& check,
                   const std::filesystem::path& player, Ledger ledger);

} // namespace ghostline
