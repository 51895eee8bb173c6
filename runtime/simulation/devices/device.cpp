#include "devices/device.h"

#include "base/hash.h"

#include <bit>
#include <set>

namespace ghostline {
namespace {

Event event_of(const Device& device, const Hero& hero) {
    const auto* pickup = std::get_if<GivePickup>(&device.effect);
    return {.kind = device.event,
            .at = device.cause == Cause::rider ? hero.body.feet : device.box.centre(),
            .direction = device.acts_in_fights() ? hero.facing : 1,
            .entity = device.entity,
            .amount = pickup != nullptr ? static_cast<int>(pickup->kind) : 0};
}

template <class Kind>
std::uint64_t hash_effect(std::uint64_t hash, const Kind& effect) {
    if constexpr (!std::is_empty_v<Kind>) {
        static_assert(std::has_unique_object_representations_v<Kind>, "padding cannot be hashed");
        const auto bytes = std::bit_cast<std::array<char, sizeof(Kind)>>(effect);
        hash = hash_of(hash, hash_bytes({bytes.data(), bytes.size()}));
    }
    return hash;
}

} // namespace

const Device* find_device(const Devices& devices, Id entity) {
    const auto found = std::ranges::lower_bound(devices, entity, {}, &Device::entity);
    return found != devices.end() && found->entity == entity ? &*found : nullptr;
}

bool set_off(const Device& device, const DeviceTick& tick) {
    State& state = tick.state;
    if (device.is_spent(state.world.devices.set_off_at(device.entity), state.tick)) {
        return false;
    }
    apply_effect(device.effect, tick);
    state.world.devices.set({device.entity, state.tick, device.lasts});
    if (tick.events != nullptr) {
        tick.events->push_back(event_of(device, state.hero));
    }
    return true;
}

bool is_satisfied(const Device& lock, const Fight& fight, const Arena& arena) {
    if (lock.until == Until::signal) {
        return lock.awaits >= 0 && fight.sent_at[lock.awaits] != 0;
    }
    return lock.until == Until::not_locked || are_enemies_beaten(fight, arena);
}

void start_devices(State& state, const Devices& devices, const Arena& arena,
                   const HeadStart& head_start) {
    const std::set<Id> done(head_start.done.begin(), head_start.done.end());
    for (const Device& device : devices) {
        if (device.lasts != Lasts::past_checkpoints || !done.contains(device.entity)) {
            continue;
        }
        state.world.devices.set({device.entity, long_ago, device.lasts});
        if (const auto* effect = std::get_if<SendSignal>(&device.effect)) {
            send(state.fight, effect->signal, long_ago);
        }
    }
    for (const Device& device : devices) {
        if (device.cause == Cause::lock && is_satisfied(device, state.fight, arena)) {
            state.world.devices.set({device.entity, long_ago, device.lasts});
        }
    }
}

std::uint64_t hash_device(std::uint64_t hash, const Device& device) {
    const Box& box = device.box;
    hash = hash_of(hash, device.entity.bits, box.x, box.y, box.width, box.height, device.cause,
                   device.yields_to, device.until, device.awaits, device.effect.index(),
                   device.busy_ticks, device.resets, device.lasts);
    return std::visit([&](const auto& effect) { return hash_effect(hash, effect); }, device.effect);
}

} // namespace ghostline
