// The tuning as a Godot resource. Its script comes from the field tables, so the two cannot drift.
#pragma once

#include "godot/document.h"
#include "model/tuning.h"

namespace ghostline::godot {

/// `jump.height` is the variable `jump_height`.
std::string tuning_script();

/// The properties of a Resource in this document.
Values tuning_properties(Document& document, const Tuning& tuning);

/// Of the resource with the project's own.
std::string tuning_path();

} // namespace ghostline::godot
