#include "replay/ending.h"

namespace ghostline {
namespace {

/// A tick that changes nothing there is followed by more of the same, whatever the clock says.
bool is_timeless(const State& state, const Stage& stage) {
    const auto is_steady_near = [&](const Fixtures& fixtures) {
        return std::ranges::all_of(fixtures.near(state.hero.body.feet), [&](std::uint32_t index) {
            return fixtures[index].is_steady();
        });
    };
    return state.world.devices.empty() && is_steady_near(stage.platforms) &&
           is_steady_near(stage.triggers);
}

} // namespace

State end_of_run(const Stage& stage, Point feet, const PackedInputs& inputs, int most_ticks) {
    const bool is_peaceful = !has_combat(stage);
    State state = start_state(stage, feet);
    for (const auto& [input, ticks] : inputs.holds()) {
        const int end = std::min(state.tick + ticks, most_ticks);
        while (state.tick < end && state.hero.fate == Fate::running) {
            const Hero before = state.hero;
            step(state, input, stage, nullptr);
            if (is_peaceful && state.hero == before && is_timeless(state, stage)) {
                state.tick = end;
            }
        }
    }
    return state;
}

} // namespace ghostline
