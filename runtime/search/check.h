// Holds an area to its word: that it is playable, that its kept routes arrive, and its promises.
#pragma once

#include "search/finder.h"

namespace ghostline {

/// What one result is about.
enum class Claim : std::uint8_t {
    /// The spawn and the exits. There is a result only for what is wrong with them.
    layout,
    route,
    promise,
    /// That an area with an exit has some route, where no promise says so.
    any_route,
};

constexpr auto names_of(Claim) {
    return names("layout", "route", "promise", "any_route");
}

/// A route that bears out a result, or refutes a promise.
struct Witness {
    /// In place of the area's own.
    Abilities abilities;
    Inputs inputs;
    /// Not given by the loadout or a pickup either.
    Abilities withheld;
    Scenario scenario;

    bool operator==(const Witness&) const = default;
};

/// The stage to replay it on.
Stage compile(const Project& project, const Area& area, const Witness& witness);

struct Verdict {
    Claim subject = Claim::layout;
    /// Into the area's routes or promises.
    std::size_t index = 0;
    bool ok = false;
    /// What should be so, and one line on what was found.
    std::string claim;
    std::string reason;
    std::optional<Witness> witness;

    bool operator==(const Verdict&) const = default;
};

struct AreaCheck {
    std::vector<Verdict> verdicts;

    bool operator==(const AreaCheck&) const = default;
    bool ok() const { return std::ranges::all_of(verdicts, &Verdict::ok); }
    /// Null if there is none.
    const Verdict* find(Claim subject, std::size_t index = 0) const;
};

/// Always gives the same answer, unless it is stopped: then the answer means nothing.
AreaCheck check_area(const Project& project, const Area& area, const ShouldStop& should_stop = {});

} // namespace ghostline
