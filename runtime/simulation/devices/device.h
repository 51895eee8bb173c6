// What the hero can change in a level is a device: a region, what sets it off, and what it does.
// A run remembers when each was last set off.
#pragma once

#include "devices/effects.h"

namespace ghostline {

enum class Cause : std::uint8_t {
    touch,
    /// The hero comes into it, and must leave it before that can happen again.
    entry,
    /// The hero stands on its entity's platform, or stands on or clings to its block.
    rider,
    /// What it waits for has happened: a signal, or the end of a fight.
    lock,
    /// Nothing: it is only a place that another device refers to.
    none,
    // The rest are only looked at in the fighting part of a tick.
    attack,
    /// The hero ends a tick in it, before enemies' drops are taken.
    pickup,
};

/// What a search must remember of a device.
enum class Affects : std::uint8_t {
    /// Nothing: setting it off again does no harm, and the hero carries its effect.
    nothing,
    /// Its state, though that cannot open a way or close one, as with health.
    fight,
    /// Its state, and two runs near it count as different if that differs.
    route,
};

struct Device {
    Id entity;
    /// At rest.
    Box box;
    Path path;
    Schedule schedule;

    Cause cause = Cause::touch;
    YieldsTo yields_to = YieldsTo::any_attack;
    Until until = Until::not_locked;
    Signal awaits = -1;

    Effect effect;
    /// Of its entity's own platform or exit.
    Response response = Response::none;
    EventKind event = EventKind::unlocked;

    /// For this long it is changing, and cannot be set off again.
    int busy_ticks = 0;
    /// After that it can. Otherwise it works once.
    bool resets = false;
    Lasts lasts = Lasts::life;
    Affects affects = Affects::route;

    bool operator==(const Device&) const = default;
    bool acts_in_fights() const { return cause >= Cause::attack; }
    bool waits_for(Signal signal) const {
        return cause == Cause::lock && until == Until::signal && awaits == signal;
    }
    Box box_at(int tick) const { return box.moved(path_offset(path, tick)); }
    /// Everywhere that it ever is.
    Box reach() const { return Fixture{.box = box, .path = path}.reach(); }
    /// True while it cannot be set off, if it last was at `set_off_at`.
    bool is_spent(std::optional<int> set_off_at, int tick) const {
        return set_off_at && (!resets || tick - *set_off_at < busy_ticks);
    }
};

/// In order of id. An entity has at most one.
using Devices = std::vector<Device>;

/// Null if the entity has none.
const Device* find_device(const Devices& devices, Id entity);

/// Does nothing, and returns false, if it is spent or has nothing to do.
bool set_off(const Device& device, const DeviceTick& tick);

/// Gives the device a new state, and reports that.
void record(const Device& device, const DeviceState& state, const DeviceTick& tick);

bool is_satisfied(const Device& lock, const Fight& fight, const Arena& arena);

/// Marks what the head start has done, and opens the locks that wait for nothing more.
void start_devices(State& state, const Devices& devices, const Arena& arena,
                   const HeadStart& head_start);

/// `brought`, with the keys that were taken since and without those that were used.
Keys keys_held(Keys brought, const Devices& devices, const DeviceStates& states);

std::uint64_t hash_device(std::uint64_t hash, const Device& device);

/// Nothing, unless it is an upgrade.
inline Upgrades granted_by(const Device& device) {
    const auto* grant = std::get_if<GrantUpgrade>(&device.effect);
    return grant != nullptr ? Upgrades{grant->abilities, grant->jump_height} : Upgrades{};
}

} // namespace ghostline
