// The devices of the palette, each set up to work as it is dropped.
#pragma once

#include "model/entity.h"

namespace ghostline {

struct DevicePreset {
    std::string_view name;
    std::string_view about;
    EntityKind kind;
};

const std::vector<DevicePreset>& device_presets();

} // namespace ghostline
