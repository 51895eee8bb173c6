// The two-button moveset: left and right alone, held together to charge a jump.
// docs/movesets.md gives its rules.
#pragma once

#include "movesets/moveset.h"

namespace ghostline {

struct TwoButtonPhysics {
    Speed walk_speed = 0;
    Speed acceleration = 0;

    Speed small_jump_speed = 0;
    Speed large_jump_speed = 0;
    int charge_time = 0;
    Speed gravity = 0;
    Speed fall_speed = 0;
    int coyote_time = 0;
    int jump_buffer = 0;

    int double_tap = 0;
    Speed run_speed = 0;
    Speed dash_jump_speed = 0;
    Speed dash_jump_launch = 0;
    Speed spin_boost = 0;
    Speed slam_speed = 0;
    Speed bounce_speed = 0;

    int corner_nudge = 0;

    static TwoButtonPhysics from(const MovementTuning& tuning);
};

/// Timers count down to zero.
struct TwoButton {
    using Physics = TwoButtonPhysics;
    static constexpr Moveset moveset = Moveset::two_button;
    static constexpr std::array marked_moves{EventKind::jump,     EventKind::double_jump,
                                             EventKind::run,      EventKind::dash_jump,
                                             EventKind::air_spin, EventKind::slam};

    enum class Mode : std::uint8_t { normal, charging, slamming };
    enum class Pace : std::uint8_t { walk, run, dash_jump };
    /// There is one to a flight.
    enum class Spin : std::uint8_t { unspent, wasted, boosting };

    Mode mode = Mode::normal;
    /// The side of the button that has been held longer, or 0 with neither held.
    std::int8_t lead = 0;
    /// The way that the hero is going. In the air it is locked, as is the pace.
    std::int8_t heading = 0;
    Pace pace = Pace::walk;
    Spin spin = Spin::unspent;
    /// The lead button was double tapped, and is still held.
    bool wants_run = false;
    /// The ticks that both have been held, up to a little past a full charge.
    std::uint8_t charge = 0;
    bool is_charged = false;
    /// The side of the last press of one button alone, and the time left to repeat it.
    std::int8_t tap_side = 0;
    std::uint8_t tap_left = 0;
    /// The same for adding the other button to a second tap, which makes a dash jump.
    std::int8_t chord_side = 0;
    std::uint8_t chord_left = 0;

    std::uint8_t coyote = 0;
    std::uint8_t jump_buffer = 0;
    std::uint8_t spin_left = 0;

    bool operator==(const TwoButton&) const = default;
};

constexpr auto names_of(TwoButton::Mode) {
    return names("normal", "charging", "slamming");
}

Speed top_speed(const TwoButtonPhysics& physics);
TwoButtonPhysics adapted(TwoButtonPhysics physics, const Medium& medium);
Speed thrown_gravity(const TwoButtonPhysics& physics);
void give_footing(TwoButton& moves, const TwoButtonPhysics& physics);
void interrupt(TwoButton& moves);
bool restore_air_moves(TwoButton& moves, const Character& hero);
void advance(TwoButton& moves, Character& hero, const TwoButtonPhysics& physics, Input input,
             const Obstacles& obstacles, Events* events);
Appearance appearance_of(const TwoButton& moves, const Character& hero,
                         const TwoButtonPhysics& physics);

Mobility mobility_of(const TwoButtonPhysics& physics, const BodyShape& shape, Upgrades powers);
Choices useful_inputs(const TwoButton& moves, const Character& hero);
Input still_held(const TwoButton& moves, const Character& hero);
std::uint32_t situation_of(const TwoButton& moves, const Character& hero);
std::uint64_t duplicate_key(const TwoButton& moves, const Character& hero,
                            const Resolution& resolution);
Length rise_left(const TwoButton& moves, const Character& hero, const TwoButtonPhysics& physics);
std::vector<GuideJump<TwoButton>> guide_jumps(const TwoButton& moves);

void drop_charge(TwoButton& moves);
bool can_set_record(const TwoButton& moves, const Character& hero, Input input);
std::array<GuideJump<TwoButton>, 2> plain_jumps(const TwoButton& moves);

} // namespace ghostline
