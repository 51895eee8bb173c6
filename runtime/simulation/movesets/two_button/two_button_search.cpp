#include "movesets/two_button/two_button.h"

namespace ghostline {
namespace {

constexpr Abilities tapped_abilities{Ability::run, Ability::dash_jump, Ability::air_spin};

bool is_charging(const TwoButton& moves) {
    return moves.mode == TwoButton::Mode::charging;
}

bool has_floor_to_jump_off(const TwoButton& moves, const Character& hero) {
    return is_grounded(hero) || moves.coyote > 0;
}

Choices charging_inputs(const TwoButton& moves, const Character& hero) {
    Choices choices;
    choices.add(both_directions);
    choices.add(towards(moves.lead));
    if (is_grounded(hero)) {
        choices.add(towards(-moves.lead));
    }
    return choices;
}

/// In the air the buttons steer nothing. They only make stunts, or get ready for the landing.
Choices flying_inputs(const TwoButton& moves, const Character& hero) {
    const bool is_slamming = moves.mode == TwoButton::Mode::slamming;
    const bool can_turn = is_slamming || can_double_jump(hero);
    Choices choices;
    for (const int direction : {int{hero.facing}, 0, -hero.facing}) {
        if (direction != -hero.facing || can_turn || direction == direction_of(hero.held)) {
            choices.add(towards(direction));
        }
    }
    const bool charges_for_landing = !is_rising(hero) && moves.lead != 0;
    if (hero.held == both_directions ||
        (!is_slamming && (charges_for_landing || can_turn || hero.abilities.has(Ability::slam)))) {
        choices.add(both_directions);
    }
    return choices;
}

Length large_jump(const TwoButtonPhysics& physics, int extra_pixels) {
    return rise_from(physics.large_jump_speed, physics.gravity) + to_length(extra_pixels);
}

Length rise_from_floor(const TwoButtonPhysics& physics, Upgrades powers) {
    const auto by = [&](Ability ability, Length rise) {
        return powers.abilities.has(ability) ? rise : 0;
    };
    return std::max({by(Ability::jump, large_jump(physics, powers.jump_height)),
                     by(Ability::slam, rise_from(physics.bounce_speed, physics.gravity)),
                     by(Ability::dash_jump, rise_from(physics.dash_jump_launch, physics.gravity))});
}

// The jump guide

void hold_both(TwoButton& moves, Character& hero) {
    hero.held = both_directions;
    moves = {.mode = TwoButton::Mode::charging, .lead = hero.facing};
}

void charge_fully(TwoButton& moves, Character& hero) {
    hold_both(moves, hero);
    moves.is_charged = true;
}

void charge_at_a_run(TwoButton& moves, Character& hero) {
    charge_fully(moves, hero);
    moves.wants_run = true;
}

void tap_once(TwoButton& moves, Character& hero) {
    moves = {.tap_side = hero.facing, .tap_left = 1};
}

void begin_slam(TwoButton& moves, Character&) {
    moves = {.mode = TwoButton::Mode::slamming};
}

Input hold_onwards(const TwoButton&, const JumpMoment& now) {
    return now.onwards;
}

Input press_both_at_once(const TwoButton&, const JumpMoment& now) {
    return now.tick == 0 ? both_directions : now.onwards;
}

Input press_both_at_the_top(const TwoButton&, const JumpMoment& now) {
    const bool presses = now.is_time_for_double_jump() && now.hero.held != both_directions;
    return presses ? both_directions : now.onwards;
}

Input tap_at_the_top(const TwoButton& moves, const JumpMoment& now) {
    const bool taps = now.is_past_apex() && moves.spin == TwoButton::Spin::unspent;
    return taps ? now.onwards.without(now.hero.held) : now.onwards;
}

} // namespace

Mobility mobility_of(const TwoButtonPhysics& physics, const BodyShape& shape, Upgrades powers) {
    const Abilities abilities = powers.abilities;
    const Speed across =
        std::max({physics.walk_speed, abilities.has(Ability::run) ? physics.run_speed : 0,
                  abilities.has(Ability::dash_jump) ? physics.dash_jump_speed : 0});
    const bool jumps_twice = abilities.has(Ability::double_jump);
    const Length rise_ticks = physics.large_jump_speed / std::max(physics.gravity, 1) + 1;
    return {
        .across = across,
        .up = physics.large_jump_speed / 2,
        .down = physics.fall_speed * 3 / 4,
        .jump_height = rise_from_floor(physics, powers) +
                       (jumps_twice ? large_jump(physics, powers.jump_height) : 0),
        .jump_length = across * (rise_ticks * (jumps_twice ? 2 : 1) + physics.charge_time +
                                 physics.coyote_time),
        .headroom = shape.height,
        .charge_ticks = physics.charge_time,
    };
}

Choices useful_inputs(const TwoButton& moves, const Character& hero) {
    if (is_charging(moves)) {
        return charging_inputs(moves, hero);
    }
    if (!has_floor_to_jump_off(moves, hero)) {
        return flying_inputs(moves, hero);
    }
    Choices choices;
    for (const Input input :
         {towards(hero.facing), both_directions, towards(-hero.facing), Input{}}) {
        choices.add(input);
    }
    return choices;
}

Input still_held(const TwoButton&, const Character& hero) {
    return hero.held;
}

std::uint32_t situation_of(const TwoButton& moves, const Character& hero) {
    return pack_bits(is_charging(moves), moves.is_charged, moves.mode == TwoButton::Mode::slamming,
                     is_grounded(hero), is_rising(hero), moves.coyote == 1);
}

std::uint64_t duplicate_key(const TwoButton& moves, const Character& hero,
                            const Resolution& resolution) {
    const bool can_repeat_tap = moves.tap_left > 0 && !(hero.abilities & tapped_abilities).empty();
    const bool is_flying = !is_grounded(hero);
    // Against a wall the speed does not tell the heading.
    const std::uint64_t options = pack_bits(
        moves.lead<0, moves.lead> 0, hero.held == both_directions, is_flying && moves.heading < 0,
        is_flying && moves.heading > 0, is_flying && moves.coyote > 0, moves.wants_run,
        moves.spin != TwoButton::Spin::unspent, moves.jump_buffer > 0, can_repeat_tap,
        can_repeat_tap && moves.tap_side > 0,
        moves.chord_left > 0 && hero.abilities.has(Ability::dash_jump));
    const std::uint64_t charge = moves.charge / ((is_flying ? 2 : 1) * resolution.hold);
    return situation_of(moves, hero) | options << 8 | charge << 24;
}

Length rise_left(const TwoButton& moves, const Character& hero, const TwoButtonPhysics& physics) {
    const Length in_hand = can_double_jump(hero) ? large_jump(physics, hero.extra_jump_height) : 0;
    return in_hand + (has_floor_to_jump_off(moves, hero) ? rise_from_floor(physics, powers_of(hero))
                                                         : rise_under_way(hero, physics.gravity));
}

/// No record is set by charging a jump in mid-air.
bool can_set_record(const TwoButton& moves, const Character& hero, Input input) {
    const bool is_flying = !hero.body.on_floor && moves.coyote == 0;
    return direction_of(input) >= 0 && !(is_flying && (input & hero.held) == both_directions);
}

std::array<GuideJump<TwoButton>, 2> plain_jumps(const TwoButton&) {
    return {{{"Small jump", hold_onwards, {EventKind::jump}, hold_both},
             {"Jump", hold_onwards, {EventKind::jump}, charge_fully}}};
}

std::vector<GuideJump<TwoButton>> guide_jumps(const TwoButton& moves) {
    return {plain_jumps(moves)[0],
            plain_jumps(moves)[1],
            {"Running jump",
             hold_onwards,
             {EventKind::jump},
             charge_at_a_run,
             {Ability::jump, Ability::run}},
            {"Dash jump", press_both_at_once, {EventKind::dash_jump}, tap_once},
            {"Jump and spin", tap_at_the_top, {EventKind::air_spin}, charge_fully},
            {"Slam bounce",
             hold_onwards,
             {EventKind::bounce},
             begin_slam,
             {Ability::jump, Ability::slam}},
            {"Double jump", press_both_at_the_top, {EventKind::double_jump}, charge_fully}};
}

} // namespace ghostline
