// When the runs of a search set off devices: the one part of the world that changes how a hero
// gets on. It is a tree in which runs share their beginnings.
#pragma once

#include "search/errands.h"

#include <deque>

namespace ghostline {

class DeviceLog {
public:
    using Link = std::uint32_t;
    /// Before any device is set off.
    static constexpr Link root = 0;

    /// `at_start` are the states at the root.
    DeviceLog(const Stage& stage, DeviceStates at_start);

    /// False for a device that a search can forget as soon as it has been set off.
    static bool keeps(const Device& device) {
        return device.affects != Affects::nothing && (!device.resets || device.busy_ticks > 0);
    }

    /// `state` must not be earlier than the last one at `from`.
    Link extend(Link from, const DeviceState& state);

    const Errands& errands() const { return errands_; }
    const DeviceStates& at_start() const { return at_start_; }
    /// It may leave out a device that has reset.
    DeviceStates states_at(Link link) const;
    Progress progress_at(Link link) const {
        return link == root ? errands_.at_start() : entries_[link].progress;
    }
    /// When the last timed signal goes off.
    int timers_end(Link link) const { return link == root ? 0 : entries_[link].timers_end; }
    /// By then that is over too, and all that comes back by itself has.
    int settles_at(Link link) const;

    /// Calls `visit(device, state)` for each change since the root that may still matter, the
    /// latest first.
    template <class Visit>
    void walk_back(Link link, Visit visit) const {
        const int forgotten = entries_[link].state.set_off_at - longest_rest_;
        while (link != root) {
            const Entry& entry = entries_[link];
            visit(*entry.device, entry.state);
            link = entry.state.set_off_at >= forgotten ? entry.earlier : entry.earlier_lasting;
        }
    }

private:
    struct Entry {
        DeviceState state;
        const Device* device = nullptr;
        Progress progress = 0;
        int timers_end = 0;
        Link earlier = root;
        /// The nearest whose device does not reset.
        Link earlier_lasting = root;
    };

    const Devices& devices_;
    Errands errands_;
    DeviceStates at_start_;
    /// The longest that any device takes to reset.
    int longest_rest_ = 0;
    std::deque<Entry> entries_ = std::deque<Entry>(1);
};

} // namespace ghostline
