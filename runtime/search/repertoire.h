// What the route finder asks of a moveset. Each one answers in its own movesets/*_search.h.
#pragma once

#include "sim/state.h"

namespace ghostline {

/// How finely a search looks. States stay exact: only their duplicate keys are rounded.
struct Grain {
    /// The ticks from one decision to the next.
    int hold = 1;
    /// The low bits that a key drops from a Length and from a Speed.
    int position_bits = 0;
    int speed_bits = 0;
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
    std::array<Input, 16> inputs_;
    int count_ = 0;
};

/// A rough and hopeful sketch of how a hero gets about. It guides a search and never limits one.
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
};

Mobility mobility_of(const Physics& physics, Upgrades powers);

/// With all that the hero can come to have in the stage.
inline Mobility mobility_of(const Stage& stage) {
    return mobility_of(stage.physics, fullest_powers(stage));
}

/// Leaves out every input that would do nothing, or the same as another.
Choices useful_inputs(const Hero& hero);

/// What is held, less the buttons that have done their work.
Input carry_on(const Hero& hero);

/// Changes whenever there is something new to decide, as on landing or at the end of a dash.
std::uint32_t situation_of(const Hero& hero);

/// Equal for heroes so alike that a search need follow only one of them. It leaves out their
/// upgrades.
std::uint64_t duplicate_key(const Hero& hero, const Grain& grain);

bool is_clinging(const Hero& hero);

/// How much higher the hero can get before it next lands.
Length rise_left(const Hero& hero, const Physics& physics);

} // namespace ghostline
