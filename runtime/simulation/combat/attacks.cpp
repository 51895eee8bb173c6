#include "combat/fight_tick.h"

namespace ghostline {
namespace {

bool is_rooted(const Fighter& fighter) {
    return fighter.attack == Attack::hammer || fighter.is_aiming();
}

/// A hero who has both swings the hammer on the ground and slashes in the air.
Attack attack_for(const Hero& hero) {
    const bool slashes = hero.abilities.has(Ability::slash);
    if (hero.abilities.has(Ability::hammer) && (hero.body.on_floor || !slashes)) {
        return Attack::hammer;
    }
    return slashes ? Attack::slash : Attack::none;
}

bool can_cast(const Hero& hero, const Fighter& fighter) {
    return hero.abilities.has(Ability::fireball) && fighter.attack == Attack::none &&
           !is_dashing(hero);
}

/// An enemy that several areas meet takes the one with the least damage.
void swing_at(FightTick& now, const AttackShape& shape, LiveEnemy& enemy) {
    const Hero& hero = now.hero;
    const Box box = box_of(enemy, now.arena);
    const HitArea* weakest = nullptr;
    for (const HitArea& area : shape.areas) {
        if (box_of(area, hero.body.feet, hero.facing).overlaps(box) &&
            (weakest == nullptr || area.damage < weakest->damage)) {
            weakest = &area;
        }
    }
    const int began = now.fight.fighter.attack_began;
    if (weakest != nullptr && std::exchange(enemy.struck_by, began) != began) {
        strike(now, enemy, {weakest->damage, weakest->knockback, eight_way(hero.facing, 0)});
    }
}

void swing(FightTick& now) {
    const Fighter& fighter = now.fight.fighter;
    const Hero& hero = now.hero;
    const AttackShape& shape = now.arena.hero_combat.shape_of(fighter.attack);
    const bool is_hammer = fighter.attack == Attack::hammer;
    if (now.tick - fighter.attack_began == shape.start_up) {
        ++now.fight.statistics.shots;
        const Box tip = box_of(shape.areas.back(), hero.body.feet, hero.facing);
        now.report(is_hammer ? EventKind::hammer : EventKind::slash, tip.centre());
    }
    for (LiveEnemy& enemy : now.fight.enemies) {
        swing_at(now, shape, enemy);
    }
    for (const HitArea& area : shape.areas) {
        strike_devices(now, box_of(area, hero.body.feet, hero.facing),
                       is_hammer ? YieldsTo::hammer : YieldsTo::any_attack);
    }
}

void cast(FightTick& now, Bearing bearing) {
    Fight& fight = now.fight;
    const HeroCombat& hero_combat = now.arena.hero_combat;
    if (fight.fighter.mana < hero_combat.fireball_cost ||
        std::ssize(fight.bullets) >= limits::bullets) {
        return;
    }
    fight.fighter.mana -= hero_combat.fireball_cost;
    ++fight.statistics.shots;
    fight.bullets.push_back({now.body.centre(), along(bearing, hero_combat.fireball_speed),
                             now.tick, hero_combat.fireball_style, Owner::fireball});
    now.report(EventKind::fireball, now.body.centre());
}

void run_fireball(FightTick& now, Input input) {
    Fighter& fighter = now.fight.fighter;
    const HeroCombat& hero_combat = now.arena.hero_combat;
    fighter.mana = std::min(fighter.mana + hero_combat.mana_refill, hero_combat.most_mana);
    if (fighter.is_aiming()) {
        if (!input.has(Button::aim)) {
            cast(now, std::exchange(fighter.aim, {}));
        }
    } else if (input.without(fighter.held).has(Button::aim) && can_cast(now.hero, fighter)) {
        cast(now, flies(now.hero) ? upwards : eight_way(now.hero.facing, 0));
    }
}

/// The weapon's clock runs only while it is fired, and on to the next volley, so that tapping is
/// no faster than holding and the first shot comes at once.
void shoot(FightTick& now, Input input) {
    Fight& fight = now.fight;
    Fighter& fighter = fight.fighter;
    const HeroCombat& hero_combat = now.arena.hero_combat;
    const std::size_t before = fight.bullets.size();
    Shooter shooter{.at = now.body.centre(), .heading = upwards, .owner = Owner::hero};
    shooter.health =
        static_cast<Share>(Length{fighter.energy} * fixed_one / hero_combat.most_energy);
    Length nearest = std::numeric_limits<Length>::max();
    for (const LiveEnemy& enemy : fight.enemies) {
        const Length distance =
            std::abs(enemy.at.x - shooter.at.x) + std::abs(enemy.at.y - shooter.at.y);
        if (distance < nearest && armour_of(enemy, now.arena) != Armour::invulnerable) {
            nearest = distance;
            shooter.aim_target = {enemy.at, enemy.velocity};
        }
    }
    if (!fire(fighter.gun, shooter, now.arena.arsenal, now.tick, fight.bullets)) {
        return;
    }
    const bool is_wanted = input.has(Button::attack) || input.has(Button::jump);
    if (!is_wanted || fighter.energy < hero_combat.shot_cost ||
        !spoken_line(fight, now.arena).empty()) {
        fight.bullets.resize(before);
        ++fighter.gun.since;
        return;
    }
    fighter.energy -= hero_combat.shot_cost;
    fight.statistics.shots += static_cast<int>(fight.bullets.size() - before);
    now.report(EventKind::shot, shooter.at);
}

} // namespace

Input begin_attacks(State& state, Input input, const Stage& stage) {
    Hero& hero = state.hero;
    Fighter& fighter = state.fight.fighter;
    const Input pressed = input.without(fighter.held);
    if (attack_phase(fighter, stage.arena, state.tick) == AttackPhase::over) {
        fighter.attack = Attack::none;
    }
    if (pressed.has(Button::attack) && fighter.attack == Attack::none && !fighter.is_aiming() &&
        !is_dashing(hero) && attack_for(hero) != Attack::none) {
        fighter.attack = attack_for(hero);
        fighter.attack_began = state.tick;
        face(hero, input);
    }
    const bool takes_aim =
        pressed.has(Button::aim) && hero.body.on_floor && can_cast(hero, fighter);
    if (takes_aim || (fighter.is_aiming() && input.has(Button::aim))) {
        face(hero, input);
        const int vertical = vertical_of(input);
        fighter.aim = eight_way(vertical != 0 ? direction_of(input) : hero.facing, vertical);
    }
    fighter.stale = fighter.stale & input;
    if (!is_rooted(fighter)) {
        return input.without(fighter.stale);
    }
    fighter.stale = input & Input{Button::jump, Button::slide};
    if (hero.body.on_floor) {
        hero.body.velocity.x = 0;
    }
    drop_charge(hero);
    const bool breaks_off = pressed.has(Button::dash) && hero.abilities.has(Ability::dash);
    return input & (breaks_off ? both_directions | Input{Button::dash} : Input{Button::dash});
}

void run_attacks(FightTick& now, Input input) {
    Fighter& fighter = now.fight.fighter;
    if (is_dashing(now.hero)) {
        fighter.attack = Attack::none;
        fighter.aim = {};
    }
    if (attack_phase(fighter, now.arena, now.tick) == AttackPhase::active) {
        swing(now);
    }
    run_fireball(now, input);
    if (now.hero.abilities.has(Ability::shoot)) {
        shoot(now, input);
    }
}

bool strike_devices(FightTick& now, const Box& box, YieldsTo attack) {
    bool has_struck = false;
    for (const Device& device : now.stage.devices) {
        const bool yields = device.yields_to == YieldsTo::any_attack || device.yields_to == attack;
        if (device.cause == Cause::attack && yields && device.schedule.is_on(now.tick) &&
            device.box_at(now.tick).overlaps(box)) {
            has_struck |= now.set_off(device);
        }
    }
    return has_struck;
}

bool hurt_hero(FightTick& now, int damage) {
    Hero& hero = now.hero;
    Fighter& fighter = now.fight.fighter;
    if (!now.has_hero || hero.fate != Fate::running || is_dodging(hero) ||
        is_recovering(fighter, now.arena, now.tick)) {
        return false;
    }
    fighter.hurt_at = now.tick;
    ++now.fight.statistics.hits_taken;
    bool dies = false;
    if (flies(now.hero)) {
        dies = fighter.energy < now.arena.hero_combat.hit_cost;
        fighter.energy = std::max(0, fighter.energy - now.arena.hero_combat.hit_cost);
    } else {
        fighter.health = std::max(0, fighter.health - damage);
        dies = fighter.health == 0;
    }
    if (dies) {
        kill(hero, now.events);
    } else {
        now.report(EventKind::hurt, now.body.centre(), damage);
    }
    return true;
}

} // namespace ghostline
