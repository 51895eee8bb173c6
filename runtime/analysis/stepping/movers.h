// Where the time matters to a search: near things that move, and while they move.
#pragma once

#include "stage/stage.h"

namespace ghostline {

/// Where each device can bear on a route: all that it reaches, and where a hero waits for it.
Fixtures find_device_places(const Stage& stage);

/// The movers that go by the area's clock.
class Timetable {
public:
    explicit Timetable(const Stage& stage);

    bool empty() const { return movers_.all().empty(); }
    bool has_any_near(Position feet) const { return !movers_.near(feet).empty(); }

    struct Time {
        /// Equal for ticks at which the movers around a place are alike.
        int within_cycle = 0;
        /// Above 0 while they are all resting or far away: the ticks until one is not.
        int lull = 0;
    };
    Time at(Position feet, int tick) const;

private:
    /// A slow mover's cycle in a few slots, each with all places that it matters to in that time.
    struct CycleSlots {
        int slot_ticks = 0;
        std::vector<Box> places;
    };

    /// Empty if it never matters there again.
    std::optional<int> ticks_until_it_matters(std::uint32_t mover, Position feet, int tick) const;
    int common_time(Position feet, int tick) const;

    Fixtures movers_;
    /// By mover. Those of a quick one are empty: it always matters.
    std::vector<CycleSlots> slots_;
};

} // namespace ghostline
