// Asks which to keep where unsaved edits and a change on disk overlap, and shows each place.
#pragma once

#include "shell/ui.h"

namespace ghostline {

/// `next` runs once the user has chosen.
void ask_about_conflict(Ui& ui, const DiskConflict& conflict,
                        const std::function<void(Ui&)>& next = {});

} // namespace ghostline
