// The part of a hero that is the same in every moveset.
#pragma once

#include "body/body.h"
#include "body/events.h"
#include "model/loadout.h"
#include "movement/input.h"

namespace ghostline {

enum class Fate : std::uint8_t { running, died, exit };

constexpr auto names_of(Fate) {
    return names("running", "died", "exit");
}

struct Character {
    Body body;
    Abilities abilities;
    /// How many it holds of each KeyColor.
    std::array<std::uint8_t, 4> keys{};
    /// The last tick's input, against which presses and releases are told.
    Input held;
    /// -1 or 1.
    std::int8_t facing = 1;
    Fate fate = Fate::running;
    /// What is left of a throw sideways or downwards.
    std::uint8_t throw_ticks = 0;
    /// In pixels, from upgrades.
    std::uint8_t extra_jump_height = 0;
    /// Since it last stood on a floor.
    bool has_double_jumped = false;
    std::uint8_t vias_passed = 0;

    bool operator==(const Character&) const = default;
};

inline Upgrades powers_of(const Character& hero) {
    return {hero.abilities, hero.extra_jump_height};
}

inline void set_powers(Character& hero, Upgrades powers) {
    hero.abilities = powers.abilities;
    hero.extra_jump_height = static_cast<std::uint8_t>(powers.jump_height);
}

inline Keys keys_of(const Character& hero) {
    return {hero.keys[0], hero.keys[1], hero.keys[2], hero.keys[3]};
}

inline bool can_double_jump(const Character& hero) {
    return hero.abilities.has(Ability::double_jump) && !hero.has_double_jumped;
}

/// The way the hero is moving or, at rest, facing.
inline int travel_direction(const Character& hero) {
    return hero.body.velocity.x != 0 ? sign(hero.body.velocity.x) : hero.facing;
}

[[gnu::noinline]] inline void add_event(Events& events, const Event& event) {
    events.push_back(event);
}

/// Reports something that the hero did, if anyone is listening.
inline void report(Events* events, EventKind kind, const Character& hero) {
    if (events != nullptr) {
        add_event(*events, {kind, hero.body.feet, travel_direction(hero)});
    }
}

inline void kill(Character& hero, Events* events) {
    hero.fate = Fate::died;
    report(events, EventKind::death, hero);
}

/// With no direction held, it keeps its facing.
inline void face(Character& hero, Input input) {
    if (direction_of(input) != 0) {
        hero.facing = static_cast<std::int8_t>(direction_of(input));
    }
}

} // namespace ghostline
