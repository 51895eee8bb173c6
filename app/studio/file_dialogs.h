// The system's own dialogs for choosing files. Each system has a file beside this one.
#pragma once

#include "common/dialogs.h"

namespace ghostline {

/// Empty where the editor's own file browser is to be used.
ChoosePath system_file_dialog();

} // namespace ghostline
