// Legs for practice to try: new ones, and small changes to old ones.
#pragma once

#include "search/random_player.h"
#include "stepping/techniques.h"

namespace ghostline {

/// The inputs from one footing to the next. They begin with a pause, which keeps even an early
/// press inside the leg.
struct RandomLeg {
    Moment end;
    Inputs inputs;
    TechniqueWatch techniques;
    bool has_landed = false;
};

/// After those that are unjudged, a few inputs, of which the last is held until the hero has a
/// footing.
RandomLeg play_random_leg(RandomPlayer& player, const PlayedState& from);

/// The unjudged inputs with one of them held longer or shorter, left out or replaced, or with one
/// more in front.
RandomLeg play_varied_leg(RandomPlayer& player, const PlayedState& from);

} // namespace ghostline
