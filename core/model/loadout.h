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

enum class KeyColor : std::uint8_t { gold, red, blue, green };

constexpr auto names_of(KeyColor) {
    return names("gold", "red", "blue", "green");
}

/// How many of each colour.
struct Keys {
    int gold = 0;
    int red = 0;
    int blue = 0;
    int green = 0;

    static constexpr std::array<int Keys::*, 4> members() {
        return {&Keys::gold, &Keys::red, &Keys::blue, &Keys::green};
    }

    bool operator==(const Keys&) const = default;
    int& operator[](KeyColor color) { return this->*members()[index_of(color)]; }
    int operator[](KeyColor color) const { return this->*members()[index_of(color)]; }
    static constexpr auto fields() {
        const auto count = [](int Keys::*member, std::string_view key) {
            return field(member, key, "How many the hero comes in with").range(0, limits::keys);
        };
        return FieldTable{count(&Keys::gold, "gold_keys"), count(&Keys::red, "red_keys"),
                          count(&Keys::blue, "blue_keys"), count(&Keys::green, "green_keys")};
    }
};

/// A set: to gain the same upgrade twice changes nothing.
struct Upgrades {
    Abilities abilities;
    int jump_height = 0;
    /// Those brought into an area. The hero counts those that it takes and uses there.
    Keys keys;

    bool operator==(const Upgrades&) const = default;
    Upgrades operator|(Upgrades other) const {
        return {abilities | other.abilities,
                std::max(jump_height, other.jump_height),
                {std::max(keys.gold, other.keys.gold), std::max(keys.red, other.keys.red),
                 std::max(keys.blue, other.keys.blue), std::max(keys.green, other.keys.green)}};
    }
    bool covers(Upgrades other) const { return (*this | other) == *this; }
    /// Differs for any two that differ, and is larger for one that covers the other.
    std::uint64_t bits() const {
        const int counts = keys.gold << 18 | keys.red << 12 | keys.blue << 6 | keys.green;
        return (static_cast<std::uint64_t>(counts) << 8 | jump_height) << 32 | abilities.bits;
    }

    static constexpr auto fields() {
        return FieldTable{
            field(&Upgrades::abilities, "abilities", "Added to those of the area"),
            jump_height_field(&Upgrades::jump_height),
            field(&Upgrades::keys, "keys"),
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
