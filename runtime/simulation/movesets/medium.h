// How ice or water changes a moveset's numbers.
#pragma once

#include "geometry/fixed.h"

#include <optional>

namespace ghostline {

struct Medium {
    /// The shares that are left of gravity, of speed across, and of speeding up and braking.
    Share gravity = fixed_one;
    Share pace = fixed_one;
    Share grip = fixed_one;
    /// The fastest fall.
    std::optional<Speed> sink_speed;
    /// In place of every jump, however long the button is held.
    std::optional<Speed> stroke_speed;

    /// Each of these scales its arguments, and leaves none at zero.
    void weigh(auto&... gravities) const { (scale(gravities, gravity), ...); }
    void slow(auto&... speeds) const { (scale(speeds, pace), ...); }
    void loosen(auto&... rates) const { (scale(rates, grip), ...); }
    /// For the share of speed that a tick of braking keeps.
    void loosen_braking(Share& kept) const { kept = fixed_one - scaled(fixed_one - kept, grip); }

private:
    static void scale(Speed& value, Share share) { value = std::max(scaled(value, share), 1); }
};

} // namespace ghostline
