#include "tools/device_presets.h"

namespace ghostline {
namespace {

Platform swap_block(OnSignal on_signal) {
    return {.size = {16, 16}, .surface = Solidity::solid, .wiring = {on_signal}};
}

} // namespace

const std::vector<DevicePreset>& device_presets() {
    constexpr Schedule blinking{.is_timed = true};
    static const std::vector<DevicePreset> presets{
        {"Spring", Spring::about, Spring{}},
        {"Key", Key::about, Key{}},
        {"Lock", KeyLock::about, KeyLock{}},
        {"Blinking laser", "A laser that is on for a second, and then off for a second",
         Killzone{.size = {8, 48}, .look = KillzoneLook::laser, .schedule = blinking}},
        {"Blinking platform", "A platform that is there for a second, and then gone for a second",
         Platform{.schedule = blinking}},
        {"Refill", Refill::about, Refill{}},
        {"Touch switch", "Touched, it sends its signal to what is wired to it",
         Lever{.yields_to = YieldsTo::touch}},
        {"Gate", Gate::about, Gate{}},
        {"Wind", Wind::about, Wind{}},
        {"Swap block: on", "Solid until a switch swaps it for the other set",
         swap_block(OnSignal::turns_off)},
        {"Swap block: off", "An outline until a switch makes it solid",
         swap_block(OnSignal::turns_on)},
        {"Teleporter", Teleporter::about, Teleporter{}},
        {"Shape", FreeShape::about, FreeShape{}},
    };
    return presets;
}

} // namespace ghostline
