// GLFW's pads, with more mappings than its own table has. GLFW must have been started.
#pragma once

#include "window/pads.h"

namespace ghostline {

/// From gamecontrollerdb.txt beside the program and in the user's settings, and then from the
/// variables that SDL reads, which Steam sets.
void load_pad_mappings();

std::vector<PadReading> read_joysticks();

/// SDL's newer mappings have a checksum in each id, which GLFW's ids lack.
std::string without_checksums(std::string_view mappings);

/// The mapping that is usual for a maker's pads with these counts. Each update of a pad's firmware
/// gives it a new id, so no table keeps up. Empty if there is none.
std::string family_mapping(std::string_view id, int buttons, int axes, int hats);

} // namespace ghostline
