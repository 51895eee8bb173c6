#include "export/targets.h"

#include "game/export.h"
#include "godot/export.h"
#include "tiled_export/export.h"

namespace ghostline {

Exported export_to(ExportTarget target, const Project& project,
                   const std::filesystem::path& player) {
    if (target == ExportTarget::game) {
        return export_game(project, player);
    }
    return target == ExportTarget::godot ? export_godot(project) : export_tiled(project);
}

} // namespace ghostline
