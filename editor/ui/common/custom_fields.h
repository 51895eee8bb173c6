// The inspector's controls for designers' own fields and art.
#pragma once

#include "document/workspace.h"

namespace ghostline {

/// A list of fields, with a button that adds one. `defaults` are those of a type: they are
/// always listed, and `own` holds only what differs. Returns whether `own` changed.
bool edit_fields(const Workspace& workspace, Properties& own, const Properties& defaults = {});

} // namespace ghostline
