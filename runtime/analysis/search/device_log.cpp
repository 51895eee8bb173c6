#include "search/device_log.h"

#include <limits>

namespace ghostline {

DeviceLog::DeviceLog(const Devices& devices, DeviceStates at_start)
    : at_start_(std::move(at_start)) {
    for (const Device& device : devices) {
        longest_memory_ = std::max(longest_memory_, memory_of(device));
    }
}

int DeviceLog::memory_of(const Device& device) {
    if (device.affects == Affects::nothing) {
        return 0;
    }
    return device.resets ? device.busy_ticks : std::numeric_limits<int>::max();
}

DeviceLog::Link DeviceLog::extend(Link from, const DeviceState& state) {
    entries_.push_back({state, from});
    return static_cast<Link>(entries_.size() - 1);
}

template <class Visit>
void DeviceLog::walk_back(Link link, int memory, Visit visit) const {
    const int latest = entries_[link].state.set_off_at;
    while (link != root && latest - entries_[link].state.set_off_at <= memory &&
           visit(entries_[link].state)) {
        link = entries_[link].earlier;
    }
}

DeviceStates DeviceLog::states_at(Link link) const {
    DeviceStates states = at_start_;
    walk_back(link, longest_memory_, [&](const DeviceState& state) {
        if (states.set_off_at(state.entity) < state.set_off_at) {
            states.set(state);
        }
        return true;
    });
    return states;
}

std::optional<int> DeviceLog::set_off_at(Link link, const Device& device) const {
    std::optional<int> tick;
    walk_back(link, memory_of(device), [&](const DeviceState& state) {
        if (state.entity == device.entity) {
            tick = state.set_off_at;
        }
        return !tick;
    });
    return tick;
}

} // namespace ghostline
