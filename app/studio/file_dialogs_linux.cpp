#include "studio/file_dialogs.h"

namespace ghostline {

// Each desktop has its own, and none is always there.
ChoosePath system_file_dialog() {
    return {};
}

} // namespace ghostline
