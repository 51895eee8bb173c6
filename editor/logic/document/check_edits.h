// The edits that answer a verdict.
#pragma once

#include "checks/verdict.h"
#include "document/workspace.h"

namespace ghostline {

/// One step of undo. `area` need not be the open one.
void apply_fix(Workspace& workspace, Id area, const Fix& fix);

/// The trap counts as a failure again.
void stop_accepting(Workspace& workspace, const Verdict& trap);

void set_draft(Workspace& workspace, bool is_draft);

} // namespace ghostline
