// The fly moveset: eight directions and no gravity, inside the area's bounds.
#pragma once

#include "movesets/moveset.h"

namespace ghostline {

struct FlyPhysics {
    Speed speed = 0;
    Speed slow_speed = 0;
    int corner_nudge = 0;

    static FlyPhysics from(const MovementTuning& tuning);
};

struct Fly {
    using Physics = FlyPhysics;
    static constexpr Moveset moveset = Moveset::fly;
    static constexpr std::array<EventKind, 0> marked_moves{};

    enum class Mode : std::uint8_t { normal, slow };

    Mode mode = Mode::normal;

    bool operator==(const Fly&) const = default;
};

constexpr auto names_of(Fly::Mode) {
    return names("normal", "slow");
}

Speed top_speed(const FlyPhysics& physics);
FlyPhysics adapted(FlyPhysics physics, const Medium& medium);
Speed thrown_gravity(const FlyPhysics& physics);
void give_footing(Fly& moves, const FlyPhysics& physics);
void advance(Fly& moves, Character& hero, const FlyPhysics& physics, Input input,
             const Obstacles& obstacles, Events* events);
Appearance appearance_of(const Fly& moves, const Character& hero, const FlyPhysics& physics);

Mobility mobility_of(const FlyPhysics& physics, const BodyShape& shape, Upgrades powers);
Choices useful_inputs(const Fly& moves, const Character& hero);
Input still_held(const Fly& moves, const Character& hero);
std::uint32_t situation_of(const Fly& moves, const Character& hero);
std::uint64_t duplicate_key(const Fly& moves, const Character& hero, const Resolution& resolution);
Length rise_left(const Fly& moves, const Character& hero, const FlyPhysics& physics);
std::vector<GuideJump<Fly>> guide_jumps(const Fly& moves);

} // namespace ghostline
