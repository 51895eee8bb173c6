// The game's own `step`, as searches use it: on small states, and paid for in work.
#pragma once

#include "search/effort.h"
#include "sim/step.h"

namespace ghostline {

/// A state without its world. Nothing in the world changes how a hero moves, so all the moments
/// of a search share one.
struct Moment {
    Hero hero;
    int tick = 0;

    bool is_running() const { return hero.fate == Fate::running; }
    bool has_arrived() const { return hero.fate == Fate::exit; }
};

class Runner {
public:
    Runner(const Stage& stage, Point start, Effort& effort)
        : stage_(stage), effort_(effort), state_(start_state(stage, start)), start_{state_.hero} {}

    const Stage& stage() const { return stage_; }
    Effort& effort() const { return effort_; }
    const Moment& start() const { return start_; }
    /// Has every coin that any run has touched, and the last exit.
    const World& world() const { return state_.world; }

    void advance(Moment& moment, Input input) {
        state_.hero = moment.hero;
        state_.tick = moment.tick;
        step(state_, input, stage_, nullptr);
        moment = {state_.hero, state_.tick};
        effort_.spend(1);
    }

    /// Holds `input` for `ticks`, or until the run ends or there is something new to decide.
    void hold(Moment& moment, Input input, int ticks);

    /// `from`, and the moment after each input until the run ends.
    std::vector<Moment> play(const Moment& from, std::span<const Input> inputs);

private:
    const Stage& stage_;
    Effort& effort_;
    State state_;
    Moment start_;
};

} // namespace ghostline
