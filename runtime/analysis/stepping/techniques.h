// Tells which techniques a run uses.
#pragma once

#include "stepping/runner.h"

namespace ghostline {

/// Follows one run, tick by tick.
class TechniqueWatch {
public:
    void note(const Hero& before, const Hero& after);
    Techniques used() const { return used_; }
    /// It has used none but those that a casual route may.
    bool keeps_to(const Stage& stage) const { return used_.without(stage.techniques).empty(); }

private:
    Techniques used_;
    /// The side of the wall that the hero last jumped off, until its next footing.
    std::int8_t wall_left_ = 0;
    std::int8_t wall_held_ = 0;
};

/// From the runner's start.
TechniqueWatch watch_techniques(Runner& runner, std::span<const Input> inputs);

} // namespace ghostline
