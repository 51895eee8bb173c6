#include "combat/skirmish.h"

namespace ghostline {
namespace {

/// For this long after a blow, a hazard kills the enemy that touches it.
constexpr int thrown_ticks = 90;

Share health_share(const Foe& foe, const Breed& breed) {
    return static_cast<Share>(Length{foe.health} * fixed_one / breed.health);
}

bool has_come(const Skirmish& skirmish, const Foe& foe, const Conduct& rule) {
    switch (rule.when) {
    case Cue::health_below:
        return health_share(foe, skirmish.arena.breeds[foe.breed]) < rule.threshold;
    case Cue::player_near:
        return skirmish.has_hero && is_within(skirmish.body.centre() - foe.at, rule.threshold);
    case Cue::after_time:
        break;
    }
    return skirmish.tick - foe.born >= rule.threshold;
}

void take_up(const Skirmish& skirmish, Foe& foe, std::uint8_t index) {
    const Conduct& rule = skirmish.arena.breeds[foe.breed].conducts[index];
    switch (rule.swaps) {
    case Behaviour::movement:
        foe.gait = index;
        if (foe.presence == Presence::present) {
            begin_movement(foe, skirmish.arena, skirmish.tick - 1);
        }
        break;
    case Behaviour::damage_taken:
        foe.armour = index;
        break;
    case Behaviour::death:
        foe.demise = index;
        break;
    case Behaviour::weapon:
        foe.gun = {.weapon = rule.weapon, .since = skirmish.tick, .aim = foe.gun.aim};
        break;
    }
}

void apply_rules(const Skirmish& skirmish, Foe& foe) {
    const std::vector<Conduct>& conducts = skirmish.arena.breeds[foe.breed].conducts;
    for (std::size_t index = 1; index < conducts.size(); ++index) {
        const std::uint32_t bit = 1U << (index - 1);
        if ((foe.rules_used & bit) == 0 && has_come(skirmish, foe, conducts[index])) {
            foe.rules_used |= bit;
            take_up(skirmish, foe, static_cast<std::uint8_t>(index));
        }
    }
}

Bearing foe_heading(const Foe& foe, const Arena& arena) {
    return arena.posts[foe.post].heading.value_or(eight_way(foe.facing, 0));
}

bool is_doomed(const Skirmish& skirmish, const Foe& foe, const Box& box) {
    if (!skirmish.arena.breeds[foe.breed].flies && foe.presence == Presence::present &&
        box.y > skirmish.stage.borders.living.bottom()) {
        return true;
    }
    const Fixtures& triggers = skirmish.stage.triggers;
    return skirmish.tick - foe.hurt_at < thrown_ticks &&
           std::ranges::any_of(triggers.near(foe.at), [&](std::uint32_t index) {
               return triggers[index].role == Role::hazard &&
                      triggers[index].box_at(skirmish.tick).overlaps(box);
           });
}

bool touches_hero(const Skirmish& skirmish, const Box& box) {
    return skirmish.is_flown() ? is_within(gap_to(box, skirmish.body.centre()), skirmish.girth)
                               : capsule_touches(skirmish.body, box);
}

void act(Skirmish& skirmish, Foe& foe) {
    const Arena& arena = skirmish.arena;
    const Breed& breed = arena.breeds[foe.breed];
    move_foe(skirmish, foe);
    const Box box = box_of(foe, arena);
    if (is_doomed(skirmish, foe, box)) {
        foe.health = 0;
        return;
    }
    if (breed.touch_damage > 0 && touches_hero(skirmish, box)) {
        hurt_hero(skirmish, breed.touch_damage);
    }
    if (foe.presence == Presence::present) {
        fire(foe.gun,
             {foe.at, foe_heading(foe, arena), health_share(foe, breed), Owner::enemy,
              Quarry{skirmish.body.centre(), skirmish.hero.body.velocity + skirmish.carried}},
             arena.arsenal, skirmish.tick, skirmish.fight.bullets);
    }
}

void wound(Skirmish& skirmish, Foe& foe, int damage) {
    foe.health = std::max(0, foe.health - damage);
    foe.hurt_at = skirmish.tick;
    skirmish.report(EventKind::enemy_hurt, foe.at, damage, skirmish.arena.posts[foe.post].entity);
}

void explode(Skirmish& skirmish, Position at, const Demise& demise) {
    const Length radius = to_length(demise.radius);
    skirmish.report(EventKind::explosion, at, demise.radius);
    if (is_within(gap_to(skirmish.spine, at), radius + skirmish.girth)) {
        hurt_hero(skirmish, demise.damage);
    }
    for (Foe& other : skirmish.fight.foes) {
        if (other.health > 0 && armour_of(other, skirmish.arena) != Armour::invulnerable &&
            is_within(gap_to(box_of(other, skirmish.arena), at), radius)) {
            wound(skirmish, other, demise.damage);
        }
    }
}

void bury(Skirmish& skirmish, Foe& foe) {
    Fight& fight = skirmish.fight;
    const Breed& breed = skirmish.arena.breeds[foe.breed];
    const Post& post = skirmish.arena.posts[foe.post];
    const Demise& demise = breed.conducts[foe.demise].demise;
    foe.presence = Presence::gone;
    const int score = std::min(breed.score, 10'000'000 - fight.statistics.score);
    ++fight.statistics.kills;
    fight.statistics.score += score;
    if (post.wave == fight.wave.index) {
        ++fight.wave.kills;
        fight.wave.score += score;
    }
    skirmish.report(EventKind::enemy_beaten, foe.at, breed.size.width, post.entity);
    send(skirmish.fight, demise.signal, skirmish.tick);
    if (demise.kind == DeathKind::explode) {
        explode(skirmish, foe.at, demise);
    } else if (demise.kind == DeathKind::drop) {
        fight.hoards.push_back({foe.at, demise.drops, demise.count, post.wave});
    }
}

/// Armour in front covers the third of a turn around the way that it faces.
bool turns_away(const Foe& foe, const Arena& arena, Bearing blow) {
    const Position front = widened(foe_heading(foe, arena));
    const Armour armour = armour_of(foe, arena);
    return armour == Armour::invulnerable ||
           (armour == Armour::armoured_in_front &&
            (front.x * blow.x + front.y * blow.y) / fixed_one < -fixed_one / 2);
}

} // namespace

Foe foe_from(const Arena& arena, std::uint32_t post, int tick) {
    const Post& source = arena.posts[post];
    const Breed& breed = arena.breeds[source.breed];
    const bool enters = source.wave >= 0;
    Foe foe{.at = enters ? source.entry : source.home,
            .post = post,
            .breed = source.breed,
            .health = breed.health,
            .born = tick,
            .legs = 1,
            .gun = {.weapon = breed.conducts.front().weapon, .since = tick + 1 + source.delay},
            .facing = source.facing,
            .presence = enters ? Presence::entering : Presence::present};
    foe.gun.aim = foe_heading(foe, arena);
    if (!enters && breed.conducts.front().gait.kind == MovementKind::path) {
        foe.at += path_offset(*source.path, tick);
    } else {
        foe.goal = foe.at;
    }
    return foe;
}

void run_foes(Skirmish& skirmish) {
    std::vector<Foe>& foes = skirmish.fight.foes;
    for (Foe& foe : foes) {
        apply_rules(skirmish, foe);
        if (foe.health > 0) {
            act(skirmish, foe);
        }
        if (foe.health == 0) {
            bury(skirmish, foe);
        }
    }
    std::erase_if(foes, [](const Foe& foe) { return foe.presence == Presence::gone; });
}

void strike(Skirmish& skirmish, Foe& foe, Blow blow) {
    if (foe.health == 0) {
        return;
    }
    if (turns_away(foe, skirmish.arena, blow.bearing)) {
        skirmish.report(EventKind::deflected, foe.at, 0, skirmish.arena.posts[foe.post].entity);
        return;
    }
    const int damage = blow.damage + skirmish.fight.fighter.power;
    ++skirmish.fight.statistics.hits;
    skirmish.fight.statistics.damage_dealt += std::min(damage, foe.health);
    wound(skirmish, foe, damage);
    if (blow.knockback > 0) {
        foe.push =
            along(blow.bearing, scaled(blow.knockback, skirmish.arena.breeds[foe.breed].knockback));
    }
}

} // namespace ghostline
