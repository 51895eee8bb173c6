// A project as a Godot 4 project that plays when it is opened. docs/godot.md describes it.
#pragma once

#include "export/exported.h"
#include "export/ledger.h"
#include "model/project.h"

namespace ghostline {

/// `project.godot` and `main.tscn` are starting points. All else is generated, under `ghostline/`.
/// The ledger has the user's choices: see choices.h.
Exported export_godot(const Project& project, Ledger ledger = {});

} // namespace ghostline
