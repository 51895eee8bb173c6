// Plays through the game that ships, by every way that a player could take: with the project's
// seed and map, and carrying upgrades and keys from area to area.
#pragma once

#include "checks/memo.h"
#include "checks/passages.h"
#include "checks/verdict.h"

namespace ghostline {

/// From the likeliest.
enum class Likelihood : std::uint8_t {
    ordinary,
    /// Only a player who steps round a pickup comes this way.
    deliberate,
    /// No run gets here. It is judged as it will be once what comes before it is mended.
    supposed,
};

/// From a stop through one way out.
struct Leg {
    WayOut way;
    /// It is the door that the hero came in by.
    bool turns_back = false;
    Finding finding;
    /// The stops that it can lead to, with different upgrades. If there is no route, the one that
    /// it would lead to.
    std::vector<std::size_t> next;
    bool ends_game = false;
    /// It has no way out: the hero takes an upgrade, dies, and comes in again with it.
    bool is_retry = false;

    /// A fight that is not known to be won cannot finish the game, but it can lead a player astray.
    bool may_be_taken() const { return finding.found() || finding.outcome == Outcome::needs_fight; }
};

/// One way in which an area is met.
struct Stop {
    Id area;
    Circumstances circumstances;
    Likelihood likelihood = Likelihood::ordinary;
    std::vector<Leg> legs;

    /// One that goes on if there is one, and else one that turns back. Null if none has a route.
    const Leg* way_out() const;
};

struct Tour {
    /// The first is the game's first spawn, and each comes after one that leads to it. Then follow
    /// the ways into any areas that nothing leads to.
    std::vector<Stop> stops;
    /// How many of them exits and doors lead to, with or without a route.
    std::size_t linked = 0;
    /// There were more than can be followed.
    bool is_unfinished = false;
};

/// Of no use if it is stopped. With `only`, it leaves out what cannot matter to that area.
Tour take_tour(const Project& project, Memo<Passage>& passages, const ShouldStop& should_stop,
               Id only = {});

/// What other players bring to the stop's area, and this one does not.
Upgrades left_behind(const Tour& tour, const Stop& stop);

/// "by the left door with Dash, without Double jump". Empty for a spawn with nothing to carry.
std::string describe_way_in(const Project& project, const Tour& tour, const Stop& stop);

} // namespace ghostline
