// How areas start from the template and go on following it.
//
// An area inherits a value for as long as it has the template's. So areas are complete in
// themselves, and nothing that reads one has to look anything up.
#pragma once

#include "model/project.h"

namespace ghostline {

/// A copy of the template, with its cells and entities.
Area area_from_template(const Project& project, std::string name, IdSource& ids);

/// Carries a change of the template, which was `before`, into every area that had not overridden
/// what changed. Cells and entities are only ever copied into new areas.
void follow_template(Project& project, const Area& before);

} // namespace ghostline
