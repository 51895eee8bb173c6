#include "stepping/device_log.h"

namespace ghostline {

DeviceLog::DeviceLog(const Stage& stage, DeviceStates at_start)
    : devices_(stage.devices), errands_(stage), at_start_(std::move(at_start)) {
    for (const Device& device : devices_) {
        longest_rest_ = std::max(longest_rest_, device.resets ? device.busy_ticks : 0);
    }
}

DeviceLog::Link DeviceLog::extend(Link from, const DeviceState& state) {
    const Progress bit = errands_.bit_of(state.entity);
    const bool is_on = state.on_until > state.set_off_at;
    const bool is_timed = is_on && state.on_until != for_good && bit != 0;
    entries_.push_back({
        .state = state,
        .device = find_device(devices_, state.entity),
        .progress = is_on ? progress_at(from) | bit : progress_at(from) & ~bit,
        .timers_end = std::max(timers_end(from), is_timed ? state.on_until : 0),
        .earlier = from,
        .earlier_lasting = from != root && from->device->resets ? from->earlier_lasting : from,
    });
    return &entries_.back();
}

int DeviceLog::settles_at(Link link) const {
    int tick = timers_end(link);
    walk_back(link, [&](const Device& device, const DeviceState& state) {
        tick = std::max(tick, device.resets ? state.set_off_at + device.busy_ticks : 0);
    });
    return tick;
}

DeviceStates DeviceLog::states_at(Link link) const {
    DeviceStates states = at_start_;
    walk_back(link, [&](const Device&, const DeviceState& state) {
        if (states.set_off_at(state.entity) < state.set_off_at) {
            states.set(state);
        }
    });
    return states;
}

} // namespace ghostline
