// What the dodge-roll moveset remembers from tick to tick. Timers count down to zero.
#pragma once

#include "schema/names.h"

#include <cstdint>

namespace ghostline {

struct DodgeRoll {
    enum class Mode : std::uint8_t { normal, rolling };

    Mode mode = Mode::normal;
    /// No floor or wall has been touched since the last roll, so there is one to a flight.
    bool needs_footing = false;
    bool wall_sliding = false;
    /// The side of the last wall clung to, while a wall jump is allowed.
    std::int8_t wall_side = 0;

    std::uint8_t coyote = 0;
    std::uint8_t jump_buffer = 0;
    /// At zero, a roll goes on only for want of headroom.
    std::uint8_t roll_left = 0;
    std::uint8_t safe_left = 0;
    std::uint8_t recharge = 0;
    std::uint8_t cling = 0;
    std::uint8_t wall_grace = 0;
    std::uint8_t steering_lock = 0;

    bool operator==(const DodgeRoll&) const = default;
};

constexpr auto names_of(DodgeRoll::Mode) {
    return names("normal", "rolling");
}

} // namespace ghostline
