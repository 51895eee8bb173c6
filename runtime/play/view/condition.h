// What its schedule, a signal or the hero has made of an entity at one moment.
#pragma once

#include "view/scene_state.h"

namespace ghostline {

struct EntityCondition {
    /// The ticks since its device was last set off.
    std::optional<int> set_off_for;
    /// Its signal is on, or it has been opened.
    bool is_on = false;
    /// The ticks until its signal ends, if it will.
    std::optional<int> on_for_another;
    /// Taken or broken, so that nothing is drawn.
    bool is_gone = false;
    /// It does nothing now, but may again: it is off, open, or a refill that has been used.
    bool is_away = false;
    /// Its schedule is about to bring it back.
    bool is_due = false;
    /// Of a gate, an exit or a door: the ticks since it opened. Empty while it is shut.
    std::optional<int> open_for;
};

/// `entity` is not a custom one, but what that acts as.
EntityCondition condition_of(const Entity& entity, const SceneState& scene);

/// Faint while it is away, and flashing while it is due.
double opacity_of(const EntityCondition& condition, int tick);

} // namespace ghostline
