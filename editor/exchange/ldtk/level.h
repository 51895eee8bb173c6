// One LDtk level as an area.
#pragma once

#include "ldtk/definitions.h"

namespace ghostline::ldtk {

/// Adds it to the draft. `level` has its layers: it is the external file, if there is one.
void read_level(const JsonPlace& level, Definitions& definitions);

} // namespace ghostline::ldtk
