#include "export/targets.h"

#include "game/export.h"
#include "godot/export.h"
#include "tiled_export/export.h"

namespace ghostline {

Exported export_to(ExportTarget target, const Project& project, const std::filesystem::path& player,
                   Ledger ledger) {
    if (target == ExportTarget::game) {
        return export_game(project, player);
    }
    return target == ExportTarget::godot ? export_godot(project, std::move(ledger))
                                         : export_tiled(project, std::move(ledger));
}

} // namespace ghostline
