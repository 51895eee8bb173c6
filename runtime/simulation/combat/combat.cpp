#include "combat/fight_tick.h"

#include <set>

namespace ghostline {
namespace {

FightTick begin_fight_tick(State& state, const Stage& stage, Events* events, bool has_hero) {
    const Box body = box_of(state.hero.body, stage.shape);
    Length hurt_radius = std::min(body.width, body.height) / 2;
    Box spine = body.grown(-hurt_radius);
    if (flies(stage.moveset)) {
        hurt_radius = stage.arena.hero_combat.hit_radius;
        spine = Box::between(body.centre(), body.centre());
    }
    return {state,      state.hero, state.fight, stage, stage.arena, events,
            state.tick, has_hero,   body,        spine, hurt_radius};
}

void take_pickups(FightTick& now) {
    for (const Device& device : now.stage.devices) {
        if (device.cause == Cause::pickup && now.has_hero && device.box.overlaps(now.body)) {
            now.set_off(device);
        }
    }
}

void open_locks(FightTick& now) {
    for (const Device& device : now.stage.devices) {
        if (device.cause == Cause::lock && !now.state.world.devices.set_off_at(device.entity) &&
            is_satisfied(device, now.fight, now.arena)) {
            now.set_off(device);
        }
    }
}

void run_arena(FightTick& now, Input pressed) {
    run_bullets(now);
    run_enemies(now);
    take_pickups(now);
    run_drops(now);
    run_waves(now, pressed);
    open_locks(now);
}

} // namespace

void start_fight(State& state, const Stage& stage, const HeadStart& head_start) {
    const Arena& arena = stage.arena;
    const int tick = state.tick;
    const HeroCombat& hero_combat = arena.hero_combat;
    Fight& fight = state.fight;
    fight = {.fighter = {.health = hero_combat.health,
                         .mana = hero_combat.most_mana,
                         .energy = hero_combat.start_energy,
                         .power = head_start.power,
                         .gun = {.weapon = hero_combat.weapon, .aim = upwards}},
             .wave = {.index = std::clamp(head_start.wave, 0, static_cast<int>(arena.waves.size())),
                      .since = tick + 1,
                      .line_since = tick + 1},
             .sent_at = std::vector<int>(arena.signals.size())};
    const std::set<Id> done(head_start.done.begin(), head_start.done.end());
    for (std::uint32_t index = 0; index < arena.spawns.size(); ++index) {
        const EnemySpawn& spawn = arena.spawns[index];
        if (spawn.wave < 0 && !done.contains(spawn.entity)) {
            fight.enemies.push_back(enemy_from(arena, index, tick));
        } else if (spawn.wave < fight.wave.index && !head_start.signals) {
            send(fight, arena.enemy_types[spawn.enemy_type].behaviour_sets.front().death.signal,
                 long_ago);
        }
    }
    for (std::size_t index = 0; index < arena.signals.size() && head_start.signals; ++index) {
        if (std::ranges::count(*head_start.signals, arena.signals[index]) > 0) {
            fight.sent_at[index] = long_ago;
        }
    }
    start_devices(state, stage.devices, arena, head_start);
}

DeviceStates devices_at_start(const Stage& stage) {
    State state;
    start_fight(state, stage, stage.head_start);
    return std::move(state.world.devices);
}

HeadStart progress_of(const State& state, const Stage& stage) {
    const Fight& fight = state.fight;
    const Arena& arena = stage.arena;
    HeadStart progress{.wave = fight.wave.index, .power = fight.fighter.power};
    std::vector<bool> is_alive(arena.spawns.size());
    for (const LiveEnemy& enemy : fight.enemies) {
        is_alive[enemy.spawn] = true;
    }
    for (std::size_t index = 0; index < arena.spawns.size(); ++index) {
        if (arena.spawns[index].wave < 0 && !is_alive[index]) {
            progress.done.push_back(arena.spawns[index].entity);
        }
    }
    for (const DeviceState& device : state.world.devices) {
        if (device.lasts == Lasts::past_checkpoints) {
            progress.done.push_back(device.entity);
        }
    }
    for (std::size_t index = 0; index < arena.signals.size(); ++index) {
        std::vector<std::string>& sent =
            index == 0 ? progress.signals.emplace() : *progress.signals;
        if (fight.sent_at[index] != 0) {
            sent.push_back(arena.signals[index]);
        }
    }
    return progress;
}

void advance_fight(State& state, Input input, Position from, Velocity carried, const Stage& stage,
                   Events* events) {
    FightTick now = begin_fight_tick(state, stage, events, true);
    now.carried = carried;
    now.from = from;
    run_attacks(now, input);
    run_arena(now, input.without(state.fight.fighter.held));
    state.fight.fighter.held = input;
}

void step_without_hero(State& state, const Stage& stage) {
    ++state.tick;
    FightTick now = begin_fight_tick(state, stage, nullptr, false);
    run_arena(now, {});
}

std::uint64_t hash_fight(std::uint64_t hash, const Fight& fight) {
    const Fighter& fighter = fight.fighter;
    hash = hash_of(hash, fighter.health, fighter.mana, fighter.energy, fighter.power,
                   fighter.hurt_at, fighter.attack, fighter.attack_began, fighter.aim.x,
                   fighter.aim.y, fight.statistics.score, fight.wave.index, fight.wave.since,
                   fight.wave.kills, fight.wave.line, fight.pending_drops.size(), fight.due.size());
    for (const LiveEnemy& enemy : fight.enemies) {
        hash = hash_of(hash, enemy.spawn, enemy.at.x, enemy.at.y, enemy.push.x, enemy.push.y,
                       enemy.health, enemy.legs, enemy.rules_used, enemy.gun.since, enemy.facing,
                       enemy.presence);
    }
    for (const Bullet& bullet : fight.bullets) {
        hash = hash_of(hash, bullet.at.x, bullet.at.y, bullet.velocity.x, bullet.velocity.y,
                       bullet.born, bullet.is_grazed);
    }
    for (const Drop& drop : fight.drops) {
        hash = hash_of(hash, drop.at.x, drop.at.y, drop.kind);
    }
    return hash;
}

} // namespace ghostline
