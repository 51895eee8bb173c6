// What a hero gains from pickups, and named sets of it to play and check areas with.
#pragma once

#include "base/id.h"
#include "model/limits.h"
#include "movement/abilities.h"
#include "schema/field.h"

#include <algorithm>

namespace ghostline {

template <class Owner>
constexpr auto jump_height_field(int Owner::*member) {
    return field(member, "jump_height",
                 "Added to the height of a jump. Of several, the largest counts")
        .in(Unit::pixels)
        .range(0, limits::extra_jump_pixels);
}

/// A set: to gain the same upgrade twice changes nothing.
struct Upgrades {
    Abilities abilities;
    int jump_height = 0;

    bool operator==(const Upgrades&) const = default;
    Upgrades operator|(Upgrades other) const {
        return {abilities | other.abilities, std::max(jump_height, other.jump_height)};
    }
    bool covers(Upgrades other) const { return (*this | other) == *this; }
    /// Differs for any two that differ, and is larger for one that covers the other.
    std::uint64_t bits() const {
        return static_cast<std::uint64_t>(jump_height) << 32 | abilities.bits;
    }

    static constexpr auto fields() {
        return FieldTable{
            field(&Upgrades::abilities, "abilities", "Added to those of the area"),
            jump_height_field(&Upgrades::jump_height),
        };
    }
};

struct Loadout {
    Id id;
    std::string name;
    Upgrades upgrades;

    bool operator==(const Loadout&) const = default;
    static constexpr auto fields() {
        return FieldTable{
            field(&Loadout::id, "id").required().uninspected(),
            field(&Loadout::name, "name", "What it is called in lists").required(),
            field(&Loadout::upgrades, "upgrades"),
        };
    }
};

} // namespace ghostline
