#include "stepping/fights.h"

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
    const auto shows = [&](EventKind kind) { return trace.first(kind) != nullptr; };
    return shows(hurt) || shows(wave) ||
           (shows(enemy_hurt) &&
            std::ranges::any_of(std::array{slash, hammer, fireball, shot}, shows));
}

Signal signal_awaited_by(const Device& lock) {
    return lock.until == Until::signal ? lock.awaits : every_enemy_beaten;
}

bool opens(const Device& lever, const Device& lock) {
    return lever.cause == Cause::attack && lock.until == Until::signal &&
           lever.effect == Effect(SendSignal{lock.awaits});
}

bool opens(const CompiledEnemy& enemy_type, const Device& lock) {
    const auto sends = [&](const BehaviourSet& each) { return each.death.signal == lock.awaits; };
    return can_be_beaten(enemy_type) && (lock.until == Until::enemies_beaten ||
                                         std::ranges::any_of(enemy_type.behaviour_sets, sends));
}

bool can_beat(const Stage& stage, const CompiledEnemy& enemy_type) {
    const bool stomps =
        enemy_type.can_be_stomped && fullest_powers(stage).abilities.has(Ability::stomp);
    return can_be_beaten(enemy_type) && (stomps || !fullest_attacks(stage).empty());
}

/// `attacks` are those that count for switches.
bool can_be_opened(const Device& lock, const Stage& stage, Abilities attacks) {
    const auto is_tripped = [&](const Device& each) {
        return opens(each, lock) && !(attacks_on(each) & attacks).empty();
    };
    const auto is_beaten = [&](const CompiledEnemy& each) {
        return can_beat(stage, each) && opens(each, lock);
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
    const Errands errands(stage);
    return std::ranges::none_of(stage.triggers.all(), [&](const Fixture& trigger) {
        return trigger.role == Role::exit &&
               (!trigger.is_shut(0, devices) || errands.bit_of(trigger.entity) != 0);
    });
}

bool could_fight_through(const Stage& stage) {
    return std::ranges::any_of(stage.arena.enemy_types,
                               [&](const CompiledEnemy& each) { return can_beat(stage, each); });
}

bool may_open_unfought(const Stage& stage) {
    return std::ranges::any_of(stage.devices, [&](const Device& lock) {
        return lock.cause == Cause::lock &&
               std::ranges::any_of(stage.arena.enemy_types, [&](const CompiledEnemy& each) {
                   return !each.flies && opens(each, lock);
               });
    });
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
    const Abilities attacks = won.is_only_enemies ? Abilities{} : fullest_attacks(stage);
    std::set<Id> done;
    // Those of the switches that are left to the hero.
    std::set<Signal> live;
    for (const Device& device : stage.devices) {
        const auto* lever = std::get_if<SendSignal>(&device.effect);
        if (device.cause == Cause::lock
                ? !won.unsent.contains(signal_awaited_by(device)) &&
                      can_be_opened(device, stage, attacks)
                : !device.resets && !(attacks_on(device) & attacks).empty()) {
            done.insert(device.entity);
        } else if (lever != nullptr) {
            live.insert(lever->signal);
        }
    }
    std::erase_if(arena.spawns, [&](const EnemySpawn& spawn) {
        return spawn.wave >= 0 || can_beat(stage, arena.enemy_types[spawn.enemy_type]);
    });
    arena.waves.clear();
    std::vector<Fixture> platforms = stage.platforms.all();
    std::vector<Fixture> triggers = stage.triggers.all();
    for (std::vector<Fixture>* fixtures : {&platforms, &triggers}) {
        std::erase_if(*fixtures, [&](const Fixture& each) {
            return done.contains(each.entity) && each.response == Response::opens &&
                   each.role != Role::exit && each.role != Role::wrong_way;
        });
        for (Fixture& each : *fixtures) {
            each.response = done.contains(each.entity) ? Response::none : each.response;
        }
    }
    std::erase_if(stage.devices, [&](const Device& each) {
        return done.contains(each.entity) || each.cause == Cause::pickup;
    });
    // The locks that are left must stay shut, though the enemies that they waited for are gone.
    for (Device& device : stage.devices) {
        if (device.cause == Cause::lock &&
            !(device.waits_for(device.awaits) && live.contains(device.awaits))) {
            device.until = Until::signal;
            device.awaits = -1;
        }
    }
    // Its spawns and waves are no longer those that it was made with.
    arena.hash = scramble(arena.hash);
    return with_fixtures(std::move(stage), std::move(platforms), std::move(triggers));
}

Abilities blows_of(const Stage& stage) {
    return fullest_powers(stage).abilities & (attack_abilities | Abilities{Ability::stomp});
}

Opener as_opener(const EnemySpawn& spawn, const Arena& arena, Signal sends) {
    Abilities blows = attack_abilities;
    blows.set(Ability::stomp, arena.enemy_types[spawn.enemy_type].can_be_stomped);
    return {spawn.entity, to_box(path_extent(*spawn.path)).moved(spawn.home).grown(1), blows,
            sends};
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
                openers.push_back(as_opener(spawn, arena, signal));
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
