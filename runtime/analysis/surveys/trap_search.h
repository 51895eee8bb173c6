// Looks for traps in one state of a stage's fights and locks.
#pragma once

#include "surveys/traps.h"

namespace ghostline {

/// A hero who could strike one of the `openers` is not trapped. The signals of those that it can
/// get to from the spawn are added to `sendable`, if that is given.
TrapSurvey search_for_traps(const Stage& stage, const Inputs& way_out,
                            const ShouldStop& should_stop, std::vector<Opener> openers = {},
                            std::set<Signal>* sendable = nullptr);

} // namespace ghostline
