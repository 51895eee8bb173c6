// Works out what lies against each area of the world, and where a hero can pass between them.
#pragma once

#include "model/project.h"

namespace ghostline {

/// Brings each area's `adjoining` up to date. An area is not touched if that stays the same.
/// `before` is a version that was joined, so that only what is near a change is looked at.
void join_world(Project& project, const Project* before = nullptr);

} // namespace ghostline
