// A project as Tiled maps.
#pragma once

#include "export/exported.h"
#include "export/ledger.h"
#include "model/project.h"

namespace ghostline {

/// A .tmx for each area, a .world that lists them, and their tilesets and images under art/.
Exported export_tiled(const Project& project, Ledger ledger = {});

} // namespace ghostline
