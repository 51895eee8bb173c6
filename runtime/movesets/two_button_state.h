// What the two-button moveset remembers from tick to tick. Timers count down to zero.
#pragma once

#include "schema/names.h"

#include <cstdint>

namespace ghostline {

struct TwoButton {
    enum class Mode : std::uint8_t { normal, charging, slamming };
    enum class Pace : std::uint8_t { walk, run, dash_jump };
    /// There is one to a flight.
    enum class Spin : std::uint8_t { unspent, wasted, boosting };

    Mode mode = Mode::normal;
    /// The side of the button that has been held longer, or 0 with neither held.
    std::int8_t lead = 0;
    /// The way that the hero is going. In the air it is locked, as is the pace.
    std::int8_t heading = 0;
    Pace pace = Pace::walk;
    Spin spin = Spin::unspent;
    /// The lead button was double tapped, and is still held.
    bool wants_run = false;
    /// The ticks that both have been held, up to a little past a full charge.
    std::uint8_t charge = 0;
    bool is_charged = false;
    /// The side of the last press of one button alone, and the time left to repeat it.
    std::int8_t tap_side = 0;
    std::uint8_t tap_left = 0;
    /// The same for adding the other button to a second tap, which makes a dash jump.
    std::int8_t chord_side = 0;
    std::uint8_t chord_left = 0;

    std::uint8_t coyote = 0;
    std::uint8_t jump_buffer = 0;
    std::uint8_t spin_left = 0;

    bool operator==(const TwoButton&) const = default;
};

constexpr auto names_of(TwoButton::Mode) {
    return names("normal", "charging", "slamming");
}

} // namespace ghostline
