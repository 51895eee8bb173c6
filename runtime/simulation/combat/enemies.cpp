#include "combat/fight_tick.h"

namespace ghostline {
namespace {

/// For this long after a blow, a hazard kills the enemy that touches it.
constexpr int thrown_ticks = 90;

Share health_share(const LiveEnemy& enemy, const CompiledEnemy& enemy_type) {
    return static_cast<Share>(Length{enemy.health} * fixed_one / enemy_type.health);
}

bool is_rule_due(const FightTick& now, const LiveEnemy& enemy, const BehaviourSet& rule) {
    switch (rule.when) {
    case Cue::health_below:
        return health_share(enemy, now.arena.enemy_types[enemy.enemy_type]) < rule.threshold;
    case Cue::player_near:
        return now.has_hero && is_within(now.body.centre() - enemy.at, rule.threshold);
    case Cue::after_time:
        break;
    }
    return now.tick - enemy.born >= rule.threshold;
}

void apply_rule(const FightTick& now, LiveEnemy& enemy, std::uint8_t index) {
    const BehaviourSet& rule = now.arena.enemy_types[enemy.enemy_type].behaviour_sets[index];
    switch (rule.swaps) {
    case Behaviour::movement:
        enemy.movement = index;
        if (enemy.presence == Presence::present) {
            begin_movement(enemy, now.arena, now.tick - 1);
        }
        break;
    case Behaviour::damage_taken:
        enemy.armour = index;
        break;
    case Behaviour::death:
        enemy.death = index;
        break;
    case Behaviour::weapon:
        enemy.gun = {.weapon = rule.weapon, .since = now.tick, .aim = enemy.gun.aim};
        break;
    }
}

void apply_rules(const FightTick& now, LiveEnemy& enemy) {
    const std::vector<BehaviourSet>& behaviour_sets =
        now.arena.enemy_types[enemy.enemy_type].behaviour_sets;
    for (std::size_t index = 1; index < behaviour_sets.size(); ++index) {
        const std::uint32_t bit = 1U << (index - 1);
        if ((enemy.rules_used & bit) == 0 && is_rule_due(now, enemy, behaviour_sets[index])) {
            enemy.rules_used |= bit;
            apply_rule(now, enemy, static_cast<std::uint8_t>(index));
        }
    }
}

Bearing enemy_heading(const LiveEnemy& enemy, const Arena& arena) {
    return arena.spawns[enemy.spawn].heading.value_or(eight_way(enemy.facing, 0));
}

bool is_killed_by_level(const FightTick& now, const LiveEnemy& enemy, const Box& box) {
    if (!now.arena.enemy_types[enemy.enemy_type].flies && enemy.presence == Presence::present &&
        box.y > now.stage.borders.living.bottom()) {
        return true;
    }
    const Fixtures& triggers = now.stage.triggers;
    return now.tick - enemy.hurt_at < thrown_ticks &&
           std::ranges::any_of(triggers.near(enemy.at), [&](std::uint32_t index) {
               const Fixture& hazard = triggers[index];
               const DeviceStates& devices = now.state.world.devices;
               return hazard.role == Role::hazard && hazard.is_there(now.tick, devices) &&
                      (hazard.patch ? overlaps(*hazard.patch, box)
                                    : hazard.box_at(now.tick, devices).overlaps(box));
           });
}

bool touches_hero(const FightTick& now, const Box& box) {
    return flies(now.hero) ? is_within(gap_to(box, now.body.centre()), now.hurt_radius)
                           : capsule_touches(now.body, box);
}

/// The hero's feet have come down through the enemy's top in this tick.
bool is_stomped(const FightTick& now, const LiveEnemy& enemy, const Box& box) {
    constexpr Length leeway = to_length(4);
    return now.has_hero && now.hero.abilities.has(Ability::stomp) &&
           now.arena.enemy_types[enemy.enemy_type].can_be_stomped && now.body.overlaps(box) &&
           now.from.y <= box.y - enemy.velocity.y + leeway &&
           now.body.bottom() - now.from.y > enemy.velocity.y;
}

void stomp(FightTick& now, LiveEnemy& enemy, const Box& box) {
    const HeroCombat& hero_combat = now.arena.hero_combat;
    const Obstacles obstacles = now.obstacles_at(now.from);
    Body& body = now.hero.body;
    carry(body, obstacles, {0, std::min<Length>(box.y - body.feet.y, 0)});
    throw_upwards(now.hero, hero_combat.stomp_speed, obstacles);
    now.report(EventKind::stomp, body.feet);
    strike(now, enemy, {hero_combat.stomp_damage, 0, downwards});
}

void act(FightTick& now, LiveEnemy& enemy) {
    const Arena& arena = now.arena;
    const CompiledEnemy& enemy_type = arena.enemy_types[enemy.enemy_type];
    move_enemy(now, enemy);
    const Box box = box_of(enemy, arena);
    if (is_killed_by_level(now, enemy, box)) {
        enemy.health = 0;
        return;
    }
    if (is_stomped(now, enemy, box)) {
        stomp(now, enemy, box);
    } else if (enemy_type.touch_damage > 0 && touches_hero(now, box)) {
        hurt_hero(now, enemy_type.touch_damage);
    }
    if (enemy.presence == Presence::present) {
        fire(enemy.gun,
             {enemy.at, enemy_heading(enemy, arena), health_share(enemy, enemy_type), Owner::enemy,
              AimTarget{now.body.centre(), now.hero.body.velocity + now.carried}},
             arena.arsenal, now.tick, now.fight.bullets);
    }
}

void wound(FightTick& now, LiveEnemy& enemy, int damage) {
    enemy.health = std::max(0, enemy.health - damage);
    enemy.hurt_at = now.tick;
    now.report(EventKind::enemy_hurt, enemy.at, damage, now.arena.spawns[enemy.spawn].entity);
}

void explode(FightTick& now, Position at, const CompiledDeath& death) {
    const Length radius = to_length(death.radius);
    now.report(EventKind::explosion, at, death.radius);
    if (is_within(gap_to(now.spine, at), radius + now.hurt_radius)) {
        hurt_hero(now, death.damage);
    }
    for (LiveEnemy& other : now.fight.enemies) {
        if (other.health > 0 && armour_of(other, now.arena) != Armour::invulnerable &&
            is_within(gap_to(box_of(other, now.arena), at), radius)) {
            wound(now, other, death.damage);
        }
    }
}

void kill_enemy(FightTick& now, LiveEnemy& enemy) {
    Fight& fight = now.fight;
    const CompiledEnemy& enemy_type = now.arena.enemy_types[enemy.enemy_type];
    const EnemySpawn& spawn = now.arena.spawns[enemy.spawn];
    const CompiledDeath& death = enemy_type.behaviour_sets[enemy.death].death;
    enemy.presence = Presence::gone;
    const int score = std::min(enemy_type.score, 10'000'000 - fight.statistics.score);
    ++fight.statistics.kills;
    fight.statistics.score += score;
    if (spawn.wave == fight.wave.index) {
        ++fight.wave.kills;
        fight.wave.score += score;
    }
    now.report(EventKind::enemy_beaten, enemy.at, enemy_type.size.width, spawn.entity);
    send(now.fight, death.signal, now.tick);
    if (death.kind == DeathKind::explode) {
        explode(now, enemy.at, death);
    } else if (death.kind == DeathKind::drop) {
        fight.pending_drops.push_back({enemy.at, death.drops, death.count, spawn.wave});
    }
}

/// Armour in front covers the third of a turn around the way that it faces.
bool deflects(const LiveEnemy& enemy, const Arena& arena, Bearing blow) {
    const Position front = widened(enemy_heading(enemy, arena));
    const Armour armour = armour_of(enemy, arena);
    return armour == Armour::invulnerable ||
           (armour == Armour::armoured_in_front &&
            (front.x * blow.x + front.y * blow.y) / fixed_one < -fixed_one / 2);
}

} // namespace

LiveEnemy enemy_from(const Arena& arena, std::uint32_t spawn, int tick) {
    const EnemySpawn& source = arena.spawns[spawn];
    const CompiledEnemy& enemy_type = arena.enemy_types[source.enemy_type];
    const bool enters = source.wave >= 0;
    LiveEnemy enemy{.at = enters ? source.entry : source.home,
                    .spawn = spawn,
                    .enemy_type = source.enemy_type,
                    .health = enemy_type.health,
                    .born = tick,
                    .legs = 1,
                    .gun = {.weapon = enemy_type.behaviour_sets.front().weapon,
                            .since = tick + 1 + source.delay},
                    .facing = source.facing,
                    .presence = enters ? Presence::entering : Presence::present};
    enemy.gun.aim = enemy_heading(enemy, arena);
    if (!enters && enemy_type.behaviour_sets.front().movement.kind == MovementKind::path) {
        enemy.at += path_offset(*source.path, tick);
    } else {
        enemy.goal = enemy.at;
    }
    return enemy;
}

void run_enemies(FightTick& now) {
    std::vector<LiveEnemy>& enemies = now.fight.enemies;
    for (LiveEnemy& enemy : enemies) {
        apply_rules(now, enemy);
        if (enemy.health > 0) {
            act(now, enemy);
        }
        if (enemy.health == 0) {
            kill_enemy(now, enemy);
        }
    }
    std::erase_if(enemies, [](const LiveEnemy& enemy) { return enemy.presence == Presence::gone; });
}

void strike(FightTick& now, LiveEnemy& enemy, Blow blow) {
    if (enemy.health == 0) {
        return;
    }
    if (deflects(enemy, now.arena, blow.bearing)) {
        now.report(EventKind::deflected, enemy.at, 0, now.arena.spawns[enemy.spawn].entity);
        return;
    }
    const int damage = blow.damage + now.fight.fighter.power;
    ++now.fight.statistics.hits;
    now.fight.statistics.damage_dealt += std::min(damage, enemy.health);
    wound(now, enemy, damage);
    if (blow.knockback > 0) {
        enemy.push = along(blow.bearing, scaled(blow.knockback,
                                                now.arena.enemy_types[enemy.enemy_type].knockback));
    }
}

} // namespace ghostline
