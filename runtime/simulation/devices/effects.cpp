#include "devices/device.h"

namespace ghostline {
namespace {

bool take_effect(std::monostate, const Device&, const DeviceTick&) {
    return true;
}

void pass_signal(SendSignal effect, const Device& wired, const DeviceTick& tick) {
    const DeviceStates& states = tick.state.world.devices;
    const int now = tick.state.tick;
    const DeviceState* old = states.find(wired.entity);
    if (old != nullptr && old->on_until == for_good && effect.mode != SwitchMode::toggle) {
        return;
    }
    DeviceState state{wired.entity, now};
    state.on_until = end_of_signal(effect, states.is_on(wired.entity, now), now);
    state.lasts = state.on_until == for_good ? wired.lasts : Lasts::life;
    if (waits_to_move(wired.response) && time_on_path(wired.path, wired.response, old, now)) {
        state.moving_since = old->moving_since;
    }
    record(wired, state, tick);
}

bool take_effect(SendSignal effect, const Device& lever, const DeviceTick& tick) {
    if (effect.mode == SwitchMode::once) {
        send(tick.state.fight, effect.signal, tick.state.tick);
    }
    for (const Device& device : tick.devices) {
        // A fight opens the locks that were never open at the end of its tick.
        const bool is_left_to_fight = effect.mode == SwitchMode::once && lever.acts_in_fights() &&
                                      !tick.state.world.devices.set_off_at(device.entity);
        if (device.waits_for(effect.signal) && !is_left_to_fight) {
            pass_signal(effect, device, tick);
        }
    }
    return true;
}

bool take_effect(GrantUpgrade effect, const Device&, const DeviceTick& tick) {
    Hero& hero = tick.state.hero;
    set_powers(hero,
               powers_of(hero) | Upgrades{effect.abilities & tick.usable, effect.jump_height});
    Upgrades& had = tick.state.world.upgrades;
    had = had | Upgrades{effect.abilities, effect.jump_height};
    return true;
}

bool take_effect(GivePickup effect, const Device&, const DeviceTick& tick) {
    gain(tick.state.fight, tick.arena.hero_combat, effect.kind);
    return true;
}

/// The checkpoint before goes out, and can be touched again.
bool take_effect(MoveRespawn effect, const Device&, const DeviceTick& tick) {
    World& world = tick.state.world;
    world.devices.reset(world.checkpoint.value_or(Id{}));
    world.checkpoint = effect.checkpoint;
    return true;
}

bool take_effect(Launch effect, const Device&, const DeviceTick& tick) {
    Hero& hero = tick.state.hero;
    const Obstacles obstacles = tick.obstacles_at(hero.body.feet);
    if (effect.ticks == 0) {
        throw_upwards(hero, -effect.velocity.y, obstacles);
    } else {
        interrupt(hero, obstacles);
        hero.body.velocity = effect.velocity;
        hero.throw_ticks = static_cast<std::uint8_t>(effect.ticks);
    }
    return true;
}

bool take_effect(RestoreMoves, const Device&, const DeviceTick& tick) {
    return restore_air_moves(tick.state.hero);
}

bool take_effect(GiveKey effect, const Device&, const DeviceTick& tick) {
    std::uint8_t& count = tick.state.hero.keys[index_of(effect.color)];
    if (count == limits::keys) {
        return false;
    }
    ++count;
    return true;
}

bool take_effect(Unlock effect, const Device& touched, const DeviceTick& tick) {
    std::uint8_t& count = tick.state.hero.keys[effect.color];
    if (count == 0) {
        return false;
    }
    --count;
    for (const Device& part : tick.devices) {
        if (&part != &touched && part.effect == touched.effect) {
            record(part, {part.entity, tick.state.tick, part.lasts}, tick);
        }
    }
    return true;
}

/// The hero arrives inside the partner, and so must leave it before it sends anything back.
bool take_effect(Teleport effect, const Device&, const DeviceTick& tick) {
    const Box there = find_device(tick.devices, effect.partner)->box_at(tick.state.tick);
    Body moved = tick.state.hero.body;
    moved.feet = {there.centre().x, there.bottom()};
    const Obstacles obstacles = tick.obstacles_at(moved.feet);
    if (obstacles.overlaps_solid(box_of(moved, obstacles.shape()))) {
        return false;
    }
    moved.on_floor = moved.on_floor && is_supported(moved, obstacles);
    moved.wall = 0;
    tick.state.hero.body = moved;
    return true;
}

} // namespace

bool apply_effect(const Device& device, const DeviceTick& tick) {
    return std::visit([&](const auto& each) { return take_effect(each, device, tick); },
                      device.effect);
}

int end_of_signal(SendSignal effect, bool is_on, int tick) {
    if (effect.mode == SwitchMode::timed) {
        return tick + effect.ticks;
    }
    return effect.mode == SwitchMode::toggle && is_on ? tick : for_good;
}

} // namespace ghostline
