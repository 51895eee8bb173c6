// What the editor offers when it starts: work to recover, recent projects and samples.
#pragma once

#include "shell/ui.h"

namespace ghostline {

Dialog start_screen();

/// Asks about each piece of work that a crashed editor left behind.
void offer_recoveries(Ui& ui);

} // namespace ghostline
