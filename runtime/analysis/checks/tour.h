// Plays through the game that ships, by every way that a player could take: with the project's
// seed and map, and carrying upgrades and keys from area to area.
#pragma once

#include "checks/legs.h"

namespace ghostline {

/// From the likeliest.
enum class Likelihood : std::uint8_t {
    ordinary,
    /// Only a player who steps round a pickup comes this way.
    deliberate,
    /// No run gets here. It is judged as it will be once what comes before it is mended.
    supposed,
};

/// One way in which an area is met.
struct Stop {
    Id area;
    Circumstances circumstances;
    Likelihood likelihood = Likelihood::ordinary;
    std::vector<Leg> legs;
    std::size_t place_on_map = 0;
    /// On the first way here, whether or not they have been used.
    Keys keys_found;
    bool starts_inside = true;

    std::pair<Id, std::size_t> room() const { return {area, place_on_map}; }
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
    std::map<Id, std::vector<std::size_t>> stops_at;
    /// Of all that the check of each area reads in it, and of all that the tour depends on.
    std::map<Id, std::uint64_t> area_keys;
    std::uint64_t hash = 0;
};

std::vector<const Stop*> stops_at(const Tour& tour, Id area);

/// It has a promise about the ways to it and from it.
bool depends_on_whole_tour(const Area& area);

/// Of no use if it is stopped. With `only`, it leaves out what cannot matter to that area.
Tour take_tour(const TourSearches& searches, Id only = {});

/// What other players bring to the stop's area, and this one does not.
Upgrades left_behind(const Tour& tour, const Stop& stop);

/// "Dash and a gold key".
std::string describe(Upgrades upgrades, Moveset moveset);

/// "by the left door with Dash, without Double jump". Empty for a spawn with nothing to carry.
std::string describe_way_in(const Project& project, const Tour& tour, const Stop& stop);

} // namespace ghostline
