#include "search/fights.h"

#include "combat/combat.h"
#include "replay/trace.h"

namespace ghostline {
namespace {

/// As far as its bullets fly, within reason.
Length range_of(const CompiledWeapon& weapon, const Arsenal& arsenal) {
    Length range = 0;
    for (const WeaponPart& part : weapon.parts) {
        const Muzzle& muzzle = part.muzzle;
        range = std::max(range, Length{muzzle.speed} * arsenal.styles[muzzle.style].lifetime);
    }
    return std::min(range, to_length(640));
}

/// Roughly how long it takes to repeat itself.
int cycle_of(const CompiledWeapon& weapon) {
    int longest = 0;
    for (const WeaponPart& part : weapon.parts) {
        int cycle = 0;
        if (part.kind == NodeKind::emitter) {
            cycle = part.muzzle.magazine > 0 ? part.muzzle.cycle
                                             : static_cast<int>(rate_ticks / part.muzzle.rate);
        } else if (part.kind == NodeKind::by_time) {
            for (const std::uint32_t child : part.children) {
                cycle += weapon.parts[child].time;
            }
        }
        longest = std::max(longest, cycle);
    }
    return longest;
}

Fixture threat_of(const EnemySpawn& spawn, const Arena& arena) {
    constexpr Length unmarked_range = to_length(160);
    const CompiledEnemy& enemy_type = arena.enemy_types[spawn.enemy_type];
    const Box patrol = to_box(path_extent(*spawn.path)).moved(spawn.home);
    Length reach = 0;
    Length cycle = 0;
    for (const BehaviourSet& behaviour_set : enemy_type.behaviour_sets) {
        const CompiledMovement& movement = behaviour_set.movement;
        if (movement.kind == MovementKind::path) {
            cycle = std::max<Length>(cycle, cycle_ticks(*spawn.path));
        } else if (movement.kind != MovementKind::still) {
            const bool is_marked =
                movement.kind == MovementKind::patrol && Path::moves(*spawn.path);
            const Length way = is_marked ? patrol.width + patrol.height : unmarked_range;
            cycle = std::max(cycle, 2 * (way / std::max(movement.speed, 1) + movement.pause));
            reach = std::max(reach, is_marked ? 0 : unmarked_range);
        }
        if (behaviour_set.weapon >= 0) {
            const CompiledWeapon& weapon = arena.arsenal.weapons[behaviour_set.weapon];
            cycle = std::max<Length>(cycle, cycle_of(weapon));
            reach = std::max(reach, range_of(weapon, arena.arsenal));
        }
    }
    Fixture threat{Role::hazard, spawn.entity,
                   patrol.grown(reach + to_length(enemy_type.size.width))};
    if (cycle > 0) {
        const auto ticks = static_cast<int>(
            std::clamp<Length>(cycle, ticks_per_second, Length{20} * ticks_per_second));
        threat.path.keys = {{0, {}}, {ticks / 2, {}}};
    }
    return threat;
}

bool shows_fighting(const Trace& trace) {
    using enum EventKind;
    return std::ranges::any_of(std::array{slash, hammer, fireball, shot, hurt, wave},
                               [&](EventKind kind) { return trace.first(kind) != nullptr; });
}

Signal signal_awaited_by(const Device& lock) {
    return lock.until == Until::signal ? lock.awaits : every_enemy_beaten;
}

bool opens(const Device& lever, const Device& lock) {
    return lock.until == Until::signal && lever.effect == Effect(SendSignal{lock.awaits});
}

bool opens(const CompiledEnemy& enemy_type, const Device& lock) {
    const auto sends = [&](const BehaviourSet& each) { return each.death.signal == lock.awaits; };
    return can_be_beaten(enemy_type) && (lock.until == Until::enemies_beaten ||
                                         std::ranges::any_of(enemy_type.behaviour_sets, sends));
}

bool can_be_opened(const Device& lock, const Stage& stage, Abilities attacks) {
    const auto is_tripped = [&](const Device& each) {
        return opens(each, lock) && !(attacks_on(each) & attacks).empty();
    };
    const auto is_beaten = [&](const CompiledEnemy& each) {
        return !attacks.empty() && opens(each, lock);
    };
    return lock.until != Until::signal || std::ranges::any_of(stage.devices, is_tripped) ||
           std::ranges::any_of(stage.arena.enemy_types, is_beaten);
}

} // namespace

std::vector<Fixture> threats_of(const Stage& stage) {
    std::vector<Fixture> threats;
    for (const EnemySpawn& spawn : stage.arena.spawns) {
        if (Fixture threat = threat_of(spawn, stage.arena); Path::moves(threat.path)) {
            threats.push_back(std::move(threat));
        }
    }
    return threats;
}

std::optional<Finding> fought_route(const Stage& stage, Point start, const Inputs& inputs) {
    const Trace trace = replay(stage, start, inputs);
    // A lock can open with no blow struck, as when an enemy is lured off a ledge.
    if (trace.fate != Fate::exit || (!shows_fighting(trace) && !is_locked_in(stage))) {
        return std::nullopt;
    }
    return Finding{Outcome::found, Inputs(inputs.begin(), inputs.begin() + trace.ticks()), true};
}

bool is_locked_in(const Stage& stage) {
    const DeviceStates devices = devices_at_start(stage);
    return std::ranges::none_of(stage.triggers.all(), [&](const Fixture& trigger) {
        return trigger.role == Role::exit && !trigger.is_shut(devices);
    });
}

bool could_fight_through(const Stage& stage) {
    const bool can_clear =
        std::ranges::count(stage.devices, Response::opens, &Device::response) > 0 ||
        std::ranges::any_of(stage.arena.enemy_types, can_be_beaten);
    return can_clear && !fullest_attacks(stage).empty();
}

Abilities attacks_on(const Device& device) {
    if (device.cause != Cause::attack) {
        return {};
    }
    switch (device.yields_to) {
    case YieldsTo::hammer:
        return {Ability::hammer};
    case YieldsTo::fireball:
        return {Ability::fireball};
    case YieldsTo::any_attack:
        break;
    }
    return attack_abilities;
}

bool ends_by_itself(const Stage& stage) {
    const auto waits_for_hero = [](const WavePlan& plan) {
        return plan.wave.advances_on(Advance::kills) || plan.wave.advances_on(Advance::signal);
    };
    return !stage.arena.waves.empty() && !stage.arena.is_last_wave_wrong &&
           std::ranges::none_of(stage.arena.waves, waits_for_hero);
}

Stage with_fights_won(Stage stage, const WonFights& won) {
    Arena& arena = stage.arena;
    const Abilities attacks = fullest_attacks(stage);
    std::set<Id> gone;
    for (const Device& device : stage.devices) {
        if (device.cause == Cause::lock ? !won.unsent.contains(signal_awaited_by(device)) &&
                                              can_be_opened(device, stage, attacks)
                                        : !(attacks_on(device) & attacks).empty()) {
            gone.insert(device.entity);
        }
    }
    std::erase_if(arena.spawns, [&](const EnemySpawn& spawn) {
        return spawn.wave >= 0 ||
               (!attacks.empty() && can_be_beaten(arena.enemy_types[spawn.enemy_type]));
    });
    arena.waves.clear();
    std::vector<Fixture> platforms = stage.platforms.all();
    std::vector<Fixture> triggers = stage.triggers.all();
    std::erase_if(platforms, [&](const Fixture& each) { return gone.contains(each.entity); });
    for (Fixture& trigger : triggers) {
        trigger.response = gone.contains(trigger.entity) ? Response::none : trigger.response;
    }
    // The locks that are left must stay shut, though the enemies that they waited for are gone.
    for (Device& device : stage.devices) {
        device.until = Until::signal;
        device.awaits = -1;
    }
    const auto is_left = [&](const Device& each) {
        return each.response == Response::opens && !gone.contains(each.entity);
    };
    if (std::ranges::none_of(stage.devices, is_left)) {
        std::erase_if(stage.devices, std::mem_fn(&Device::acts_in_fights));
    }
    // Its spawns and waves are no longer those that it was made with.
    arena.hash = scramble(arena.hash);
    return with_fixtures(std::move(stage), std::move(platforms), std::move(triggers));
}

std::vector<Opener> openers_of(const Stage& stage) {
    const Arena& arena = stage.arena;
    std::vector<Opener> openers;
    std::set<Signal> seen;
    for (const Device& lock : stage.devices) {
        const Signal signal = signal_awaited_by(lock);
        if (lock.cause != Cause::lock || !seen.insert(signal).second) {
            continue;
        }
        for (const Device& device : stage.devices) {
            if (opens(device, lock)) {
                openers.push_back({device.entity, device.box, attacks_on(device), signal});
            }
        }
        for (const EnemySpawn& spawn : arena.spawns) {
            if (opens(arena.enemy_types[spawn.enemy_type], lock)) {
                const Box patrol = to_box(path_extent(*spawn.path)).moved(spawn.home).grown(1);
                openers.push_back({spawn.entity, patrol, attack_abilities, signal});
            }
        }
    }
    return openers;
}

bool could_strike(const Stage& stage, const Hero& hero, const Opener& opener) {
    const Abilities attacks = opener.attacks & hero.abilities;
    const bool is_ranged = attacks.has(Ability::fireball) || attacks.has(Ability::shoot);
    const Box body = box_of(hero.body, stage.shape);
    if (attacks.empty() || !body.grown(to_length(is_ranged ? 320 : 32)).overlaps(opener.box)) {
        return false;
    }
    const Position from = body.centre();
    const Position way = gap_to(opener.box, from);
    const int substeps = substeps_along(way);
    for (int substep = 1; substep < substeps; ++substep) {
        const Position at = from + way * substep / substeps;
        if (Obstacles(stage, at, 0).overlaps_solid({at.x, at.y, 1, 1})) {
            return false;
        }
    }
    return true;
}

} // namespace ghostline
