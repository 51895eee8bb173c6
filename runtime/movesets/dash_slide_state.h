// What the dash-slide moveset remembers from tick to tick. Timers count down to zero.
#pragma once

#include "schema/names.h"

#include <cstdint>

namespace ghostline {

struct DashSlide {
    enum class Mode : std::uint8_t { normal, dashing, sliding };

    Mode mode = Mode::normal;
    /// The next tick is the first of a dash or a slide.
    bool starting = false;
    /// On the floor, or in coyote time.
    bool can_jump = true;
    bool can_dash = true;
    /// This slide began faster than the slide speed.
    bool fast_slide = false;
    /// After a slide-jump, until it has slowed to a run.
    bool boosted = false;
    bool wall_sliding = false;
    /// The side of the last wall clung to, while a wall jump is allowed.
    std::int8_t wall_side = 0;

    std::uint8_t coyote = 0;
    std::uint8_t jump_buffer = 0;
    std::uint8_t dash_buffer = 0;
    std::uint8_t slide_left = 0;
    std::uint8_t cling = 0;
    std::uint8_t wall_grace = 0;
    std::uint8_t steering_lock = 0;

    bool operator==(const DashSlide&) const = default;
};

constexpr auto names_of(DashSlide::Mode) {
    return names("normal", "dashing", "sliding");
}

} // namespace ghostline
