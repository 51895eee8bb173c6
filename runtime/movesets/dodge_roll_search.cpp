#include "movesets/dodge_roll_search.h"

#include "movesets/search_common.h"

namespace ghostline {
namespace {

bool is_rolling(const DodgeRoll& moves) {
    return moves.mode == DodgeRoll::Mode::rolling;
}

bool can_roll(const DodgeRoll& moves, const Hero& hero) {
    return hero.abilities.has(Ability::dash) && !is_rolling(moves) && moves.recharge == 0 &&
           (!moves.needs_footing || is_grounded(hero));
}

bool has_floor_to_jump_off(const DodgeRoll& moves, const Hero& hero) {
    return hero.abilities.has(Ability::jump) && (is_grounded(hero) || moves.coyote > 0);
}

bool is_jump_worth_holding(const DodgeRoll& moves, const Hero& hero, int direction) {
    if (hero.held.has(Button::jump)) {
        return is_rising(hero);
    }
    return has_floor_to_jump_off(moves, hero) || can_jump_off_wall(moves, hero, direction) ||
           can_press_double_jump(hero);
}

Choices rolling_inputs(const DodgeRoll& moves, const Hero& hero) {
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

} // namespace

Mobility mobility_of(const DodgeRoll&, const Physics& physics, Upgrades powers) {
    const DodgeRollPhysics& moves = physics.dodge_roll;
    const Abilities abilities = powers.abilities;
    const bool rolls = abilities.has(Ability::dash);
    const int jumps =
        count_true(abilities.has(Ability::jump) || abilities.has(Ability::wall_jump),
                   abilities.has(Ability::jump) && rolls, abilities.has(Ability::double_jump));
    const Length rise_ticks = moves.jump_speed / std::max(moves.held_gravity, 1) + 1;
    const Speed across =
        std::max(moves.run_speed, rolls ? (moves.run_speed + 2 * moves.roll_speed) / 3 : 0);
    return {
        .across = across,
        .up = moves.jump_speed / 2,
        .down = moves.fall_speed * 3 / 4,
        .jump_height = jumps * full_jump(moves, powers.jump_height),
        .jump_length = across * (rise_ticks * std::max(jumps, 1) + moves.coyote_time),
        .headroom = rolls ? physics.shape.low_height : physics.shape.height,
        .jumps_off_walls = abilities.has(Ability::wall_jump),
        .climbs_one_wall = rolls,
    };
}

Choices useful_inputs(const DodgeRoll& moves, const Hero& hero) {
    if (is_rolling(moves)) {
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

Input carry_on(const DodgeRoll&, const Hero& hero) {
    Input finished{Button::dash};
    finished.set(Button::jump, !is_rising(hero));
    return hero.held.without(finished);
}

std::uint32_t situation_of(const DodgeRoll& moves, const Hero& hero) {
    const bool is_at_wall = hero.body.wall != 0 && hero.abilities.has(Ability::wall_jump);
    return pack_bits(is_rolling(moves), moves.roll_left == 1, can_roll(moves, hero),
                     is_grounded(hero), is_rising(hero), is_at_wall, moves.steering_lock > 0,
                     moves.coyote == 1, is_grounded(hero) && hero.held.has(Button::jump));
}

std::uint64_t duplicate_key(const DodgeRoll& moves, const Hero& hero, const Grain& grain) {
    const std::uint64_t options =
        pack_bits(moves.coyote > 0 && !is_grounded(hero), moves.wall_grace > 0,
                  moves.needs_footing && !is_grounded(hero), is_rolling(moves) && hero.facing > 0,
                  hero.held.has(Button::jump));
    const std::uint64_t roll_left = moves.roll_left / grain.hold;
    // At rest only the timer changes, and waiting for it must not look like a duplicate.
    const std::uint64_t recharge =
        moves.recharge / ((hero.body.velocity == Velocity{} ? 1 : 4) * grain.hold);
    return situation_of(moves, hero) | options << 12 | roll_left << 20 | recharge << 28;
}

Length rise_left(const DodgeRoll& moves, const Hero& hero, const Physics& physics) {
    const DodgeRollPhysics& jump = physics.dodge_roll;
    const Length full = full_jump(jump, hero.extra_jump_height);
    const bool has_roll = hero.abilities.has(Ability::dash) && hero.abilities.has(Ability::jump) &&
                          (!moves.needs_footing || is_grounded(hero));
    const Length in_hand = full * count_true(has_roll, can_double_jump(hero));
    if (has_floor_to_jump_off(moves, hero) || moves.wall_grace > 0) {
        return full + in_hand;
    }
    const bool is_held = hero.held.has(Button::jump);
    return in_hand + rise_under_way(hero, is_held ? gravity_to_reach(full, jump.jump_speed)
                                                  : jump.fall_gravity);
}

} // namespace ghostline
