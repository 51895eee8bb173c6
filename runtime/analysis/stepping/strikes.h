// How a search attacks switches and breakable blocks. It leaves enemies alone.
#pragma once

#include "stepping/runner.h"

namespace ghostline {

class Strikes {
public:
    explicit Strikes(const Stage& stage);

    /// There is nothing that the hero could strike.
    bool empty() const { return targets_.all().empty(); }

    /// The hero's useful inputs, with the attacks that might hit something from where it is.
    Choices choices_at(const Moment& moment, const DeviceLog& log) const;

private:
    const Stage& stage_;
    Fixtures targets_;
};

/// Zero unless an attack is under way, or has hurt an enemy.
std::uint64_t hash_attacks(const Fight& fight, int tick, int ticks_alike);

/// Where the feet can be for the hero to set the device off, by a touch or an attack. A fireball or
/// a shot may yet meet a wall on the way.
std::vector<Box> places_to_set_off(const Stage& stage, const Device& device);

} // namespace ghostline
