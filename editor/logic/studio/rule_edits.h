// Changes to decoration rules.
#pragma once

#include "studio/studio.h"

namespace ghostline {

/// Adds a set with one rule, and to every area that has `source` a layer above it that runs them.
void add_rule_set(Workspace& workspace, Studio& studio, Id source);

/// Both add to what is open, and open what they add. A new rule matches the top of a floor.
void add_rule_group(Workspace& workspace, Studio& studio);
void add_rule(Workspace& workspace, Studio& studio);

/// The open rule, or else group, or else set with the layers that run it.
void delete_open_rules(Workspace& workspace, Studio& studio);
void duplicate_rule(Workspace& workspace, Studio& studio);

/// Moves the open rule or group by one place, if there is one. Earlier ones win.
void move_open_rules(Workspace& workspace, Studio& studio, int by);

Rule& edit_rule(Project& project, const RuleChoice& choice);

/// Keeps the middle of the pattern.
void resize_pattern(Rule& rule, int side);

/// The tiles as one stamp, or each as an alternative of its own.
void add_alternatives(Rule& rule, Rect tiles, bool as_stamp);

} // namespace ghostline
