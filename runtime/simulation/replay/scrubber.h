// The whole state of a run at any tick, for drawing its enemies and bullets on a timeline.
#pragma once

#include "step/step.h"

namespace ghostline {

/// It keeps a state every half second, as far as it has been asked, and plays on from the nearest.
class Scrubber {
public:
    /// After the inputs, no button is held. After a death or an exit, only the clock runs.
    Scrubber(Shared<Stage> stage, Point feet, Inputs inputs);
    /// With no player: nothing is hurt or taken, and enemies aim at the spawn.
    explicit Scrubber(Shared<Stage> stage);

    const Stage& stage() const { return *stage_; }
    /// Valid until the next call.
    const State& at(int tick);

private:
    void advance();

    Shared<Stage> stage_;
    std::optional<Inputs> inputs_;
    State state_;
    std::vector<State> kept_;
    /// The ticks from one kept state to the next. It doubles when there are too many.
    int stride_ = ticks_per_second / 2;
};

} // namespace ghostline
