// What a designer declares to be true of an area. The route finder holds the area to it.
#pragma once

#include "model/limits.h"
#include "model/scenario.h"
#include "movement/abilities.h"
#include "schema/field.h"

#include <optional>
#include <variant>

namespace ghostline {

struct CasualRoute {
    static constexpr std::string_view kind = "casual_route";
    static constexpr std::string_view about = "A newcomer can finish, with forgiving timing";

    bool operator==(const CasualRoute&) const = default;
    static constexpr auto fields() { return FieldTable{}; }
};

struct NeedsAbility {
    static constexpr std::string_view kind = "needs_ability";
    static constexpr std::string_view about = "No route is found without this ability";
    Ability ability = Ability::dash;

    bool operator==(const NeedsAbility&) const = default;
    static constexpr auto fields() {
        return FieldTable{
            field(&NeedsAbility::ability, "ability", "The one that cannot be done without")
                .required()};
    }
};

template <class Owner>
constexpr auto time_limit_field(int Owner::*member) {
    return field(member, "time", "The limit on the fastest route found")
        .in(Unit::duration)
        .range(1, limits::route_ticks)
        .required();
}

struct FastestUnder {
    static constexpr std::string_view kind = "fastest_under";
    static constexpr std::string_view about = "An expert can finish in less than this time";
    int ticks = 10 * ticks_per_second;

    bool operator==(const FastestUnder&) const = default;
    static constexpr auto fields() { return FieldTable{time_limit_field(&FastestUnder::ticks)}; }
};

struct FastestNotUnder {
    static constexpr std::string_view kind = "fastest_not_under";
    static constexpr std::string_view about = "No shortcut is found that beats this time";
    int ticks = 2 * ticks_per_second;

    bool operator==(const FastestNotUnder&) const = default;
    static constexpr auto fields() { return FieldTable{time_limit_field(&FastestNotUnder::ticks)}; }
};

struct AllCoins {
    static constexpr std::string_view kind = "all_coins";
    static constexpr std::string_view about = "Every coin can be reached";

    bool operator==(const AllCoins&) const = default;
    static constexpr auto fields() { return FieldTable{}; }
};

struct EveryVariant {
    static constexpr std::string_view kind = "matrix";
    static constexpr std::string_view about =
        "Every trip has a route, in every variant and with every loadout";
    bool is_casual = true;
    /// With none, every one.
    std::vector<Ref<Loadout>> loadouts;
    std::optional<Trip> trip;

    bool operator==(const EveryVariant&) const = default;
    static constexpr auto fields() {
        return FieldTable{
            field(&EveryVariant::is_casual, "casual",
                  "A route that only an expert can take does not count"),
            field(&EveryVariant::loadouts, "loadouts").uninspected(),
            field(&EveryVariant::trip, "trip").uninspected(),
        };
    }
};

enum class Milestone { ability, key, area };

constexpr auto names_of(Milestone) {
    return names("ability", "key", "area");
}

struct NotBefore {
    static constexpr std::string_view kind = "not_before";
    static constexpr std::string_view about =
        "Nobody gets here before they have an upgrade or a key, or have been to another area";

    Milestone needs = Milestone::ability;
    Ability ability = Ability::double_jump;
    KeyColor key = KeyColor::gold;
    Ref<Area> area;

    bool operator==(const NotBefore&) const = default;
    static constexpr auto fields() {
        using T = NotBefore;
        return FieldTable{
            field(&T::needs, "needs", "What must come first"),
            field(&T::ability, "ability", "The upgrade that must be picked up first")
                .only_if([](const T& each) { return each.needs == Milestone::ability; }),
            field(&T::key, "key", "The key that must be picked up first")
                .only_if([](const T& each) { return each.needs == Milestone::key; }),
            field(&T::area, "area", "The area that must be entered first")
                .only_if([](const T& each) { return each.needs == Milestone::area; }),
        };
    }
};

struct WayBack {
    static constexpr std::string_view kind = "way_back";
    static constexpr std::string_view about =
        "Whoever walks in from next door can get back to where they came from";

    bool operator==(const WayBack&) const = default;
    static constexpr auto fields() { return FieldTable{}; }
};

using PromiseKind = std::variant<CasualRoute, NeedsAbility, FastestUnder, FastestNotUnder, AllCoins,
                                 EveryVariant, NotBefore, WayBack>;

struct Promise {
    PromiseKind kind;

    bool operator==(const Promise&) const = default;
    static constexpr auto fields() { return FieldTable{field(&Promise::kind, "kind").required()}; }
};

} // namespace ghostline
