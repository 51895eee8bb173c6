#include "arena/firing.h"

namespace ghostline {
namespace {

struct Salvo {
    Gun& gun;
    const Shooter& shooter;
    const std::vector<WeaponPart>& parts;
    int tick;
    std::vector<Bullet>& bullets;
};

/// Where an emitter is, and the way that it points.
struct Mount {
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

Bearing aim_from(Mount mount, const Muzzle& muzzle, const std::optional<Quarry>& quarry) {
    if (muzzle.aim == Aim::fixed || !quarry) {
        return mount.bearing;
    }
    return muzzle.aim == Aim::tracking
               ? bearing_of(quarry->at - mount.at, mount.bearing)
               : lead_target(quarry->at - mount.at, quarry->velocity, muzzle.speed);
}

Mount mount_of(const Muzzle& muzzle, Mount parent, int clock, const std::optional<Quarry>& quarry) {
    const Turn turn = muzzle.angle + muzzle.spin * static_cast<Turn>(clock);
    const Bearing bearing = turned(aim_from(parent, muzzle, quarry), turn);
    if (muzzle.offset == Point{}) {
        return {parent.at, bearing};
    }
    const Position at = parent.at + widened(bearing) * muzzle.offset.x +
                        widened({-bearing.y, bearing.x}) * muzzle.offset.y;
    // Aimed again from the muzzle itself, or an offset would miss.
    return {at, turned(aim_from({at, parent.bearing}, muzzle, quarry), turn)};
}

bool is_any_due(const Salvo& salvo, const WeaponPart& part, int clock) {
    return is_due(part.muzzle, clock) ||
           std::ranges::any_of(part.children, [&](std::uint32_t child) {
               return is_any_due(salvo, salvo.parts[child], clock);
           });
}

void emit(Salvo& salvo, const WeaponPart& part, Mount parent, int clock) {
    const Muzzle& muzzle = part.muzzle;
    const Mount mount = mount_of(muzzle, parent, clock, salvo.shooter.quarry);
    if (is_due(muzzle, clock) && std::ssize(salvo.bullets) + muzzle.count <= limits::bullets) {
        salvo.gun.aim = mount.bearing;
        Turn turn = muzzle.first;
        for (int fired = 0; fired < muzzle.count; ++fired, turn += muzzle.spread) {
            salvo.bullets.push_back({mount.at, along(turned(mount.bearing, turn), muzzle.speed),
                                     salvo.tick, muzzle.style, salvo.shooter.owner});
        }
    }
    for (const std::uint32_t child : part.children) {
        emit(salvo, salvo.parts[child], mount, clock);
    }
}

void run_part(Salvo& salvo, const WeaponPart& part, int clock);

/// Each child's clock starts again with its turn.
void take_turns(Salvo& salvo, const WeaponPart& part, int clock) {
    int round = 0;
    for (const std::uint32_t child : part.children) {
        round += salvo.parts[child].time;
    }
    clock %= std::max(round, 1);
    for (const std::uint32_t child : part.children) {
        if (clock < salvo.parts[child].time) {
            run_part(salvo, salvo.parts[child], clock);
            return;
        }
        clock -= salvo.parts[child].time;
    }
}

/// The one with the lowest share that the shooter's health is down to.
const WeaponPart* choose_by_health(const Salvo& salvo, const WeaponPart& part) {
    const WeaponPart* chosen = nullptr;
    for (const std::uint32_t index : part.children) {
        const WeaponPart& child = salvo.parts[index];
        if (salvo.shooter.health <= child.health &&
            (chosen == nullptr || child.health < chosen->health)) {
            chosen = &child;
        }
    }
    return chosen;
}

void run_part(Salvo& salvo, const WeaponPart& part, int clock) {
    if (part.kind == NodeKind::emitter) {
        if (is_any_due(salvo, part, clock)) {
            emit(salvo, part, {salvo.shooter.at, salvo.shooter.heading}, clock);
        }
    } else if (part.kind == NodeKind::by_time) {
        take_turns(salvo, part, clock);
    } else if (part.kind != NodeKind::by_health) {
        for (const std::uint32_t child : part.children) {
            run_part(salvo, salvo.parts[child], clock);
        }
    } else if (const WeaponPart* chosen = choose_by_health(salvo, part)) {
        run_part(salvo, *chosen, clock);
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
    Salvo salvo{gun, shooter, weapon.parts, tick, bullets};
    run_part(salvo, weapon.parts.front(), tick - gun.since);
    return bullets.size() > before;
}

} // namespace ghostline
