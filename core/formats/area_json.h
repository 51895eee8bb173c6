// The file of one area, or of the template.
#pragma once

#include "formats/json_place.h"
#include "model/project.h"

namespace ghostline {

/// Settings that the file leaves out come from the project's template. References to tilesets
/// and rule sets must be among the project's.
Area read_area(const JsonPlace& file, const Project& project);

/// A copied piece of an area, which may have come from another project.
Area read_clip(const JsonPlace& file);

/// Adds the area to `file`, leaving out the settings that equal `inherited`.
void write_area(const Area& area, const AreaSettings& inherited, Json& file);

/// Fails at the file's `tuning` if the tuning that it leads to makes no sense.
void check_tuning(const JsonPlace& file, const Tuning& tuning);

} // namespace ghostline
