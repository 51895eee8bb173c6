// What the fly moveset tells the route finder. search/repertoire.h says what each means.
#pragma once

#include "search/repertoire.h"

namespace ghostline {

/// To the guide, flight is a jump that never ends.
constexpr Length endless_flight = to_length(4096);

inline Mobility mobility_of(const Fly&, const Physics& physics, Upgrades) {
    const Speed speed = physics.fly.speed;
    return {speed, speed, speed, endless_flight, endless_flight, physics.shape.height};
}

inline Choices useful_inputs(const Fly&, const Hero&) {
    Choices choices;
    for (const Input vertical : {Input{}, Input{Button::up}, Input{Button::down}}) {
        for (const int direction : {1, -1, 0}) {
            choices.add(towards(direction) | vertical);
        }
    }
    return choices;
}

inline Input carry_on(const Fly&, const Hero& hero) {
    return hero.held;
}

inline std::uint32_t situation_of(const Fly&, const Hero&) {
    return 0;
}

inline std::uint64_t duplicate_key(const Fly&, const Hero&, const Grain&) {
    return 0;
}

inline Length rise_left(const Fly&, const Hero&, const Physics&) {
    return endless_flight;
}

inline bool is_clinging(const Fly&) {
    return false;
}

} // namespace ghostline
