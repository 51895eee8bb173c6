// The dash-slide moveset: run, jump, wall jump, dash, slide, and the jumps out of a slide.
// docs/movesets.md gives its rules.
#pragma once

#include "movesets/walls.h"

namespace ghostline {

struct DashSlidePhysics {
    Speed run_speed = 0;
    Speed acceleration = 0;
    Share coasting = 0;
    Speed speed_cap = 0;

    Speed jump_speed = 0;
    Speed rise_gravity = 0;
    Speed fall_gravity = 0;
    Speed fall_speed = 0;
    Share jump_cut = 0;
    int coyote_time = 0;
    int jump_buffer = 0;

    Speed dash_start_speed = 0;
    Speed dash_end_speed = 0;
    Share dash_decay = 0;
    int dash_buffer = 0;

    Speed slide_speed = 0;
    int short_slide_time = 0;
    int long_slide_time = 0;
    int braking_time = 0;
    Share braking = 0;
    int slide_coyote_time = 0;
    Speed floor_boost = 0;
    Speed coyote_boost = 0;

    int corner_nudge = 0;
    WallPhysics wall;

    static DashSlidePhysics from(const MovementTuning& tuning);
};

/// Timers count down to zero.
struct DashSlide {
    using Physics = DashSlidePhysics;
    static constexpr Moveset moveset = Moveset::dash_slide;
    static constexpr std::array marked_moves{
        EventKind::jump,  EventKind::double_jump,     EventKind::wall_jump,   EventKind::dash,
        EventKind::slide, EventKind::dash_slide_jump, EventKind::perfect_jump};

    enum class Mode : std::uint8_t { normal, dashing, sliding };

    Mode mode = Mode::normal;
    /// The next tick is the first of a dash or a slide.
    bool starting = false;
    /// On the floor, or in coyote time.
    bool can_jump = true;
    bool can_dash = true;
    /// This slide began faster than the slide speed.
    bool fast_slide = false;
    /// After a slide-jump, until it has slowed to a run.
    bool boosted = false;
    bool wall_sliding = false;
    /// The side of the last wall clung to, while a wall jump is allowed.
    std::int8_t wall_side = 0;

    std::uint8_t coyote = 0;
    std::uint8_t jump_buffer = 0;
    std::uint8_t dash_buffer = 0;
    std::uint8_t slide_left = 0;
    std::uint8_t cling = 0;
    std::uint8_t wall_grace = 0;
    std::uint8_t steering_lock = 0;

    bool operator==(const DashSlide&) const = default;
};

constexpr auto names_of(DashSlide::Mode) {
    return names("normal", "dashing", "sliding");
}

Speed top_speed(const DashSlidePhysics& physics);
DashSlidePhysics adapted(DashSlidePhysics physics, const Medium& medium);
Speed thrown_gravity(const DashSlidePhysics& physics);
void give_footing(DashSlide& moves, const DashSlidePhysics& physics);
void interrupt(DashSlide& moves);
bool restore_air_moves(DashSlide& moves, const Character& hero);
void advance(DashSlide& moves, Character& hero, const DashSlidePhysics& physics, Input input,
             const Obstacles& obstacles, Events* events);
Appearance appearance_of(const DashSlide& moves, const Character& hero,
                         const DashSlidePhysics& physics);

Mobility mobility_of(const DashSlidePhysics& physics, const BodyShape& shape, Upgrades powers);
Choices useful_inputs(const DashSlide& moves, const Character& hero);
Input still_held(const DashSlide& moves, const Character& hero);
std::uint32_t situation_of(const DashSlide& moves, const Character& hero);
std::uint64_t duplicate_key(const DashSlide& moves, const Character& hero,
                            const Resolution& resolution);
Length rise_left(const DashSlide& moves, const Character& hero, const DashSlidePhysics& physics);
std::vector<GuideJump<DashSlide>> guide_jumps(const DashSlide& moves);

inline bool is_dashing(const DashSlide& moves) {
    return moves.mode == DashSlide::Mode::dashing;
}

inline bool is_sliding(const DashSlide& moves) {
    return moves.mode == DashSlide::Mode::sliding;
}

inline bool is_clinging(const DashSlide& moves) {
    return moves.wall_sliding;
}

} // namespace ghostline
