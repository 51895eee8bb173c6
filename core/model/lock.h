// What keeps an exit, a door or a gate shut.
#pragma once

#include "schema/field.h"
#include "schema/names.h"

namespace ghostline {

enum class Until : std::uint8_t { not_locked, enemies_beaten, signal };

constexpr auto names_of(Until) {
    return names("not_locked", "enemies_beaten", "signal");
}

/// New switches, gates and waves share it, so that they work together as they are placed.
constexpr const char* first_signal = "A";

struct Lock {
    Until until = Until::not_locked;
    std::string signal = first_signal;

    bool operator==(const Lock&) const = default;
    static constexpr auto fields() {
        return FieldTable{
            field(&Lock::until, "locked_until", "What opens it"),
            field(&Lock::signal, "signal", "The name that a switch or a beaten enemy sends")
                .only_if([](const Lock& lock) { return lock.until == Until::signal; }),
        };
    }
};

} // namespace ghostline
