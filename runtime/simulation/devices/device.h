// What the hero can change in a level is a device: a region, what sets it off, and what it does.
// A run remembers when each was last set off.
#pragma once

#include "devices/effects.h"

namespace ghostline {

enum class Cause : std::uint8_t {
    touch,
    /// The hero stands on its entity's platform.
    rider,
    // The rest are only looked at in the fighting part of a tick.
    attack,
    /// The hero ends a tick in it, before enemies' drops are taken.
    pickup,
    /// What its lock waits for has happened.
    lock,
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
    /// True while it cannot be set off, if it last was at `set_off_at`.
    bool is_spent(std::optional<int> set_off_at, int tick) const {
        return set_off_at && (!resets || tick - *set_off_at < busy_ticks);
    }
};

/// In order of id. An entity has at most one.
using Devices = std::vector<Device>;

/// Those of the area's entities. Their signals are added to the arena's.
Devices compile_devices(const Area& area, Arena& arena);

/// Null if the entity has none.
const Device* find_device(const Devices& devices, Id entity);

/// Does nothing, and returns false, if it is spent.
bool set_off(const Device& device, const DeviceTick& tick);

bool is_satisfied(const Device& lock, const Fight& fight, const Arena& arena);

/// Marks what the head start has done, and opens the locks that wait for nothing more.
void start_devices(State& state, const Devices& devices, const Arena& arena,
                   const HeadStart& head_start);

std::uint64_t hash_device(std::uint64_t hash, const Device& device);

/// Nothing, unless it is an upgrade.
inline Upgrades granted_by(const Device& device) {
    const auto* grant = std::get_if<GrantUpgrade>(&device.effect);
    return grant != nullptr ? grant->upgrades : Upgrades{};
}

} // namespace ghostline
