// What a newcomer has been taught, which is all that a casual route may use.
#pragma once

#include "movement/abilities.h"

namespace ghostline {

/// A combination of abilities, which is taught apart from them.
enum class Technique : std::uint8_t {
    /// A jump out of a slide, which keeps its speed.
    slide_jump,
    /// The same just past a ledge, which adds a boost.
    ledge_boost,
    /// Up a single wall, by dashing back to it after each wall jump.
    wall_climb,
};

constexpr auto names_of(Technique) {
    return names("slide_jump", "ledge_boost", "wall_climb");
}

using Techniques = Flags<Technique>;

/// Those that it combines.
constexpr Abilities abilities_in(Technique technique) {
    return technique == Technique::wall_climb ? Abilities{Ability::wall_jump, Ability::dash}
                                              : Abilities{Ability::jump, Ability::slide};
}

struct Lessons {
    Abilities abilities;
    Techniques techniques;

    bool operator==(const Lessons&) const = default;
    Lessons operator|(Lessons other) const {
        return {abilities | other.abilities, techniques | other.techniques};
    }
    Lessons operator&(Lessons other) const {
        return {abilities & other.abilities, techniques & other.techniques};
    }
};

} // namespace ghostline
