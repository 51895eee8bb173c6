// The editor in a real window.
#pragma once

#include "formats/open.h"

namespace ghostline {

/// Runs until the user quits.
void run_editor(std::optional<OpenedProject> project);

} // namespace ghostline
