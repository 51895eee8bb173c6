#include "replay/scrubber.h"

#include "combat/combat.h"

namespace ghostline {

Scrubber::Scrubber(Shared<Stage> stage, Point feet, Inputs inputs)
    : stage_(std::move(stage)), inputs_(std::move(inputs)),
      state_(start_state(*stage_, feet)), kept_{state_} {}

Scrubber::Scrubber(Shared<Stage> stage)
    : stage_(std::move(stage)),
      state_(start_state(*stage_, stage_->spawn.value_or(stage_->bounds.centre()))), kept_{state_} {
}

const State& Scrubber::at(int tick) {
    tick = std::clamp(tick, 0, limits::route_ticks);
    const State& nearest = kept_[std::min<std::size_t>(tick / stride_, kept_.size() - 1)];
    if (state_.tick > tick || state_.tick < nearest.tick) {
        state_ = nearest;
    }
    while (state_.tick < tick) {
        advance();
    }
    return state_;
}

void Scrubber::advance() {
    constexpr std::size_t most_kept = 256;
    if (inputs_) {
        const bool has_input = state_.tick < std::ssize(*inputs_);
        step(state_, has_input ? (*inputs_)[state_.tick] : Input{}, *stage_, nullptr);
    } else {
        step_without_hero(state_, *stage_);
    }
    if (state_.tick == std::ssize(kept_) * stride_) {
        kept_.push_back(state_);
    }
    if (kept_.size() > most_kept) {
        stride_ *= 2;
        std::erase_if(kept_, [&](const State& kept) { return kept.tick % stride_ != 0; });
    }
}

} // namespace ghostline
