#include "movesets/dodge_roll/dodge_roll.h"

namespace ghostline {
namespace {

bool can_roll(const DodgeRoll& moves, const Character& hero) {
    return hero.abilities.has(Ability::dash) && !is_dashing(moves) && moves.recharge == 0 &&
           (!moves.needs_footing || is_grounded(hero));
}

bool has_floor_to_jump_off(const DodgeRoll& moves, const Character& hero) {
    return hero.abilities.has(Ability::jump) && (is_grounded(hero) || moves.coyote > 0);
}

bool is_jump_worth_holding(const DodgeRoll& moves, const Character& hero, int direction) {
    if (hero.held.has(Button::jump)) {
        return is_rising(hero);
    }
    return has_floor_to_jump_off(moves, hero) || can_jump_off_wall(moves, hero, direction) ||
           can_press_double_jump(hero);
}

Choices rolling_inputs(const DodgeRoll& moves, const Character& hero) {
    Choices choices;
    choices.add(towards(hero.facing));
    if (can_press(hero, Button::jump, Ability::jump)) {
        choices.add(towards(hero.facing) | Input{Button::jump});
    }
    if (moves.roll_left == 0) {
        choices.add(towards(-hero.facing));
    }
    return choices;
}

Length full_jump(const DodgeRollPhysics& physics, int extra_pixels) {
    return rise_from(physics.jump_speed, physics.held_gravity) + to_length(extra_pixels);
}

/// The jump comes on the last tick of the roll.
Input roll_and_jump(const DodgeRoll& moves, const JumpMoment& now, bool is_time_to_roll) {
    if (is_dashing(moves)) {
        return moves.roll_left == 1 ? now.onwards | Input{Button::jump} : now.onwards;
    }
    return now.onwards | Input{is_time_to_roll ? Button::dash : Button::jump};
}

Input roll_at_once(const DodgeRoll& moves, const JumpMoment& now) {
    return roll_and_jump(moves, now, now.tick == 0);
}

Input roll_at_the_top(const DodgeRoll& moves, const JumpMoment& now) {
    return roll_and_jump(moves, now, now.is_past_apex() && !moves.needs_footing);
}

} // namespace

Mobility mobility_of(const DodgeRollPhysics& physics, const BodyShape& shape, Upgrades powers) {
    const Abilities abilities = powers.abilities;
    const bool rolls = abilities.has(Ability::dash);
    const int jumps =
        count_true(abilities.has(Ability::jump) || abilities.has(Ability::wall_jump),
                   abilities.has(Ability::jump) && rolls, abilities.has(Ability::double_jump));
    const Length rise_ticks = physics.jump_speed / std::max(physics.held_gravity, 1) + 1;
    const Speed across =
        std::max(physics.run_speed, rolls ? (physics.run_speed + 2 * physics.roll_speed) / 3 : 0);
    return {
        .across = across,
        .up = physics.jump_speed / 2,
        .down = physics.fall_speed * 3 / 4,
        .jump_height = jumps * full_jump(physics, powers.jump_height),
        .jump_length = across * (rise_ticks * std::max(jumps, 1) + physics.coyote_time),
        .headroom = rolls ? shape.low_height : shape.height,
        .jumps_off_walls = abilities.has(Ability::wall_jump),
        .climbs_one_wall = rolls,
        .dodges = rolls,
    };
}

Choices useful_inputs(const DodgeRoll& moves, const Character& hero) {
    if (is_dashing(moves)) {
        return rolling_inputs(moves, hero);
    }
    const int onwards = travel_direction(hero);
    Choices choices;
    for (const int direction : {onwards, -onwards, 0}) {
        if (moves.steering_lock == 0 || direction == onwards ||
            direction == direction_of(hero.held)) {
            choices.add(towards(direction));
            if (is_jump_worth_holding(moves, hero, direction)) {
                choices.add(towards(direction) | Input{Button::jump});
            }
        }
        if (direction != 0 && can_roll(moves, hero) && !hero.held.has(Button::dash)) {
            choices.add(towards(direction) | Input{Button::dash});
        }
    }
    return choices;
}

Input still_held(const DodgeRoll&, const Character& hero) {
    Input finished{Button::dash};
    finished.set(Button::jump, !is_rising(hero));
    return hero.held.without(finished);
}

std::uint32_t situation_of(const DodgeRoll& moves, const Character& hero) {
    const bool is_at_wall = hero.body.wall != 0 && hero.abilities.has(Ability::wall_jump);
    return pack_bits(is_dashing(moves), moves.roll_left == 1, can_roll(moves, hero),
                     is_grounded(hero), is_rising(hero), is_at_wall, moves.steering_lock > 0,
                     moves.coyote == 1, is_grounded(hero) && hero.held.has(Button::jump));
}

std::uint64_t duplicate_key(const DodgeRoll& moves, const Character& hero,
                            const Resolution& resolution) {
    const std::uint64_t options =
        pack_bits(moves.coyote > 0 && !is_grounded(hero), moves.wall_grace > 0,
                  moves.needs_footing && !is_grounded(hero), is_dashing(moves) && hero.facing > 0,
                  hero.held.has(Button::jump));
    const std::uint64_t roll_left = moves.roll_left / resolution.hold;
    // At rest only the timer changes, and waiting for it must not look like a duplicate.
    const std::uint64_t recharge =
        moves.recharge / ((hero.body.velocity == Velocity{} ? 1 : 4) * resolution.hold);
    return situation_of(moves, hero) | options << 12 | roll_left << 20 | recharge << 28;
}

Length rise_left(const DodgeRoll& moves, const Character& hero, const DodgeRollPhysics& physics) {
    const Length full = full_jump(physics, hero.extra_jump_height);
    const bool has_roll = hero.abilities.has(Ability::dash) && hero.abilities.has(Ability::jump) &&
                          (!moves.needs_footing || is_grounded(hero));
    const Length in_hand = full * count_true(has_roll, can_double_jump(hero));
    if (has_floor_to_jump_off(moves, hero) || moves.wall_grace > 0) {
        return full + in_hand;
    }
    const bool is_held = hero.held.has(Button::jump);
    return in_hand + rise_under_way(hero, is_held ? gravity_to_reach(full, physics.jump_speed)
                                                  : physics.fall_gravity);
}

std::vector<GuideJump<DodgeRoll>> guide_jumps(const DodgeRoll&) {
    return {held_jump<DodgeRoll>(),
            {"Roll jump", roll_at_once, {EventKind::roll_jump}},
            {"Jump, roll and jump", roll_at_the_top, {EventKind::roll_jump}},
            held_double_jump<DodgeRoll>()};
}

} // namespace ghostline
