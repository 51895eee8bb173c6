// LDtk's entities and their definitions, and the fields that entities and levels have.
#pragma once

#include "ldtk/definitions.h"

namespace ghostline::ldtk {

/// The same iid always gives the same id, so links need no second pass.
Id id_from_iid(std::string_view iid);

/// The `fieldInstances` of an entity or a level. A point is the middle of a cell of `layer`.
/// A field with no value is left out.
Properties read_fields(const JsonPlace& owner, const Layer& layer);

void read_entity_definitions(const JsonPlace& source, Definitions& definitions);

void read_entities(const JsonPlace& instance, const Layer& layer, Definitions& definitions,
                   std::vector<DraftObject>& objects);

} // namespace ghostline::ldtk
