// What has become of the devices in a run. devices/device.h says what a device is.
#pragma once

#include "base/id.h"

#include <algorithm>
#include <limits>
#include <vector>

namespace ghostline {

/// How long a device stays set off.
enum class Lasts : std::uint8_t {
    life,
    /// Through a death too, if a checkpoint was touched after it.
    past_checkpoints,
    /// Through deaths, and from area to area.
    run,
};

constexpr int for_good = std::numeric_limits<int>::max();

struct DeviceState {
    Id entity;
    /// The last time. It is `long_ago` if that was before this life.
    int set_off_at = 0;
    Lasts lasts = Lasts::life;
    /// It is on before this tick. Only a timed or toggled signal ever turns one off.
    int on_until = for_good;
    /// When its path set out, which a later signal does not change while the path is under way.
    int moving_since = set_off_at;

    bool operator==(const DeviceState&) const = default;
};

/// Of those that have been set off, in order of id.
class DeviceStates {
public:
    bool operator==(const DeviceStates&) const = default;
    auto begin() const { return states_.begin(); }
    auto end() const { return states_.end(); }
    std::size_t size() const { return states_.size(); }
    bool empty() const { return states_.empty(); }

    /// Null if it has not been set off.
    const DeviceState* find(Id entity) const {
        const auto found = std::ranges::lower_bound(states_, entity, {}, &DeviceState::entity);
        return found != end() && found->entity == entity ? &*found : nullptr;
    }
    std::optional<int> set_off_at(Id entity) const {
        const DeviceState* state = find(entity);
        return state != nullptr ? std::optional(state->set_off_at) : std::nullopt;
    }
    bool is_on(Id entity, int tick) const {
        const DeviceState* state = find(entity);
        return state != nullptr && tick < state->on_until;
    }

    void set(const DeviceState& state) {
        const auto found =
            std::ranges::lower_bound(states_, state.entity, {}, &DeviceState::entity);
        if (found != end() && found->entity == state.entity) {
            *found = state;
        } else {
            states_.insert(found, state);
        }
    }

    template <class Test>
    void reset_if(Test test) {
        std::erase_if(states_, test);
    }
    void reset(Id entity) {
        reset_if([&](const DeviceState& each) { return each.entity == entity; });
    }

private:
    std::vector<DeviceState> states_;
};

} // namespace ghostline
