#include "search/fights.h"

#include "combat/combat.h"
#include "replay/trace.h"
#include "world/triggers.h"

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

Fixture threat_of(const Post& post, const Arena& arena) {
    constexpr Length unmarked_beat = to_length(160);
    const Breed& breed = arena.breeds[post.breed];
    const Box beat = to_box(path_extent(*post.path)).moved(post.home);
    Length reach = 0;
    Length cycle = 0;
    for (const Conduct& conduct : breed.conducts) {
        const Gait& gait = conduct.gait;
        if (gait.kind == MovementKind::path) {
            cycle = std::max<Length>(cycle, cycle_ticks(*post.path));
        } else if (gait.kind != MovementKind::still) {
            const bool is_marked = gait.kind == MovementKind::patrol && Path::moves(*post.path);
            const Length way = is_marked ? beat.width + beat.height : unmarked_beat;
            cycle = std::max(cycle, 2 * (way / std::max(gait.speed, 1) + gait.pause));
            reach = std::max(reach, is_marked ? 0 : unmarked_beat);
        }
        if (conduct.weapon >= 0) {
            const CompiledWeapon& weapon = arena.arsenal.weapons[conduct.weapon];
            cycle = std::max<Length>(cycle, cycle_of(weapon));
            reach = std::max(reach, range_of(weapon, arena.arsenal));
        }
    }
    Fixture threat{Role::hazard, post.entity, beat.grown(reach + to_length(breed.size.width))};
    if (cycle > 0) {
        const auto ticks = static_cast<int>(
            std::clamp<Length>(cycle, ticks_per_second, Length{20} * ticks_per_second));
        threat.path.keys = {{0, {}}, {ticks / 2, {}}};
    }
    return threat;
}

bool is_of_fighting(const Mark& mark) {
    using enum EventKind;
    const EventKind kind = mark.event.kind;
    return kind == slash || kind == hammer || kind == fireball || kind == shot || kind == hurt ||
           kind == wave;
}

} // namespace

std::vector<Fixture> threats_of(const Stage& stage) {
    std::vector<Fixture> threats;
    for (const Post& post : stage.arena.posts) {
        if (Fixture threat = threat_of(post, stage.arena); Path::moves(threat.path)) {
            threats.push_back(std::move(threat));
        }
    }
    return threats;
}

std::optional<Finding> fought_route(const Stage& stage, Point start, const Inputs& inputs) {
    const Trace trace = replay(stage, start, inputs);
    // A lock can open with no blow struck, as when an enemy is lured off a ledge.
    if (trace.fate != Fate::exit ||
        (std::ranges::none_of(trace.marks, is_of_fighting) && !is_locked_in(stage))) {
        return std::nullopt;
    }
    return Finding{Outcome::found, Inputs(inputs.begin(), inputs.begin() + trace.ticks()), true};
}

bool is_locked_in(const Stage& stage) {
    const Fight fight = start_fight(stage.arena, stage.head_start);
    return std::ranges::none_of(stage.triggers.all(), [&](const Fixture& trigger) {
        return trigger.role == Role::exit && is_unlocked(trigger, fight);
    });
}

bool could_fight_through(const Stage& stage) {
    const Arena& arena = stage.arena;
    const bool is_armed = !(fullest_powers(stage).abilities & attack_abilities).empty();
    const auto bars = [](const Prop& prop) {
        return prop.kind == PropKind::block || prop.kind == PropKind::lock;
    };
    return is_armed && (std::ranges::any_of(arena.props, bars) ||
                        std::ranges::any_of(arena.breeds, can_be_beaten));
}

Abilities attacks_on(const Prop& prop) {
    if (prop.kind != PropKind::lever && prop.kind != PropKind::block) {
        return {};
    }
    switch (prop.yields_to) {
    case YieldsTo::hammer:
        return {Ability::hammer};
    case YieldsTo::fireball:
        return {Ability::fireball};
    case YieldsTo::any_attack:
        break;
    }
    return attack_abilities;
}

bool could_strike(const Stage& stage, const Hero& hero, const Fight& fight) {
    const Arena& arena = stage.arena;
    const Box body = box_of(hero.body, stage.physics.shape);
    const auto reaches = [&](const Box& target, Abilities attacks) {
        attacks = attacks & hero.abilities;
        const bool is_ranged = attacks.has(Ability::fireball) || attacks.has(Ability::shoot);
        return !attacks.empty() && body.grown(to_length(is_ranged ? 320 : 32)).overlaps(target);
    };
    return std::ranges::any_of(
               arena.props,
               [&](const Prop& prop) { return reaches(prop.box, attacks_on(prop)); }) ||
           std::ranges::any_of(fight.foes, [&](const Foe& foe) {
               return can_be_beaten(arena.breeds[foe.breed]) &&
                      reaches({foe.at.x, foe.at.y, 1, 1}, attack_abilities);
           });
}

} // namespace ghostline
