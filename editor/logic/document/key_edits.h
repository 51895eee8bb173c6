// Edits to the keys of an entity's path. A draft is part of a gesture, and the rest are steps.
#pragma once

#include "document/workspace.h"

namespace ghostline {

/// At a tick of the area. If a key is there already, after the last. Returns its index.
std::size_t add_key(Workspace& workspace, Id owner, int tick);

void delete_key(Workspace& workspace, Id owner, std::size_t key);
void make_speed_constant(Workspace& workspace, Id owner);
void draft_key_time(Workspace& workspace, Id owner, std::size_t key, int time, bool ripple);

/// A time past the next key's takes the later keys along.
void draft_key(Workspace& workspace, Id owner, std::size_t key, const std::string& field,
               const PathKey& edited);

} // namespace ghostline
