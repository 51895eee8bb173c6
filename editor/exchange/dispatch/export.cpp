#include "dispatch/export.h"

#include "game/export.h"
#include "godot/choices.h"
#include "godot/export.h"
#include "godot/unplayed.h"
#include "tiled_export/export.h"

namespace ghostline {

Exported export_to(ExportTarget target, const Project& project, const ProjectCheck& check,
                   const Players& players, System system, Ledger ledger) {
    if (target == ExportTarget::godot && !godot::is_levels_only(ledger)) {
        require_finishable_in_godot(project, check);
    }
    system = target == ExportTarget::web ? System::web : system;
    Exported exported = target == ExportTarget::tiled ? export_tiled(project, std::move(ledger))
                        : target == ExportTarget::godot
                            ? export_godot(project, std::move(ledger))
                            : export_game(project, system, players.program_for(system));
    std::vector<std::string> problems;
    for (const Verdict* problem : problems_in(check)) {
        problems.push_back(describe(project, *problem));
    }
    exported.warnings.insert(exported.warnings.begin(), problems.begin(), problems.end());
    return exported;
}

} // namespace ghostline
