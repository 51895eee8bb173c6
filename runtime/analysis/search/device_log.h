// When the runs of a search set off devices: the one part of the world that changes how a hero
// gets on. It is a tree in which runs share their beginnings.
#pragma once

#include "stage/stage.h"

#include <deque>

namespace ghostline {

class DeviceLog {
public:
    using Link = std::uint32_t;
    /// Before any device is set off.
    static constexpr Link root = 0;

    /// `at_start` are the states at the root.
    DeviceLog(const Devices& devices, DeviceStates at_start);

    /// False for a device that a search can forget as soon as it has been set off.
    static bool keeps(const Device& device) { return memory_of(device) > 0; }

    /// `state` must not be earlier than the last one at `from`.
    Link extend(Link from, const DeviceState& state);

    const DeviceStates& at_start() const { return at_start_; }
    /// Both may leave out a device that has reset. `set_off_at` ignores `at_start`.
    DeviceStates states_at(Link link) const;
    std::optional<int> set_off_at(Link link, const Device& device) const;

private:
    struct Entry {
        DeviceState state;
        Link earlier = root;
    };

    /// For how many ticks it matters that the device was set off.
    static int memory_of(const Device& device);

    /// The latest first, as far back as `memory`, until `visit` returns false.
    template <class Visit>
    void walk_back(Link link, int memory, Visit visit) const;

    DeviceStates at_start_;
    int longest_memory_ = 0;
    std::deque<Entry> entries_ = std::deque<Entry>(1);
};

} // namespace ghostline
