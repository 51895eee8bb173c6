// One run through an area, to be drawn, raced or kept.
#pragma once

#include "replay/trace.h"
#include "search/finder.h"
#include "stepping/timing.h"

namespace ghostline {

enum class GhostKind { casual, fastest, route, attempt };

struct GhostKey {
    GhostKind kind = GhostKind::attempt;
    Id id;

    auto operator<=>(const GhostKey&) const = default;
};

constexpr GhostKey key_of(RouteStyle style) {
    return style == RouteStyle::casual ? GhostKey{GhostKind::casual, {1}}
                                       : GhostKey{GhostKind::fastest, {2}};
}

struct Ghost {
    GhostKey key;
    std::string name;
    /// Where the feet start, if not at the spawn.
    std::optional<Point> start;
    Inputs inputs;
    /// Empty for a route that has nowhere to start from.
    Trace trace;
    /// For a route that should arrive and does not: the tick on which it goes wrong.
    std::optional<int> breaks_at;
    /// For one from the finder. Unless a route was found, the trace is the closest approach.
    std::optional<Outcome> search;
    /// For one from the finder, and for an attempt, which later edits do not change.
    std::optional<Shared<Stage>> played_on;
    /// What the player had picked up before it began.
    Upgrades carried;
    Scenario scenario;
    HeadStart head_start;
    /// For one from the finder: a better one may follow.
    bool is_provisional = false;
    /// For one from the finder: it is a kept route that wins a fight.
    bool is_fought = false;
    /// It was asked to end at a place, and not at an exit.
    bool has_goal = false;

    bool is_approach() const { return search && search != Outcome::found; }
};

/// "Exit in 4.20 s", "Died at 1.10 s" and so on.
std::string outcome_of(const Ghost& ghost);

/// "Jump works for 3 ticks".
std::string describe(const TimingWindow& window);

/// Hard to hit even for an expert.
inline bool is_tight(const TimingWindow& window) {
    return window.ticks() <= casual_slip;
}

} // namespace ghostline
