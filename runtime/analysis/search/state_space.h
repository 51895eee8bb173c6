// How a search tells the moments of one stage apart, and how much it may remember of them.
#pragma once

#include "stepping/lattice.h"
#include "stepping/movers.h"
#include "stepping/strikes.h"

namespace ghostline {

/// Every input takes about five times the work, and finds tricks that the moveset does not know of.
enum class InputsTried : std::uint8_t { useful, all };

class StateSpace {
public:
    /// Rungs of the ladder of resolutions, from the coarsest at 0.
    static constexpr int rungs = 6;

    /// It tells apart the moments of this runner alone.
    StateSpace(const Runner& runner, Point start, SearchDepth depth = SearchDepth::usual);

    const Lattice& lattice() const { return lattice_; }
    Resolution resolution(int rung) const;

    Choices choices_at(const Moment& moment, InputsTried tried = InputsTried::useful) const {
        if (tried == InputsTried::all) {
            return every_input(moment.hero);
        }
        return strikes_.empty() ? useful_inputs(moment.hero) : strikes_.choices_at(moment, log_);
    }

    /// The hero's duplicate key, upgrades and errands and, near things that move, how far along
    /// their paths they are.
    std::uint64_t key_of(const Moment& moment, const Resolution& resolution) const;

    /// A much rougher likeness: the cell, the speed across, the footing and, near things that move,
    /// the half second. Searches spread their effort over niches, so no dead end takes it all.
    std::uint32_t niche_of(const Moment& moment) const;
    std::size_t niche_count() const { return niche_count_; }

    /// Something in the stage moves, or changes with time.
    bool has_motion() const { return !timetable_.empty() || !device_places_.all().empty(); }

    /// True where waiting can change anything.
    bool is_near_motion(const Moment& moment) const {
        return timetable_.has_any_near(moment.hero.body.feet) ||
               (moment.devices != DeviceLog::root && devices_around(moment).elapsed);
    }

    /// Standing still while something moves nearby.
    bool is_waiting(const Moment& moment) const {
        return moment.hero.body.on_floor && moment.hero.held.empty() && is_near_motion(moment);
    }

    /// The ticks for which nothing around the hero moves, if something then does. Otherwise 0.
    int lull_at(const Moment& moment) const;

    /// The states that one search may meet before it gives up.
    std::size_t most_states() const;
    /// Of those, how many may be waiting to be followed.
    std::size_t most_waiting() const { return most_states() / 4; }
    /// The work after which something is said not to be found.
    Work patience() const;

    /// The memory that a search of the stage can come to, in bytes.
    static std::size_t most_bytes(const Stage& stage);

private:
    /// What has become of the devices near a hero.
    struct NearbyDevices {
        /// Of the set of those that are spent.
        std::uint64_t hash = 0;
        /// Since the last one was set off that is still changing, or the time left of a signal.
        std::optional<int> elapsed;
    };

    static std::size_t most_states(const Lattice& lattice);
    static Choices every_input(const Hero& hero);
    NearbyDevices devices_around(const Moment& moment) const;
    /// Zero until the hero has passed a via or set off a device.
    std::uint64_t hash_progress(const Moment& moment, int ticks_alike) const;

    const DeviceLog& log_;
    Upgrades starting_powers_;
    Lattice lattice_;
    Timetable timetable_;
    const Devices& devices_;
    Fixtures device_places_;
    /// By device: its index among those places, or -1.
    std::vector<int> place_of_device_;
    Strikes strikes_;
    /// Resolutions are doubled this many times for a hero who is larger and faster than usual.
    int scale_bits_;
    /// From this speed across, the hero may be making a long jump.
    Speed long_jump_speed_;
    std::size_t niche_count_;
    SearchDepth depth_;
};

/// Moves a hero who is at rest to the end of a lull, at no cost. Returns the ticks that passed.
int skip_lull(Runner& runner, const StateSpace& space, Moment& moment);

/// Holds `input` for the resolution's time, and then on until the key is no longer `key`: otherwise
/// waiting and creeping would be dropped as duplicates. Returns the new key.
std::uint64_t hold_until_key_changes(Runner& runner, const StateSpace& space,
                                     const Resolution& resolution, Moment& moment,
                                     std::uint64_t key, Input input);

} // namespace ghostline
