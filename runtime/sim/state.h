// Everything that changes as an area is played. It is plain data: copy it to save a moment.
#pragma once

#include "combat/fight.h"
#include "movesets/dash_slide_state.h"
#include "movesets/dodge_roll_state.h"
#include "movesets/fly_state.h"
#include "movesets/two_button_state.h"
#include "sim/body.h"
#include "sim/events.h"

#include <variant>

namespace ghostline {

enum class Fate : std::uint8_t { running, died, exit };

constexpr auto names_of(Fate) {
    return names("running", "died", "exit");
}

/// One alternative for each moveset.
using Locomotion = std::variant<DashSlide, DodgeRoll, TwoButton, Fly>;

struct Hero {
    Body body;
    Locomotion locomotion;
    /// The last tick's input, against which presses and releases are told.
    Input held;
    Abilities abilities;
    /// -1 or 1.
    std::int8_t facing = 1;
    Fate fate = Fate::running;
    /// In pixels, from upgrades.
    std::uint8_t extra_jump_height = 0;
    /// Since it last stood on a floor.
    bool has_double_jumped = false;
    std::uint8_t vias_passed = 0;

    bool operator==(const Hero&) const = default;
};

static_assert(sizeof(Hero) <= 64, "the route finder keeps millions of heroes");

/// What has been picked up in a run, in this area and before it.
struct Haul {
    /// Those that are gone.
    std::vector<Id> pickups;
    /// With those that this area's moveset has no use for.
    Upgrades upgrades;

    bool operator==(const Haul&) const = default;
};

struct World {
    /// For each trigger of the stage, the tick on which it was taken as a coin, or 0.
    std::vector<int> taken_at;
    /// The triggers last touched.
    std::optional<std::uint32_t> checkpoint;
    std::optional<std::uint32_t> exit;
    /// The hero has its own copy of the upgrades, so this changes nothing in how it moves.
    Haul haul;
    PathStarts starts;

    bool operator==(const World&) const = default;
};

struct State {
    int tick = 0;
    Hero hero;
    World world;
    Fight fight;

    bool operator==(const State&) const = default;
};

inline std::size_t count_coins(const World& world) {
    return world.taken_at.size() - std::ranges::count(world.taken_at, 0);
}

inline Upgrades powers_of(const Hero& hero) {
    return {hero.abilities, hero.extra_jump_height};
}

inline void set_powers(Hero& hero, Upgrades powers) {
    hero.abilities = powers.abilities;
    hero.extra_jump_height = static_cast<std::uint8_t>(powers.jump_height);
}

inline bool can_double_jump(const Hero& hero) {
    return hero.abilities.has(Ability::double_jump) && !hero.has_double_jumped;
}

/// Hazards do no harm at the start of a roll. The border and a crush still kill.
inline bool is_dodging(const Hero& hero) {
    const auto* moves = std::get_if<DodgeRoll>(&hero.locomotion);
    return moves != nullptr && moves->safe_left > 0;
}

/// The way the hero is moving or, at rest, facing.
inline int travel_direction(const Hero& hero) {
    return hero.body.velocity.x != 0 ? sign(hero.body.velocity.x) : hero.facing;
}

/// Reports something that the hero did, if anyone is listening.
inline void report(Events* events, EventKind kind, const Hero& hero) {
    if (events != nullptr) {
        events->push_back({kind, hero.body.feet, travel_direction(hero)});
    }
}

} // namespace ghostline
