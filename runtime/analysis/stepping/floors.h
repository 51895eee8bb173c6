// The stretches of floor on which a hero can come to rest.
#pragma once

#include "stepping/runner.h"

namespace ghostline {

/// A hero can walk safely from any place on it to any other. All three are positions of the feet.
struct Floor {
    Length y = 0;
    Length left = 0;
    Length right = 0;
    /// Only a hero who slides or rolls fits.
    bool is_low = false;
    /// A hero may not be able to wait there: something sweeps through it, pushes, or can vanish.
    bool is_swept = false;
    /// For the top of a platform that goes round and round: its index. The positions are as it is
    /// placed.
    std::optional<std::uint32_t> carrier;
};

class Floors {
public:
    /// Those of terrain and of platforms. One that runs only once is where that run ends.
    /// Unfinished, and of no use, if the effort is stopped.
    Floors(const Stage& stage, Effort& effort);

    std::size_t size() const { return floors_.size(); }
    const Floor& operator[](std::size_t index) const { return floors_[index]; }

    /// The one that the hero is on, if it is slow enough to stop there.
    std::optional<std::size_t> under(const Runner& runner, const Moment& moment) const;

private:
    std::optional<std::size_t> still_floor_under(const Hero& hero) const;

    /// The level ones from the top and then from the left, then the slopes, and then those that
    /// carry, in order.
    std::vector<Floor> floors_;
    std::map<const Face*, std::size_t> slopes_;
    std::size_t still_count_ = 0;
    Length overhang_;
};

/// A wind, a spring or a teleporter.
bool moves_the_hero(const Stage& stage, const Fixture& trigger);

/// Slow enough to stop at once.
bool can_stop_at_once(const Hero& hero);

/// A hero at rest with those feet, at the time and with the powers of `like`. Empty if it is low
/// and the hero has no way to get down.
std::optional<Moment> resting_at(Runner& runner, Moment like, Position feet, bool is_low);

} // namespace ghostline
