// The terms in which a moveset answers the route finder, and what the answers have in common.
#pragma once

#include "body/character.h"
#include "geometry/ballistics.h"

namespace ghostline {

/// How finely a search looks. States stay exact: only their duplicate keys are rounded.
struct Resolution {
    /// The ticks from one decision to the next.
    int hold = 1;
    /// The low bits that a key drops from a Length and from a Speed.
    int position_bits = 0;
    int speed_bits = 0;
    /// Keys leave out how far along moving things and timers are, unless the hero is at rest.
    bool is_timeless = false;
    /// Keys keep a quarter of a pixel across while the hero presses on at speed.
    bool is_exact_at_speed = false;
};

/// Rounds to the nearest, so that left and right are alike.
constexpr int speed_bucket(Speed speed, int bits) {
    return (speed + (1 << (bits - 1))) >> bits;
}

/// The inputs worth trying from one state.
class Choices {
public:
    void add(Input input) { inputs_[count_++] = input; }
    const Input* begin() const { return inputs_.data(); }
    const Input* end() const { return inputs_.data() + count_; }

private:
    std::array<Input, 72> inputs_;
    int count_ = 0;
};

/// An optimistic estimate of how a hero gets about. It guides a search, and rules nothing out.
struct Mobility {
    Speed across = 0;
    Speed up = 0;
    Speed down = 0;
    Length jump_height = 0;
    /// How far across a jump can be by the time that it stops rising.
    Length jump_length = 0;
    /// The lowest ceiling that it passes under.
    Length headroom = 0;
    bool jumps_off_walls = false;
    bool climbs_one_wall = false;
    /// How long its best jump takes to charge.
    int charge_ticks = 0;
    bool drops_through = false;
    /// It can pass through killzones.
    bool dodges = false;
};

inline bool is_rising(const Character& hero) {
    return hero.body.velocity.y < 0;
}

inline bool is_grounded(const Character& hero) {
    return hero.body.on_floor && !is_rising(hero);
}

inline bool can_press(const Character& hero, Button button, Ability ability) {
    return hero.abilities.has(ability) && !hero.held.has(button);
}

inline bool can_press_double_jump(const Character& hero) {
    return can_double_jump(hero) && !is_grounded(hero) && !hero.held.has(Button::jump);
}

template <class Moves>
bool can_jump_off_wall(const Moves& moves, const Character& hero, int direction) {
    const Body& body = hero.body;
    const bool clings = body.wall != 0 && body.wall == direction && !body.on_floor;
    return can_press(hero, Button::jump, Ability::wall_jump) &&
           (moves.wall_grace > 0 || (clings && !is_rising(hero)));
}

/// What is left of the present rise.
inline Length rise_under_way(const Character& hero, Speed gravity) {
    return is_rising(hero) ? rise_from(-hero.body.velocity.y, gravity) : 0;
}

template <class... Bits>
constexpr std::uint32_t pack_bits(Bits... bits) {
    std::uint32_t packed = 0;
    ((packed = 2 * packed + (bits ? 1 : 0)), ...);
    return packed;
}

template <class... Bits>
constexpr int count_true(Bits... bits) {
    return ((bits ? 1 : 0) + ...);
}

} // namespace ghostline
