// The classic moveset: the run and jump that most games write for themselves, on a body that
// slides, with air jumps, wall jumps, an eight-way dash and climbing. docs/movesets.md gives its
// rules.
#pragma once

#include "movesets/tick.h"

namespace ghostline {

/// What one step adds to the speed across, or takes from it.
struct RunRates {
    Speed acceleration = 0;
    Speed braking = 0;
};

/// A tick is made of `steps` steps. Speeds are for a tick, and what changes them is for a step.
struct ClassicPhysics {
    enum class Rule : std::uint32_t {
        jumps_while_held,
        endless_coyote,
        jump_adds_speed,
        gravity_after_jump,
        gravity_on_floor,
        constant_speed,
        /// A wall jump comes back to its wall higher than it left.
        climbs_one_wall,
    };
    /// A rate that covers any change of speed in one step.
    static constexpr Speed instant = 1 << 28;

    Flags<Rule> rules;
    int steps = 1;

    Speed run_speed = 0;
    RunRates on_ground;
    RunRates in_air;

    Speed jump_speed = 0;
    JumpRelease release = JumpRelease::nothing;
    Speed release_speed = 0;
    Share release_scale = 0;
    Speed release_gravity = 0;
    int coyote_time = 0;
    int jump_buffer = 0;

    Speed rise_gravity = 0;
    Speed fall_gravity = 0;
    Speed fall_speed = 0;

    int air_jumps = 0;
    Speed air_jump_speed = 0;
    Share air_jump_boost = 0;
    /// Boosts and added jumps stop at these, however often they are given back.
    Speed most_across = 0;
    Speed most_upwards = 0;

    Speed wall_jump_speed = 0;
    Speed wall_push = 0;
    int wall_grace = 0;
    int wall_lock = 0;
    /// Zero if walls do not slow a fall.
    Speed wall_slide_speed = 0;

    Speed dash_speed = 0;
    Share dash_kept = 0;
    int dash_time = 0;
    int dash_recharge = 0;

    Speed climb_up_speed = 0;
    Speed climb_down_speed = 0;
    /// Of the hop over the top of a wall.
    Speed vault_speed = 0;
    int stamina = 0;
    int climb_jump_cost = 0;

    BodyForm form = BodyForm::box;
    Share floor_cosine = 0;
    /// Lengths, in 32 bits like the rest.
    Speed extra_half_width = 0;
    Speed extra_half_height = 0;
    Speed safe_margin = 0;
    Speed snap_length = 0;
    Speed one_way_margin = 0;
    PlatformSpeed platform_speed = PlatformSpeed::add;
    /// Only a round head gets past a corner.
    int corner_nudge = 0;

    static ClassicPhysics from(const MovementTuning& tuning);
};

/// Timers count down to zero.
struct Classic {
    using Physics = ClassicPhysics;
    static constexpr Moveset moveset = Moveset::classic;
    static constexpr std::array marked_moves{EventKind::jump, EventKind::double_jump,
                                             EventKind::wall_jump, EventKind::dash};

    enum class Mode : std::uint8_t { normal, dashing, wall_sliding, gripping };

    Mode mode = Mode::normal;
    std::uint8_t coyote = 0;
    std::uint8_t jump_buffer = 0;
    /// Since it last had a footing.
    std::uint8_t air_jumps_made = 0;
    bool has_dashed = false;

    /// The side of the wall that it grips, or can still jump off.
    std::int8_t wall_side = 0;
    std::uint8_t wall_grace = 0;
    std::uint8_t steering_lock = 0;

    std::uint8_t dash_left = 0;
    std::uint8_t recharge = 0;
    /// Each is -1, 0 or 1.
    std::int8_t dash_x = 0;
    std::int8_t dash_y = 0;

    /// The stamina that it has spent, low byte first.
    std::array<std::uint8_t, 2> effort_bytes{};
    bool is_tired = false;

    bool operator==(const Classic&) const = default;
    int effort() const { return effort_bytes[0] | effort_bytes[1] << 8; }
};

constexpr auto names_of(Classic::Mode) {
    return names("normal", "dashing", "wall_sliding", "gripping");
}

/// Holds on to a wall, for a hero who can climb.
constexpr Button grab_button = Button::slide;

BodyShape reshaped(const BodyShape& box, const ClassicPhysics& physics);
Speed top_speed(const ClassicPhysics& physics);
ClassicPhysics adapted(ClassicPhysics physics, const Medium& medium);
Speed thrown_gravity(const ClassicPhysics& physics);
void give_footing(Classic& moves, const ClassicPhysics& physics);
bool restore_air_moves(Classic& moves, const Character& hero);
void advance(Classic& moves, Character& hero, const ClassicPhysics& physics, Input input,
             const Obstacles& obstacles, Events* events);
Appearance appearance_of(const Classic& moves, const Character& hero,
                         const ClassicPhysics& physics);

Mobility mobility_of(const ClassicPhysics& physics, const BodyShape& shape, Upgrades powers);
Choices useful_inputs(const Classic& moves, const Character& hero);
Input still_held(const Classic& moves, const Character& hero);
std::uint32_t situation_of(const Classic& moves, const Character& hero);
std::uint64_t duplicate_key(const Classic& moves, const Character& hero,
                            const Resolution& resolution);
Length rise_left(const Classic& moves, const Character& hero, const ClassicPhysics& physics);
std::vector<GuideJump<Classic>> guide_jumps(const Classic& moves);
bool can_set_record(const Classic& moves, const Character& hero, Input input);

inline bool is_dashing(const Classic& moves) {
    return moves.mode == Classic::Mode::dashing;
}

inline bool is_gripping(const Classic& moves) {
    return moves.mode == Classic::Mode::gripping;
}

inline bool is_clinging(const Classic& moves) {
    return is_gripping(moves) || moves.mode == Classic::Mode::wall_sliding;
}

} // namespace ghostline
