// How areas start from the template and go on following it.
//
// An area inherits a value for as long as it has the template's. So areas are complete in
// themselves, and nothing that reads one has to look anything up.
#pragma once

#include "model/project.h"

namespace ghostline {

/// A copy of the template, with its cells and entities.
Area area_from_template(const Project& project, std::string name, IdSource& ids);

/// Carries what became of some entities over to their copies in `area`, which have the same ids,
/// field by field. A copy that was deleted stays so, and one that was changed is never deleted.
void inherit_entities(Area& area, const Area& before, const Area& after);

/// Carries a change of the template, which was `before`, into every area that had not overridden
/// what changed. Cells are only ever copied into new areas.
void follow_template(Project& project, const Area& before);

} // namespace ghostline
