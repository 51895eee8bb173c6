#include "arena/firing.h"

namespace ghostline {
namespace {

struct FiringTick {
    Gun& gun;
    const Shooter& shooter;
    const std::vector<WeaponPart>& parts;
    int tick;
    std::vector<Bullet>& bullets;
};

/// Where an emitter is, and the way that it points.
struct EmitterPose {
    Position at;
    Bearing bearing;
};

bool is_due(const Muzzle& muzzle, int clock) {
    if (clock < muzzle.delay) {
        return false;
    }
    const int elapsed = clock - muzzle.delay;
    const std::int64_t time = muzzle.magazine > 0 ? elapsed % muzzle.cycle : elapsed;
    const std::int64_t volley = time * muzzle.rate / rate_ticks;
    return (time == 0 || volley != (time - 1) * muzzle.rate / rate_ticks) &&
           (muzzle.magazine == 0 || volley < muzzle.magazine);
}

Bearing aim_from(EmitterPose mount, const Muzzle& muzzle,
                 const std::optional<AimTarget>& aim_target) {
    if (muzzle.aim == Aim::fixed || !aim_target) {
        return mount.bearing;
    }
    return muzzle.aim == Aim::tracking
               ? bearing_of(aim_target->at - mount.at, mount.bearing)
               : lead_target(aim_target->at - mount.at, aim_target->velocity, muzzle.speed);
}

EmitterPose mount_of(const Muzzle& muzzle, EmitterPose parent, int clock,
                     const std::optional<AimTarget>& aim_target) {
    const Turn turn = muzzle.angle + muzzle.spin * static_cast<Turn>(clock);
    const Bearing bearing = turned(aim_from(parent, muzzle, aim_target), turn);
    if (muzzle.offset == Point{}) {
        return {parent.at, bearing};
    }
    const Position at = parent.at + widened(bearing) * muzzle.offset.x +
                        widened({-bearing.y, bearing.x}) * muzzle.offset.y;
    // Aimed again from the muzzle itself, or an offset would miss.
    return {at, turned(aim_from({at, parent.bearing}, muzzle, aim_target), turn)};
}

bool is_any_due(const FiringTick& firing, const WeaponPart& part, int clock) {
    return is_due(part.muzzle, clock) ||
           std::ranges::any_of(part.children, [&](std::uint32_t child) {
               return is_any_due(firing, firing.parts[child], clock);
           });
}

void emit(FiringTick& firing, const WeaponPart& part, EmitterPose parent, int clock) {
    const Muzzle& muzzle = part.muzzle;
    const EmitterPose mount = mount_of(muzzle, parent, clock, firing.shooter.aim_target);
    if (is_due(muzzle, clock) && std::ssize(firing.bullets) + muzzle.count <= limits::bullets) {
        firing.gun.aim = mount.bearing;
        Turn turn = muzzle.first;
        for (int fired = 0; fired < muzzle.count; ++fired, turn += muzzle.spread) {
            firing.bullets.push_back({mount.at, along(turned(mount.bearing, turn), muzzle.speed),
                                      firing.tick, muzzle.style, firing.shooter.owner});
        }
    }
    for (const std::uint32_t child : part.children) {
        emit(firing, firing.parts[child], mount, clock);
    }
}

void run_part(FiringTick& firing, const WeaponPart& part, int clock);

/// Each child's clock starts again with its turn.
void take_turns(FiringTick& firing, const WeaponPart& part, int clock) {
    int round = 0;
    for (const std::uint32_t child : part.children) {
        round += firing.parts[child].time;
    }
    clock %= std::max(round, 1);
    for (const std::uint32_t child : part.children) {
        if (clock < firing.parts[child].time) {
            run_part(firing, firing.parts[child], clock);
            return;
        }
        clock -= firing.parts[child].time;
    }
}

/// The one with the lowest share that the shooter's health is down to.
const WeaponPart* choose_by_health(const FiringTick& firing, const WeaponPart& part) {
    const WeaponPart* chosen = nullptr;
    for (const std::uint32_t index : part.children) {
        const WeaponPart& child = firing.parts[index];
        if (firing.shooter.health <= child.health &&
            (chosen == nullptr || child.health < chosen->health)) {
            chosen = &child;
        }
    }
    return chosen;
}

void run_part(FiringTick& firing, const WeaponPart& part, int clock) {
    if (part.kind == NodeKind::emitter) {
        if (is_any_due(firing, part, clock)) {
            emit(firing, part, {firing.shooter.at, firing.shooter.heading}, clock);
        }
    } else if (part.kind == NodeKind::by_time) {
        take_turns(firing, part, clock);
    } else if (part.kind != NodeKind::by_health) {
        for (const std::uint32_t child : part.children) {
            run_part(firing, firing.parts[child], clock);
        }
    } else if (const WeaponPart* chosen = choose_by_health(firing, part)) {
        run_part(firing, *chosen, clock);
    }
}

} // namespace

bool fire(Gun& gun, const Shooter& shooter, const Arsenal& arsenal, int tick,
          std::vector<Bullet>& bullets) {
    if (gun.weapon < 0 || tick < gun.since) {
        return false;
    }
    const CompiledWeapon& weapon = arsenal.weapons[gun.weapon];
    const auto phase = static_cast<int>(std::ranges::count_if(
        weapon.phases, [&](Share threshold) { return shooter.health > threshold; }));
    if (std::exchange(gun.phase, phase) != phase) {
        gun.since = tick;
    }
    const std::size_t before = bullets.size();
    FiringTick firing{gun, shooter, weapon.parts, tick, bullets};
    run_part(firing, weapon.parts.front(), tick - gun.since);
    return bullets.size() > before;
}

} // namespace ghostline
