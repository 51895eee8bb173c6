#include "devices/device.h"

#include "arena/play_hash.h"
#include "base/hash.h"

#include <bit>
#include <set>

namespace ghostline {
namespace {

Event event_of(const Device& device, const DeviceState& state, const Hero& hero) {
    const auto* pickup = std::get_if<GivePickup>(&device.effect);
    const bool is_turned_off = device.cause == Cause::lock && state.on_until <= state.set_off_at;
    const bool is_at_feet = device.event == EventKind::platform;
    const bool has_facing = device.acts_in_fights() || device.cause == Cause::lock;
    return {.kind = is_turned_off ? EventKind::locked : device.event,
            .at = is_at_feet
                      ? hero.body.feet
                      : (device.cause == Cause::lock ? device.box : device.box_at(state.set_off_at))
                            .centre(),
            .direction = has_facing ? hero.facing : 1,
            .entity = device.entity,
            .amount = pickup != nullptr ? static_cast<int>(pickup->kind) : 0,
            .device = state};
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
    const DeviceStates& states = tick.state.world.devices;
    const int now = tick.state.tick;
    if (device.is_spent(states.set_off_at(device.entity), now) || !apply_effect(device, tick)) {
        return false;
    }
    DeviceState state{device.entity, now, device.lasts};
    if (const auto* effect = std::get_if<SendSignal>(&device.effect)) {
        state.on_until = end_of_signal(*effect, states.is_on(device.entity, now), now);
        state.lasts = state.on_until == for_good ? device.lasts : Lasts::life;
    }
    record(device, state, tick);
    return true;
}

void record(const Device& device, const DeviceState& state, const DeviceTick& tick) {
    tick.state.world.devices.set(state);
    if (tick.events != nullptr) {
        tick.events->push_back(event_of(device, state, tick.state.hero));
    }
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
        if (const auto* effect = std::get_if<SendSignal>(&device.effect);
            effect != nullptr && effect->mode == SwitchMode::once) {
            send(state.fight, effect->signal, long_ago);
        }
    }
    for (const Device& device : devices) {
        if (device.cause == Cause::lock && is_satisfied(device, state.fight, arena)) {
            state.world.devices.set({device.entity, long_ago, device.lasts});
        }
    }
}

Keys keys_held(Keys brought, const Devices& devices, const DeviceStates& states) {
    std::set<int> opened;
    for (const DeviceState& state : states) {
        const Device* device = find_device(devices, state.entity);
        const Effect effect = device != nullptr ? device->effect : Effect{};
        if (const auto* key = std::get_if<GiveKey>(&effect)) {
            ++brought[key->color];
        } else if (const auto* lock = std::get_if<Unlock>(&effect)) {
            brought[static_cast<KeyColor>(lock->color)] -= opened.insert(lock->lock).second ? 1 : 0;
        }
    }
    for (const KeyColor color : values_of<KeyColor>()) {
        brought[color] = std::clamp(brought[color], 0, limits::keys);
    }
    return brought;
}

std::uint64_t hash_device(std::uint64_t hash, const Device& device) {
    const Box& box = device.box;
    hash = hash_of(hash, device.entity.bits, box.x, box.y, box.width, box.height, device.cause,
                   device.yields_to, device.until, device.awaits, device.effect.index(),
                   device.busy_ticks, device.resets, device.lasts);
    hash = play_hash(play_hash(hash, device.path), device.schedule);
    return std::visit([&](const auto& effect) { return hash_effect(hash, effect); }, device.effect);
}

} // namespace ghostline
