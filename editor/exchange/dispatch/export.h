// The things that a project can be exported to.
#pragma once

#include "checks/verdict.h"
#include "export/exported.h"
#include "export/ledger.h"
#include "menus/shipping.h"

namespace ghostline {

enum class ExportTarget { tiled, godot, game, web };

constexpr auto names_of(ExportTarget) {
    return names("tiled", "godot", "game", "web");
}

/// A game is for `system`. `ledger` is that of the export's folder.
/// The first warnings are the problems that `check` has. May throw UnfinishableInGodot.
Exported export_to(ExportTarget target, const Project& project, const ProjectCheck& check,
                   const Players& players, System system, Ledger ledger);

} // namespace ghostline
