// When the runs of a search set off devices: the one part of the world that changes how a hero
// gets on. It is a tree in which runs share their beginnings.
#pragma once

#include "stepping/errands.h"

#include <deque>

namespace ghostline {

/// Any log of a stage can read and extend a link of another, so each thread can have its own.
class DeviceLog {
    struct Entry;

public:
    using Link = const Entry*;
    /// Before any device is set off.
    static constexpr Link root = nullptr;

    /// `at_start` are the states at the root.
    DeviceLog(const Stage& stage, DeviceStates at_start);
    DeviceLog(const DeviceLog&) = delete;
    DeviceLog& operator=(const DeviceLog&) = delete;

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
        return link == root ? errands_.at_start() : link->progress;
    }
    /// When the last timed signal goes off.
    static int timers_end(Link link) { return link == root ? 0 : link->timers_end; }
    /// By then that is over too, and all that comes back by itself has.
    int settles_at(Link link) const;

    /// Calls `visit(device, state)` for each change since the root that may still matter, the
    /// latest first.
    template <class Visit>
    void walk_back(Link link, Visit visit) const {
        const int forgotten = link == root ? 0 : link->state.set_off_at - longest_rest_;
        while (link != root) {
            visit(*link->device, link->state);
            link = link->state.set_off_at >= forgotten ? link->earlier : link->earlier_lasting;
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
    std::deque<Entry> entries_;
};

} // namespace ghostline
