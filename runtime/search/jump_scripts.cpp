#include "search/jump_scripts.h"

namespace ghostline {
namespace {

constexpr Input jump_button{Button::jump};

bool is_past_apex(const State& state) {
    return state.tick > 0 && state.hero.body.velocity.y >= 0;
}

/// The jumps that need only the jump button.
Input plain_jump_buttons(const State& state, GuideJump jump) {
    if (jump == GuideJump::small_jump) {
        return state.tick == 0 ? jump_button : Input{};
    }
    const bool jumps_again =
        jump == GuideJump::double_jump && is_past_apex(state) && can_double_jump(state.hero);
    return jumps_again ? jump_button.without(state.hero.held) : jump_button;
}

Input script_of(const DashSlide&, const State& state, GuideJump jump, Input onwards) {
    if (jump == GuideJump::dash_jump) {
        return onwards | Input{is_past_apex(state) ? Button::dash : Button::jump};
    }
    if (jump != GuideJump::dash_slide_jump && jump != GuideJump::perfect_jump) {
        return onwards | plain_jump_buttons(state, jump);
    }
    if (state.tick == 0) {
        return onwards | Input{Button::dash};
    }
    const bool is_time =
        jump == GuideJump::perfect_jump ? !state.hero.body.on_floor : state.tick > 1;
    const bool jumps = is_time || state.hero.held.has(Button::jump);
    return onwards | Input{Button::slide} | (jumps ? jump_button : Input{});
}

Input script_of(const Fly&, const State&, GuideJump, Input onwards) {
    return onwards;
}

Input script_of(const DodgeRoll& moves, const State& state, GuideJump jump, Input onwards) {
    if (jump != GuideJump::roll_jump && jump != GuideJump::air_roll_jump) {
        return onwards | plain_jump_buttons(state, jump);
    }
    if (moves.mode == DodgeRoll::Mode::rolling) {
        return moves.roll_left == 1 ? onwards | jump_button : onwards;
    }
    const bool rolls = jump == GuideJump::roll_jump ? state.tick == 0
                                                    : is_past_apex(state) && !moves.needs_footing;
    return onwards | Input{rolls ? Button::dash : Button::jump};
}

Input script_of(const TwoButton& moves, const State& state, GuideJump jump, Input onwards) {
    const Hero& hero = state.hero;
    if (jump == GuideJump::long_jump && state.tick == 0) {
        return both_directions;
    }
    if (jump == GuideJump::double_jump && is_past_apex(state) && can_double_jump(hero)) {
        return hero.held == both_directions ? onwards : both_directions;
    }
    const bool taps = jump == GuideJump::spin_jump && is_past_apex(state) &&
                      moves.spin == TwoButton::Spin::unspent;
    return taps ? onwards.without(hero.held) : onwards;
}

} // namespace

std::vector<GuideJump> guide_jumps_of(Moveset moveset) {
    using enum GuideJump;
    switch (moveset) {
    case Moveset::dash_slide:
        break;
    case Moveset::dodge_roll:
        return {jump, roll_jump, air_roll_jump, double_jump};
    case Moveset::fly:
        return {};
    case Moveset::two_button:
        return {small_jump, jump, running_jump, long_jump, spin_jump, bounce, double_jump};
    }
    return {jump, dash_jump, dash_slide_jump, perfect_jump, double_jump};
}

void wind_up(Hero& hero, GuideJump jump) {
    auto* moves = std::get_if<TwoButton>(&hero.locomotion);
    if (moves == nullptr) {
        return;
    }
    if (jump == GuideJump::long_jump) {
        *moves = {.tap_side = hero.facing, .tap_left = 1};
    } else if (jump == GuideJump::bounce) {
        *moves = {.mode = hero.abilities.has(Ability::slam) ? TwoButton::Mode::slamming
                                                            : TwoButton::Mode::normal};
    } else {
        hero.held = both_directions;
        *moves = {.mode = TwoButton::Mode::charging,
                  .lead = hero.facing,
                  .wants_run = jump == GuideJump::running_jump,
                  .is_charged = jump != GuideJump::small_jump};
    }
}

Input scripted_input(const State& state, GuideJump jump, int direction) {
    return std::visit(
        [&](const auto& moves) { return script_of(moves, state, jump, towards(direction)); },
        state.hero.locomotion);
}

bool is_jump_made(const Trace& trace, GuideJump jump) {
    const auto shows = [&](EventKind kind) {
        return std::ranges::any_of(trace.marks,
                                   [&](const Mark& mark) { return mark.event.kind == kind; });
    };
    switch (jump) {
    case GuideJump::jump:
    case GuideJump::small_jump:
    case GuideJump::running_jump:
        break;
    case GuideJump::dash_jump:
        return shows(EventKind::dash);
    case GuideJump::dash_slide_jump:
        return shows(EventKind::dash) && shows(EventKind::dash_slide_jump);
    case GuideJump::perfect_jump:
        return shows(EventKind::dash) && shows(EventKind::perfect_jump);
    case GuideJump::double_jump:
        return shows(EventKind::double_jump);
    case GuideJump::roll_jump:
    case GuideJump::air_roll_jump:
        return shows(EventKind::roll_jump);
    case GuideJump::long_jump:
        return shows(EventKind::dash_jump);
    case GuideJump::spin_jump:
        return shows(EventKind::air_spin);
    case GuideJump::bounce:
        return shows(EventKind::bounce);
    }
    return shows(EventKind::jump);
}

} // namespace ghostline
