// What projects and the editor know of a moveset. How it plays is in runtime/simulation/movesets.
#pragma once

#include "movement/abilities.h"
#include "movement/tuning_fields.h"

namespace ghostline {

enum class Steering : std::uint8_t {
    /// Left and right, with a button for each move.
    sideways,
    /// Left and right alone, each a half of the keyboard. Every move is made of the two.
    two_buttons,
    /// Eight directions, and no gravity.
    flight,
};

/// Two tuning values, by name, of which the first makes no sense above the second.
struct TuningOrder {
    std::string_view lower;
    std::string_view upper;
    /// Older projects may break it, and must go on opening.
    bool is_tolerated = false;
};

struct MovesetInfo {
    /// Those that a hero has unless the designer says otherwise, and the moves that can be added.
    Abilities usual;
    Abilities optional;
    std::string_view dash_label = "Dash";
    Steering steering = Steering::sideways;
    /// Its own moves read them, so they count away from ladders too.
    bool always_uses_up_and_down = false;
    /// The keys of the tuning groups that it uses, apart from those that every moveset does.
    std::vector<std::string_view> tuning_groups;
    std::vector<TuningOrder> tuning_orders;
    /// The tuning values, heights or speeds, that decide how high it jumps.
    std::vector<std::string_view> jump_values;
};

} // namespace ghostline
