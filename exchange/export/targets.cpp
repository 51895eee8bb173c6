#include "export/targets.h"

#include "tiled_export/export.h"

namespace ghostline {

Exported export_to(ExportTarget, const Project& project, const std::filesystem::path&) {
    return export_tiled(project);
}

} // namespace ghostline
