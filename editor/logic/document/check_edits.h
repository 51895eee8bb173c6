// Edits to what is checked of an area, and those that answer a verdict.
#pragma once

#include "checks/verdict.h"
#include "document/workspace.h"

namespace ghostline {

/// One step of undo. `area` need not be the open one.
void apply_fix(Workspace& workspace, Id area, const Fix& fix);

/// The trap counts as a failure again.
void stop_accepting(Workspace& workspace, const Verdict& trap);

void set_draft(Workspace& workspace, bool is_draft);

void add_promise(Workspace& workspace, const Promise& promise);
void remove_promise(Workspace& workspace, std::size_t index);
void set_taught(Workspace& workspace, Ability ability, bool is_taught);
void set_taught(Workspace& workspace, Technique technique, bool is_taught);

} // namespace ghostline
