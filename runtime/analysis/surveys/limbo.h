// Places where a hero who does nothing never lands and never dies: bouncing on a spring, pinned by
// wind, falling between two teleporters, or wedged between two walls.
#pragma once

#include "surveys/survey.h"

namespace ghostline {

struct Limbo {
    /// The hero, once it has been there a while.
    Moment moment;
    /// Where its feet go.
    Box range;
};

/// The one that a hero ends in who lets go at `from`, if any.
std::optional<Limbo> limbo_after(Survey& survey, Moment from);

/// Whether or not they can be reached.
std::vector<Limbo> find_limbos(Survey& survey);

} // namespace ghostline
