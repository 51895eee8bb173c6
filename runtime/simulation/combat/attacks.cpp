#include "combat/skirmish.h"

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

void face(Hero& hero, Input input) {
    if (direction_of(input) != 0) {
        hero.facing = static_cast<std::int8_t>(direction_of(input));
    }
}

/// A foe that several areas meet takes the one with the least damage.
void swing_at(Skirmish& skirmish, const AttackShape& shape, Foe& foe) {
    const Hero& hero = skirmish.hero;
    const Box box = box_of(foe, skirmish.arena);
    const HitArea* weakest = nullptr;
    for (const HitArea& area : shape.areas) {
        if (box_of(area, hero.body.feet, hero.facing).overlaps(box) &&
            (weakest == nullptr || area.damage < weakest->damage)) {
            weakest = &area;
        }
    }
    const int began = skirmish.fight.fighter.attack_began;
    if (weakest != nullptr && std::exchange(foe.struck_by, began) != began) {
        strike(skirmish, foe, {weakest->damage, weakest->knockback, eight_way(hero.facing, 0)});
    }
}

void swing(Skirmish& skirmish) {
    const Fighter& fighter = skirmish.fight.fighter;
    const Hero& hero = skirmish.hero;
    const AttackShape& shape = skirmish.arena.prowess.shape_of(fighter.attack);
    const bool is_hammer = fighter.attack == Attack::hammer;
    if (skirmish.tick - fighter.attack_began == shape.start_up) {
        ++skirmish.fight.statistics.shots;
        const Box tip = box_of(shape.areas.back(), hero.body.feet, hero.facing);
        skirmish.report(is_hammer ? EventKind::hammer : EventKind::slash, tip.centre());
    }
    for (Foe& foe : skirmish.fight.foes) {
        swing_at(skirmish, shape, foe);
    }
    for (const HitArea& area : shape.areas) {
        strike_devices(skirmish, box_of(area, hero.body.feet, hero.facing),
                       is_hammer ? YieldsTo::hammer : YieldsTo::any_attack);
    }
}

void cast(Skirmish& skirmish, Bearing bearing) {
    Fight& fight = skirmish.fight;
    const Prowess& prowess = skirmish.arena.prowess;
    if (fight.fighter.mana < prowess.fireball_cost ||
        std::ssize(fight.bullets) >= limits::bullets) {
        return;
    }
    fight.fighter.mana -= prowess.fireball_cost;
    ++fight.statistics.shots;
    fight.bullets.push_back({skirmish.body.centre(), along(bearing, prowess.fireball_speed),
                             skirmish.tick, prowess.fireball_style, Owner::fireball});
    skirmish.report(EventKind::fireball, skirmish.body.centre());
}

void run_fireball(Skirmish& skirmish, Input input) {
    Fighter& fighter = skirmish.fight.fighter;
    const Prowess& prowess = skirmish.arena.prowess;
    fighter.mana = std::min(fighter.mana + prowess.mana_refill, prowess.most_mana);
    if (fighter.is_aiming()) {
        if (!input.has(Button::aim)) {
            cast(skirmish, std::exchange(fighter.aim, {}));
        }
    } else if (input.without(fighter.held).has(Button::aim) && can_cast(skirmish.hero, fighter)) {
        cast(skirmish, skirmish.is_flown() ? upwards : eight_way(skirmish.hero.facing, 0));
    }
}

/// The weapon's clock runs only while it is fired, and on to the next volley, so that tapping is
/// no faster than holding and the first shot comes at once.
void shoot(Skirmish& skirmish, Input input) {
    Fight& fight = skirmish.fight;
    Fighter& fighter = fight.fighter;
    const Prowess& prowess = skirmish.arena.prowess;
    const std::size_t before = fight.bullets.size();
    Shooter shooter{.at = skirmish.body.centre(), .heading = upwards, .owner = Owner::hero};
    shooter.health = static_cast<Share>(Length{fighter.energy} * fixed_one / prowess.most_energy);
    Length nearest = std::numeric_limits<Length>::max();
    for (const Foe& foe : fight.foes) {
        const Length distance =
            std::abs(foe.at.x - shooter.at.x) + std::abs(foe.at.y - shooter.at.y);
        if (distance < nearest && armour_of(foe, skirmish.arena) != Armour::invulnerable) {
            nearest = distance;
            shooter.quarry = {foe.at, foe.velocity};
        }
    }
    if (!fire(fighter.gun, shooter, skirmish.arena.arsenal, skirmish.tick, fight.bullets)) {
        return;
    }
    const bool is_wanted = input.has(Button::attack) || input.has(Button::jump);
    if (!is_wanted || fighter.energy < prowess.shot_cost ||
        !spoken_line(fight, skirmish.arena).empty()) {
        fight.bullets.resize(before);
        ++fighter.gun.since;
        return;
    }
    fighter.energy -= prowess.shot_cost;
    fight.statistics.shots += static_cast<int>(fight.bullets.size() - before);
    skirmish.report(EventKind::shot, shooter.at);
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

void run_attacks(Skirmish& skirmish, Input input) {
    Fighter& fighter = skirmish.fight.fighter;
    if (is_dashing(skirmish.hero)) {
        fighter.attack = Attack::none;
        fighter.aim = {};
    }
    if (attack_phase(fighter, skirmish.arena, skirmish.tick) == AttackPhase::active) {
        swing(skirmish);
    }
    run_fireball(skirmish, input);
    if (skirmish.hero.abilities.has(Ability::shoot)) {
        shoot(skirmish, input);
    }
}

bool strike_devices(Skirmish& skirmish, const Box& box, YieldsTo attack) {
    bool has_struck = false;
    for (const Device& device : skirmish.stage.devices) {
        const bool yields = device.yields_to == YieldsTo::any_attack || device.yields_to == attack;
        if (device.cause == Cause::attack && yields && device.box.overlaps(box)) {
            has_struck |= skirmish.set_off(device);
        }
    }
    return has_struck;
}

bool hurt_hero(Skirmish& skirmish, int damage) {
    Hero& hero = skirmish.hero;
    Fighter& fighter = skirmish.fight.fighter;
    if (!skirmish.has_hero || hero.fate != Fate::running || is_dodging(hero) ||
        is_recovering(fighter, skirmish.arena, skirmish.tick)) {
        return false;
    }
    fighter.hurt_at = skirmish.tick;
    ++skirmish.fight.statistics.hits_taken;
    bool dies = false;
    if (skirmish.is_flown()) {
        dies = fighter.energy < skirmish.arena.prowess.hit_cost;
        fighter.energy = std::max(0, fighter.energy - skirmish.arena.prowess.hit_cost);
    } else {
        fighter.health = std::max(0, fighter.health - damage);
        dies = fighter.health == 0;
    }
    if (dies) {
        kill(hero, skirmish.events);
    } else {
        skirmish.report(EventKind::hurt, skirmish.body.centre(), damage);
    }
    return true;
}

} // namespace ghostline
