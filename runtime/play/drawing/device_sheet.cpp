#include "drawing/device_sheet.h"

#include "drawing/fight_sheet.h"

namespace ghostline {

const Picture& device_sheet() {
    static const Picture sheet = built_in_sheet("starter/art/devices.png");
    return sheet;
}

} // namespace ghostline
