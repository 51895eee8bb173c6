// The inspector's controls for designers' own fields, art and entity types.
#pragma once

#include "shell/ui.h"

namespace ghostline {

/// A list of fields, with a button that adds one. `defaults` are those of a type: they are
/// always listed, and `own` holds only what differs. Returns whether `own` changed.
bool edit_fields(Ui& ui, Properties& own, const Properties& defaults = {});

/// The tiles that something is drawn with, if any. Returns whether they changed.
bool edit_art(const Project& project, std::optional<EntityArt>& art);

void inspect_entity_type(Ui& ui, const EntityType& type);

/// Asks for a name, and then puts the new type under the pointer.
void ask_for_entity_type(Ui& ui);

} // namespace ghostline
