#include "movesets/classic/classic.h"

namespace ghostline {
namespace {

bool has_dash_in_hand(const Classic& moves, const Character& hero) {
    return hero.abilities.has(Ability::dash) &&
           (!moves.has_dashed || (hero.body.on_floor && !is_dashing(moves)));
}

bool can_dash_now(const Classic& moves, const Character& hero) {
    return has_dash_in_hand(moves, hero) && !is_dashing(moves) && moves.recharge == 0;
}

bool has_first_jump(const Classic& moves, const Character& hero) {
    return hero.abilities.has(Ability::jump) &&
           (hero.body.on_floor || moves.coyote > 0 || is_gripping(moves));
}

bool has_wall_to_jump_off(const Classic& moves, const Character& hero) {
    return hero.abilities.has(Ability::wall_jump) && !hero.body.on_floor &&
           (moves.wall_grace > 0 || hero.body.wall != 0);
}

bool has_wall_to_grab(const Classic& moves, const Character& hero) {
    return hero.abilities.has(Ability::climb) && hero.body.wall != 0 && moves.steering_lock == 0 &&
           (!moves.is_tired || hero.body.on_floor) && (is_gripping(moves) || !is_rising(hero));
}

bool is_jump_of_use(const Classic& moves, const Character& hero) {
    if (hero.held.has(Button::jump)) {
        return is_rising(hero) && !hero.body.is_thrown && !is_gripping(moves);
    }
    return has_first_jump(moves, hero) || has_wall_to_jump_off(moves, hero) ||
           can_press_double_jump(hero);
}

/// A person aims before a dash and lets go later, as presses that must come together would slip
/// apart. So up, once held, stays held for the flight.
Input aim_kept(const Classic& moves, const Character& hero) {
    const bool keeps = hero.abilities.has(Ability::dash) && !hero.body.by_ladder &&
                       !is_gripping(moves) && (!is_grounded(hero) || is_dashing(moves));
    return keeps ? hero.held & Input{Button::up} : Input{};
}

/// On a floor, a dash downwards is only a slower one along it.
void add_dashes(Choices& choices, const Character& hero) {
    const int onwards = travel_direction(hero);
    for (const int direction : {onwards, 0, -onwards}) {
        const Input dash =
            towards(direction) | Input{Button::dash} | (hero.held & Input{Button::jump});
        if (direction != 0) {
            choices.add(dash);
        }
        choices.add(dash | Input{Button::up});
        if (!is_grounded(hero)) {
            choices.add(dash | Input{Button::down});
        }
    }
}

void add_grips(Choices& choices, const Classic& moves, const Character& hero) {
    const Input grab = towards(hero.body.wall) | Input{grab_button};
    choices.add(grab | Input{Button::up});
    if (!hero.body.on_floor) {
        choices.add(grab);
    }
    if (is_gripping(moves)) {
        choices.add(grab | Input{Button::down});
        if (can_press(hero, Button::jump, Ability::jump)) {
            choices.add(grab | Input{Button::up, Button::jump});
            choices.add(towards(-hero.body.wall) | Input{grab_button, Button::jump});
        }
    }
}

Length height_of_leap(Speed speed, const ClassicPhysics& physics, int extra_pixels) {
    return rise_from(speed, thrown_gravity(physics)) + to_length(extra_pixels);
}

Length height_of_air_jumps(const ClassicPhysics& physics, int count, int extra_pixels) {
    return count * height_of_leap(physics.air_jump_speed, physics, extra_pixels);
}

Length height_of_dash(const ClassicPhysics& physics, int ticks) {
    return Length{physics.dash_speed} * ticks +
           height_of_leap(scaled(physics.dash_speed, physics.dash_kept), physics, 0);
}

/// By climbing or by jumps up the wall, whichever gains more, and a last jump as stamina runs out.
Length height_of_climb(const ClassicPhysics& physics, int stamina, int extra_pixels) {
    const Length jump = height_of_leap(physics.jump_speed, physics, extra_pixels);
    const Length each_tick =
        std::max<Length>(physics.climb_up_speed, jump / physics.climb_jump_cost);
    return stamina > 0 ? each_tick * stamina + jump : 0;
}

template <Button... way>
Input dash_at_the_top(const Classic& moves, const JumpMoment& now) {
    const bool is_time = now.is_past_apex() && !moves.has_dashed;
    return now.onwards | (is_time ? Input{Button::dash, way...} : Input{Button::jump});
}

} // namespace

Mobility mobility_of(const ClassicPhysics& physics, const BodyShape& shape, Upgrades powers) {
    const Abilities abilities = powers.abilities;
    const int extra = powers.jump_height;
    const bool dashes = abilities.has(Ability::dash);
    const bool kicks = abilities.has(Ability::wall_jump);
    const int air_jumps = abilities.has(Ability::double_jump) ? physics.air_jumps : 0;
    const Speed first_speed = std::max(abilities.has(Ability::jump) ? physics.jump_speed : 0,
                                       kicks ? physics.wall_jump_speed : 0);
    const Length rise_ticks =
        (first_speed + Length{air_jumps} * physics.air_jump_speed) / thrown_gravity(physics) + 1;
    const Speed across =
        std::max(physics.run_speed, dashes ? (physics.run_speed + physics.dash_speed) / 2 : 0);
    // A fall with no limit to speak of is seldom long enough to get near it.
    const Speed fall_speed = std::min(physics.fall_speed, 3 * physics.jump_speed);
    return {
        .across = across,
        .up = std::max(physics.jump_speed / 2, dashes ? physics.dash_speed * 2 / 3 : 0),
        .down = std::max(fall_speed * 3 / 4, 1),
        .jump_height =
            (first_speed > 0 ? height_of_leap(first_speed, physics, extra) : 0) +
            height_of_air_jumps(physics, air_jumps, extra) +
            (dashes ? height_of_dash(physics, physics.dash_time) : 0) +
            height_of_climb(physics, abilities.has(Ability::climb) ? physics.stamina : 0, extra),
        .jump_length =
            across * (rise_ticks + physics.coyote_time + (dashes ? 2 * physics.dash_time : 0)),
        .headroom = shape.height,
        .jumps_off_walls = kicks,
        .climbs_one_wall = physics.rules.has(ClassicPhysics::Rule::climbs_one_wall),
    };
}

Choices useful_inputs(const Classic& moves, const Character& hero) {
    Choices choices;
    const Input aim = aim_kept(moves, hero);
    if (is_dashing(moves)) {
        choices.add(towards(moves.dash_x) | aim);
        return choices;
    }
    if (has_wall_to_grab(moves, hero)) {
        add_grips(choices, moves, hero);
    }
    const int onwards = travel_direction(hero);
    const bool jumps = is_jump_of_use(moves, hero) && !is_gripping(moves);
    const bool may_aim = is_grounded(hero) && has_dash_in_hand(moves, hero) && !hero.body.by_ladder;
    for (const int direction : {onwards, -onwards, 0}) {
        if (moves.steering_lock == 0 || direction == onwards ||
            direction == direction_of(hero.held)) {
            choices.add(towards(direction) | aim);
            if (jumps) {
                choices.add(towards(direction) | aim | Input{Button::jump});
            }
            if (jumps && may_aim) {
                choices.add(towards(direction) | Input{Button::up, Button::jump});
            }
        }
    }
    if (can_dash_now(moves, hero) && !hero.held.has(Button::dash)) {
        add_dashes(choices, hero);
    }
    return choices;
}

Input still_held(const Classic& moves, const Character& hero) {
    Input finished{Button::dash};
    finished.set(Button::jump, !is_rising(hero) || is_dashing(moves) || is_gripping(moves));
    if (!hero.body.by_ladder && !hero.held.has(grab_button)) {
        finished = finished | Input{Button::up, Button::down}.without(aim_kept(moves, hero));
    }
    return hero.held.without(finished);
}

std::uint32_t situation_of(const Classic& moves, const Character& hero) {
    const bool is_at_wall = hero.body.wall != 0 && hero.abilities.has(Ability::wall_jump);
    return pack_bits(is_dashing(moves), is_gripping(moves), can_dash_now(moves, hero),
                     is_grounded(hero), is_rising(hero), is_at_wall, has_wall_to_grab(moves, hero),
                     moves.steering_lock > 0, moves.coyote == 1,
                     is_grounded(hero) && hero.held.has(Button::jump));
}

std::uint64_t duplicate_key(const Classic& moves, const Character& hero,
                            const Resolution& resolution) {
    const bool is_aloft = !hero.body.on_floor;
    const std::uint64_t options =
        pack_bits(moves.coyote > 0 && is_aloft, moves.wall_grace > 0,
                  moves.has_dashed && (is_aloft || is_dashing(moves)), hero.held.has(Button::jump));
    // At rest only the timer changes, and waiting for it must not look like a duplicate.
    const std::uint64_t timer =
        is_dashing(moves)
            ? moves.dash_left / resolution.hold
            : moves.recharge / ((hero.body.velocity == Velocity{} ? 1 : 4) * resolution.hold);
    const std::uint64_t dash_way = (moves.dash_x + 1) * 3 + moves.dash_y + 1;
    const std::uint64_t air_jumps = is_aloft ? moves.air_jumps_made : 0;
    // Stamina counts only roughly, or every place on a wall would be visited at every level of it.
    constexpr int effort_alike = 48;
    const std::uint64_t effort = is_aloft ? moves.effort() / effort_alike : 0;
    return situation_of(moves, hero) | options << 10 | timer << 14 | dash_way << 22 |
           air_jumps << 26 | effort << 30;
}

Length rise_left(const Classic& moves, const Character& hero, const ClassicPhysics& physics) {
    const int extra = hero.extra_jump_height;
    const bool is_aloft = !hero.body.on_floor;
    const int air_jumps = hero.abilities.has(Ability::double_jump)
                              ? physics.air_jumps - (is_aloft ? moves.air_jumps_made : 0)
                              : 0;
    const int stamina =
        hero.abilities.has(Ability::climb) ? physics.stamina - (is_aloft ? moves.effort() : 0) : 0;
    const Length in_hand =
        height_of_air_jumps(physics, air_jumps, extra) + height_of_climb(physics, stamina, extra) +
        (has_dash_in_hand(moves, hero) ? height_of_dash(physics, physics.dash_time) : 0);
    if (is_dashing(moves)) {
        return in_hand + (moves.dash_y < 0 ? height_of_dash(physics, moves.dash_left) : 0);
    }
    const Length under_way = rise_under_way(hero, thrown_gravity(physics));
    if (has_first_jump(moves, hero) && !is_gripping(moves)) {
        return in_hand + std::max(under_way, height_of_leap(physics.jump_speed, physics, extra));
    }
    return in_hand +
           (has_wall_to_jump_off(moves, hero)
                ? std::max(under_way, height_of_leap(physics.wall_jump_speed, physics, extra))
                : under_way);
}

std::vector<GuideJump<Classic>> guide_jumps(const Classic&) {
    return {held_jump<Classic>(),
            {"Jump and dash", dash_at_the_top<>, {EventKind::dash}},
            {"Jump and dash up", dash_at_the_top<Button::up>, {EventKind::dash}},
            held_double_jump<Classic>()};
}

/// A dash may go straight up, and neither it nor a climb needs the jump button.
bool can_set_record(const Classic& moves, const Character& hero, Input input) {
    const bool is_lifted = is_rising(hero) && hero.held.has(Button::jump) && !is_gripping(moves) &&
                           !hero.body.is_thrown;
    if (input.has(Button::left) || input.has(Button::down)) {
        return false;
    }
    return is_dashing(moves) || input.has(Button::dash) ||
           (input.has(Button::right) && (input.has(Button::jump) || !is_lifted));
}

} // namespace ghostline
