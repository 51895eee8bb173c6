#include "movesets/dash_slide/dash_slide.h"

namespace ghostline {
namespace {

/// The coyote timer runs down before a press is read, so a jump needs this much of it.
constexpr int last_coyote_tick = 2;

bool can_jump_off_floor(const DashSlide& moves, const Character& hero) {
    const bool in_coyote_time = moves.can_jump && moves.coyote != last_coyote_tick - 1;
    return can_press(hero, Button::jump, Ability::jump) && (is_grounded(hero) || in_coyote_time);
}

bool is_worth_steering(const DashSlide& moves, const Character& hero, int direction) {
    if (moves.steering_lock > 0) {
        return direction == travel_direction(hero) || direction == direction_of(hero.held);
    }
    // A boost cannot be turned round, only dropped.
    return !moves.boosted || direction != -travel_direction(hero);
}

void add_steered_inputs(Choices& choices, const DashSlide& moves, const Character& hero,
                        int direction) {
    const Input steering = towards(direction);
    choices.add(steering);
    const bool keeps_rising = is_rising(hero) && hero.held.has(Button::jump);
    if (keeps_rising || can_jump_off_floor(moves, hero) ||
        can_jump_off_wall(moves, hero, direction) || can_press_double_jump(hero)) {
        choices.add(steering | Input{Button::jump});
    }
    if (direction != 0 && is_grounded(hero) && can_press(hero, Button::slide, Ability::slide)) {
        choices.add(steering | Input{Button::slide});
    }
}

/// A dash starts a tick after its press, and the hero can gain that tick's height from a jump.
void add_dashes(Choices& choices, const DashSlide& moves, const Character& hero, int direction) {
    Input dash = towards(direction) | Input{Button::dash};
    dash.set(Button::jump, is_rising(hero) && hero.held.has(Button::jump));
    choices.add(dash);
    if (direction == travel_direction(hero) && !hero.body.on_floor &&
        can_jump_off_floor(moves, hero)) {
        choices.add(dash | Input{Button::jump});
    }
}

Choices normal_inputs(const DashSlide& moves, const Character& hero) {
    const bool can_dash =
        can_press(hero, Button::dash, Ability::dash) && (is_grounded(hero) || moves.can_dash);
    Choices choices;
    for (const int direction : {travel_direction(hero), -travel_direction(hero), 0}) {
        if (is_worth_steering(moves, hero, direction)) {
            add_steered_inputs(choices, moves, hero, direction);
        }
        if (can_dash && direction != 0) {
            add_dashes(choices, moves, hero, direction);
        }
    }
    return choices;
}

Choices dashing_inputs(const Character& hero) {
    const Input steering = towards(direction_of(hero.held));
    Choices choices;
    choices.add(steering);
    if (hero.body.on_floor && hero.abilities.has(Ability::slide)) {
        choices.add(steering | Input{Button::slide});
        // The jump is buffered, and the slide takes it without standing up.
        if (can_press(hero, Button::jump, Ability::jump)) {
            choices.add(steering | Input{Button::slide, Button::jump});
        }
    }
    return choices;
}

Choices sliding_inputs(const DashSlide& moves, const Character& hero) {
    const Input onwards = towards(travel_direction(hero));
    Choices choices;
    choices.add(onwards | Input{Button::slide});
    const bool holds_buffered_jump = moves.jump_buffer > 0 && hero.held.has(Button::jump);
    if (can_jump_off_floor(moves, hero) || can_press_double_jump(hero) || holds_buffered_jump) {
        choices.add(onwards | Input{Button::slide, Button::jump});
    }
    const bool crawls = moves.slide_left == 0 && !moves.starting;
    choices.add(crawls ? towards(-travel_direction(hero)) : onwards);
    return choices;
}

Length full_jump(const DashSlidePhysics& physics, int extra_pixels) {
    return rise_from(physics.jump_speed, physics.rise_gravity) + to_length(extra_pixels);
}

/// The speed that can be kept up on a long floor.
Speed cruising_speed(const DashSlidePhysics& physics, Abilities abilities) {
    Speed speed = physics.run_speed;
    if (abilities.has(Ability::slide)) {
        speed = std::max(speed, physics.slide_speed);
    }
    if (abilities.has(Ability::dash)) {
        const Speed mean_dash = (physics.dash_start_speed + physics.dash_end_speed) / 2;
        speed =
            std::max(speed, abilities.has(Ability::slide) ? physics.dash_start_speed : mean_dash);
    }
    return speed;
}

Input dash_at_the_top(const DashSlide&, const JumpMoment& now) {
    return now.onwards | Input{now.is_past_apex() ? Button::dash : Button::jump};
}

Input dash_slide_and_jump(const JumpMoment& now, bool is_time) {
    if (now.tick == 0) {
        return now.onwards | Input{Button::dash};
    }
    Input input = now.onwards | Input{Button::slide};
    input.set(Button::jump, is_time || now.hero.held.has(Button::jump));
    return input;
}

Input jump_early_in_slide(const DashSlide&, const JumpMoment& now) {
    return dash_slide_and_jump(now, now.tick > 1);
}

Input jump_past_the_ledge(const DashSlide&, const JumpMoment& now) {
    return dash_slide_and_jump(now, !now.hero.body.on_floor);
}

} // namespace

Mobility mobility_of(const DashSlidePhysics& physics, const BodyShape& shape, Upgrades powers) {
    const Abilities abilities = powers.abilities;
    const int jumps = count_true(abilities.has(Ability::jump) || abilities.has(Ability::wall_jump),
                                 abilities.has(Ability::double_jump));
    const bool slides = abilities.has(Ability::slide);
    const Length rise_ticks = physics.jump_speed / std::max(physics.rise_gravity, 1) + 1;
    const Speed across = cruising_speed(physics, abilities);
    const Length leap_speed = across + (slides ? physics.coyote_boost : 0);
    return {
        .across = across,
        .up = physics.jump_speed / 2,
        .down = physics.fall_speed * 3 / 4,
        .jump_height = jumps * full_jump(physics, powers.jump_height),
        .jump_length = leap_speed * (rise_ticks * std::max(jumps, 1) + physics.coyote_time),
        .headroom = slides ? shape.low_height : shape.height,
        .jumps_off_walls = abilities.has(Ability::wall_jump),
        .climbs_one_wall = abilities.has(Ability::dash),
    };
}

Choices useful_inputs(const DashSlide& moves, const Character& hero) {
    switch (moves.mode) {
    case DashSlide::Mode::dashing:
        return dashing_inputs(hero);
    case DashSlide::Mode::sliding:
        return sliding_inputs(moves, hero);
    case DashSlide::Mode::normal:
        break;
    }
    return normal_inputs(moves, hero);
}

Input still_held(const DashSlide& moves, const Character& hero) {
    Input finished{Button::dash};
    finished.set(Button::jump, !is_rising(hero));
    finished.set(Button::slide, moves.mode == DashSlide::Mode::normal);
    return hero.held.without(finished);
}

std::uint32_t situation_of(const DashSlide& moves, const Character& hero) {
    const bool is_at_wall = hero.body.wall != 0 && hero.abilities.has(Ability::wall_jump);
    return pack_bits(moves.mode == DashSlide::Mode::dashing, moves.mode == DashSlide::Mode::sliding,
                     is_grounded(hero), is_rising(hero), is_at_wall, moves.boosted,
                     moves.steering_lock > 0, moves.coyote == last_coyote_tick,
                     is_grounded(hero) && hero.held.has(Button::jump));
}

std::uint64_t duplicate_key(const DashSlide& moves, const Character& hero,
                            const Resolution& resolution) {
    // Most timers run in step with the speed, which the key has already.
    const std::uint64_t options =
        pack_bits(moves.can_jump, moves.can_dash && hero.abilities.has(Ability::dash),
                  moves.fast_slide, moves.wall_grace > 0, moves.starting,
                  moves.starting && hero.held.has(Button::left), hero.held.has(Button::jump));
    const std::uint64_t slide_left = moves.slide_left / (4 * resolution.hold);
    return situation_of(moves, hero) | options << 16 | slide_left << 24;
}

Length rise_left(const DashSlide& moves, const Character& hero, const DashSlidePhysics& physics) {
    const bool can_jump = is_grounded(hero) || moves.can_jump || moves.wall_grace > 0;
    const Length full = full_jump(physics, hero.extra_jump_height);
    const Length in_hand = can_double_jump(hero) ? full : 0;
    if (can_jump && hero.abilities.has(Ability::jump)) {
        return full + in_hand;
    }
    return rise_under_way(hero, physics.rise_gravity) + in_hand;
}

std::vector<GuideJump<DashSlide>> guide_jumps(const DashSlide&) {
    return {held_jump<DashSlide>(),
            {"Dash jump", dash_at_the_top, {EventKind::dash}},
            {"Dash-slide-jump", jump_early_in_slide, {EventKind::dash, EventKind::dash_slide_jump}},
            {"Perfect dash-slide-jump",
             jump_past_the_ledge,
             {EventKind::dash, EventKind::perfect_jump}},
            held_double_jump<DashSlide>()};
}

} // namespace ghostline
