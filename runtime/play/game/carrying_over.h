// Carries a moment of play over to another stage, as after an edit.
#pragma once

#include "stage/stage.h"

namespace ghostline {

/// Carries a world over from one stage to another, by its triggers' entities.
class TriggerMap {
public:
    TriggerMap(const Stage& from, const Stage& to);

    void apply(World& world) const;

private:
    std::size_t size_;
    std::vector<std::optional<std::uint32_t>> places_;
};

/// Gives the hero the stage's moveset and all that it should have there.
void equip(State& state, const Stage& stage);

/// Where a wave is after an edit to the list. One that was changed or deleted keeps its place.
int follow_wave(int index, const std::vector<Wave>& from, const std::vector<Wave>& to);

bool have_same_fights(const Stage& a, const Stage& b);

/// After an edit to the fights: what is done stays done, and the rest begins again.
void restart_fight(State& state, const Stage& old_stage, const Stage& stage);

} // namespace ghostline
