// LDtk's entities and their definitions.
#pragma once

#include "ldtk/definitions.h"

namespace ghostline::ldtk {

void read_entity_definitions(const JsonPlace& source, Definitions& definitions);

void read_entities(const JsonPlace& instance, const Layer& layer, Definitions& definitions,
                   std::vector<DraftObject>& objects);

} // namespace ghostline::ldtk
