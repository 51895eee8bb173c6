// Changes to decoration rules.
#pragma once

#include "tileset_studio/studio.h"

namespace ghostline {

/// Adds a set with one rule, for the open tileset, and to every area that has `source` a layer
/// above it that runs them.
void add_rule_set(Workspace& workspace, TilesetStudio& studio, Id source);

/// Both add to what is open, and open what they add. A new rule matches the top of a floor.
void add_rule_group(Workspace& workspace, TilesetStudio& studio);
void add_rule(Workspace& workspace, TilesetStudio& studio);

/// With the layers that run it.
void remove_rule_set(Project& project, Id rule_set);

/// The open rule, or else group, or else set with the layers that run it.
void delete_open_rules(Workspace& workspace, TilesetStudio& studio);
void duplicate_rule(Workspace& workspace, TilesetStudio& studio);

/// Moves the open rule or group by one place, if there is one. Earlier ones win.
void move_open_rules(Workspace& workspace, TilesetStudio& studio, int by);

/// Keeps the middle of the pattern.
void resize_pattern(Rule& rule, int side);

/// The tiles as one stamp, or each as an alternative of its own.
void add_alternatives(Rule& rule, Rect tiles, bool as_stamp);

/// Part of a gesture. A set's layers follow its name, unless they have their own.
void rename_rules(Workspace& workspace, const RuleChoice& choice, const std::string& name);

void change_rules_tileset(Workspace& workspace, Id rule_set, Ref<Tileset> tileset);

void change_rule(Workspace& workspace, const RuleChoice& choice, const std::string& field,
                 const Rule& rule);

/// Switches a rule, or else a group.
void set_rules_active(Workspace& workspace, const RuleChoice& choice, bool is_active);

void set_group_optional(Workspace& workspace, const RuleChoice& choice, bool is_optional);

} // namespace ghostline
