// The game systems that only Ghostline's own runtime plays.
#pragma once

#include "model/project.h"

namespace ghostline {

/// Those that the project's areas use, each once: "upgrades", "the two_button moveset".
std::set<std::string> own_systems_in(const Project& project);

} // namespace ghostline
