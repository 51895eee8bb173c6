// The dodge-roll moveset: eased running, a jump as high as it is held, and a roll that it cancels.
// docs/movesets.md gives its rules.
#pragma once

#include "movesets/walls.h"

namespace ghostline {

struct DodgeRollPhysics {
    Speed run_speed = 0;
    /// The share of the way to the target speed that one tick covers.
    Share ground_easing = 0;
    Share air_easing = 0;

    Speed jump_speed = 0;
    /// While the jump is held and the hero rises.
    Speed held_gravity = 0;
    Speed fall_gravity = 0;
    Speed fall_speed = 0;
    int coyote_time = 0;
    int jump_buffer = 0;

    Speed roll_speed = 0;
    Speed roll_gravity = 0;
    int roll_time = 0;
    int safe_time = 0;
    int recharge = 0;

    int corner_nudge = 0;
    WallPhysics wall;

    static DodgeRollPhysics from(const MovementTuning& tuning);
};

/// Timers count down to zero.
struct DodgeRoll {
    using Physics = DodgeRollPhysics;
    static constexpr Moveset moveset = Moveset::dodge_roll;
    static constexpr std::array marked_moves{EventKind::jump, EventKind::double_jump,
                                             EventKind::wall_jump, EventKind::roll,
                                             EventKind::roll_jump};

    enum class Mode : std::uint8_t { normal, rolling };

    Mode mode = Mode::normal;
    /// No floor or wall has been touched since the last roll, so there is one to a flight.
    bool needs_footing = false;
    bool wall_sliding = false;
    /// The side of the last wall clung to, while a wall jump is allowed.
    std::int8_t wall_side = 0;

    std::uint8_t coyote = 0;
    std::uint8_t jump_buffer = 0;
    /// At zero, a roll goes on only for want of headroom.
    std::uint8_t roll_left = 0;
    std::uint8_t safe_left = 0;
    std::uint8_t recharge = 0;
    std::uint8_t cling = 0;
    std::uint8_t wall_grace = 0;
    std::uint8_t steering_lock = 0;

    bool operator==(const DodgeRoll&) const = default;
};

constexpr auto names_of(DodgeRoll::Mode) {
    return names("normal", "rolling");
}

Speed top_speed(const DodgeRollPhysics& physics);
DodgeRollPhysics adapted(DodgeRollPhysics physics, const Medium& medium);
Speed thrown_gravity(const DodgeRollPhysics& physics);
void give_footing(DodgeRoll& moves, const DodgeRollPhysics& physics);
bool restore_air_moves(DodgeRoll& moves, const Character& hero);
void advance(DodgeRoll& moves, Character& hero, const DodgeRollPhysics& physics, Input input,
             const Obstacles& obstacles, Events* events);
Appearance appearance_of(const DodgeRoll& moves, const Character& hero,
                         const DodgeRollPhysics& physics);

Mobility mobility_of(const DodgeRollPhysics& physics, const BodyShape& shape, Upgrades powers);
Choices useful_inputs(const DodgeRoll& moves, const Character& hero);
Input still_held(const DodgeRoll& moves, const Character& hero);
std::uint32_t situation_of(const DodgeRoll& moves, const Character& hero);
std::uint64_t duplicate_key(const DodgeRoll& moves, const Character& hero,
                            const Resolution& resolution);
Length rise_left(const DodgeRoll& moves, const Character& hero, const DodgeRollPhysics& physics);
std::vector<GuideJump<DodgeRoll>> guide_jumps(const DodgeRoll& moves);

inline bool is_dodging(const DodgeRoll& moves) {
    return moves.safe_left > 0;
}

inline bool is_dashing(const DodgeRoll& moves) {
    return moves.mode == DodgeRoll::Mode::rolling;
}

inline bool is_clinging(const DodgeRoll& moves) {
    return moves.wall_sliding;
}

} // namespace ghostline
