#include "combat/skirmish.h"

#include <set>

namespace ghostline {
namespace {

Skirmish begin_skirmish(State& state, const Stage& stage, Events* events, bool has_hero) {
    const Box body = box_of(state.hero.body, stage.shape);
    Length girth = std::min(body.width, body.height) / 2;
    Box spine = body.grown(-girth);
    if (flies(stage.moveset)) {
        girth = stage.arena.prowess.hit_radius;
        spine = Box::between(body.centre(), body.centre());
    }
    return {state,      state.hero, state.fight, stage, stage.arena, events,
            state.tick, has_hero,   body,        spine, girth};
}

void take_pickups(Skirmish& skirmish) {
    for (const Device& device : skirmish.stage.devices) {
        if (device.cause == Cause::pickup && skirmish.has_hero &&
            device.box.overlaps(skirmish.body)) {
            skirmish.set_off(device);
        }
    }
}

void open_locks(Skirmish& skirmish) {
    for (const Device& device : skirmish.stage.devices) {
        if (device.cause == Cause::lock && is_satisfied(device, skirmish.fight, skirmish.arena)) {
            skirmish.set_off(device);
        }
    }
}

void run_arena(Skirmish& skirmish, Input pressed) {
    run_bullets(skirmish);
    run_foes(skirmish);
    take_pickups(skirmish);
    run_drops(skirmish);
    run_waves(skirmish, pressed);
    open_locks(skirmish);
}

} // namespace

void start_fight(State& state, const Stage& stage, const HeadStart& head_start) {
    const Arena& arena = stage.arena;
    const int tick = state.tick;
    const Prowess& prowess = arena.prowess;
    Fight& fight = state.fight;
    fight = {.fighter = {.health = prowess.health,
                         .mana = prowess.most_mana,
                         .energy = prowess.start_energy,
                         .power = head_start.power,
                         .gun = {.weapon = prowess.weapon, .aim = upwards}},
             .wave = {.index = std::clamp(head_start.wave, 0, static_cast<int>(arena.waves.size())),
                      .since = tick + 1,
                      .line_since = tick + 1},
             .sent_at = std::vector<int>(arena.signals.size())};
    const std::set<Id> done(head_start.done.begin(), head_start.done.end());
    for (std::uint32_t index = 0; index < arena.posts.size(); ++index) {
        const Post& post = arena.posts[index];
        if (post.wave < 0 && !done.contains(post.entity)) {
            fight.foes.push_back(foe_from(arena, index, tick));
        } else if (post.wave < fight.wave.index && !head_start.signals) {
            send(fight, arena.breeds[post.breed].conducts.front().demise.signal, long_ago);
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
    std::vector<bool> is_alive(arena.posts.size());
    for (const Foe& foe : fight.foes) {
        is_alive[foe.post] = true;
    }
    for (std::size_t index = 0; index < arena.posts.size(); ++index) {
        if (arena.posts[index].wave < 0 && !is_alive[index]) {
            progress.done.push_back(arena.posts[index].entity);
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

void advance_fight(State& state, Input input, Velocity carried, const Stage& stage,
                   Events* events) {
    Skirmish skirmish = begin_skirmish(state, stage, events, true);
    skirmish.carried = carried;
    run_attacks(skirmish, input);
    run_arena(skirmish, input.without(state.fight.fighter.held));
    state.fight.fighter.held = input;
}

void step_without_hero(State& state, const Stage& stage) {
    ++state.tick;
    Skirmish skirmish = begin_skirmish(state, stage, nullptr, false);
    run_arena(skirmish, {});
}

std::uint64_t hash_fight(std::uint64_t hash, const Fight& fight) {
    const Fighter& fighter = fight.fighter;
    hash = hash_of(hash, fighter.health, fighter.mana, fighter.energy, fighter.power,
                   fighter.hurt_at, fighter.attack, fighter.attack_began, fighter.aim.x,
                   fighter.aim.y, fight.statistics.score, fight.wave.index, fight.wave.since,
                   fight.wave.kills, fight.wave.line, fight.hoards.size(), fight.due.size());
    for (const Foe& foe : fight.foes) {
        hash = hash_of(hash, foe.post, foe.at.x, foe.at.y, foe.push.x, foe.push.y, foe.health,
                       foe.legs, foe.rules_used, foe.gun.since, foe.facing, foe.presence);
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
