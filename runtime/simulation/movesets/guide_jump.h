// How a moveset plays one jump of the jump guide.
#pragma once

#include "body/character.h"

namespace ghostline {

/// What a jump's script knows on each tick.
struct JumpMoment {
    const Character& hero;
    int tick = 0;
    /// The direction of the jump, as a button.
    Input onwards;

    bool is_past_apex() const { return tick > 0 && hero.body.velocity.y >= 0; }
    bool is_time_for_double_jump() const { return is_past_apex() && can_double_jump(hero); }
};

template <class Moves>
struct GuideJump {
    std::string_view name;
    /// What to hold next.
    Input (*script)(const Moves&, const JumpMoment&) = nullptr;
    /// A run in which one of these does not happen was not this jump, and is not shown.
    std::vector<EventKind> proof{EventKind::jump};
    /// Puts a hero who is running the way that it faces on the very brink of the jump.
    void (*wind_up)(Moves&, Character&) = nullptr;
    /// It is shown only to a hero who has these.
    Abilities needs{Ability::jump};
};

// The jumps of a moveset that has a jump button.

template <class Moves>
GuideJump<Moves> tapped_jump() {
    return {"Small jump", [](const Moves&, const JumpMoment& now) {
                return now.tick == 0 ? now.onwards | Input{Button::jump} : now.onwards;
            }};
}

template <class Moves>
GuideJump<Moves> held_jump() {
    return {"Jump",
            [](const Moves&, const JumpMoment& now) { return now.onwards | Input{Button::jump}; }};
}

template <class Moves>
GuideJump<Moves> held_double_jump() {
    return {"Double jump",
            [](const Moves&, const JumpMoment& now) {
                const bool lets_go =
                    now.is_time_for_double_jump() && now.hero.held.has(Button::jump);
                return lets_go ? now.onwards : now.onwards | Input{Button::jump};
            },
            {EventKind::double_jump}};
}

} // namespace ghostline
