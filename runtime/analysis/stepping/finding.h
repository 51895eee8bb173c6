// What a search for a route comes to.
#pragma once

#include "movement/input.h"

namespace ghostline {

enum class Outcome : std::uint8_t {
    found,
    /// There may still be one.
    not_found,
    /// Every exit is walled off.
    impossible,
    no_spawn,
    no_exit,
    /// The way is barred until a fight is won.
    needs_fight,
};

constexpr auto names_of(Outcome) {
    return names("found", "not_found", "impossible", "no_spawn", "no_exit", "needs_fight");
}

struct Finding {
    Outcome outcome = Outcome::not_found;
    /// The route or, if there is none, the closest approach to an exit.
    Inputs inputs;
    /// It is the request's earlier route, which fights its way through. There may be faster ones.
    bool is_fought = false;

    bool operator==(const Finding&) const = default;
    bool found() const { return outcome == Outcome::found; }
    int ticks() const { return static_cast<int>(inputs.size()); }
};

} // namespace ghostline
