// The hero, in whichever moveset it has.
#pragma once

#include "movesets/classic/classic.h"
#include "movesets/dash_slide/dash_slide.h"
#include "movesets/dodge_roll/dodge_roll.h"
#include "movesets/fly/fly.h"
#include "movesets/two_button/two_button.h"

#include <variant>

namespace ghostline {

template <IsMoveset... Each>
struct MovesetList {
    using State = std::variant<Each...>;
    using Physics = std::variant<typename Each::Physics...>;
    static constexpr std::array<State, sizeof...(Each)> at_rest{Each{}...};

    static_assert(std::array{Each::moveset...} == values_of<Moveset>());
};

using Movesets = MovesetList<DashSlide, DodgeRoll, TwoButton, Fly, Classic>;

/// A moveset's own state, and its tuning in the simulation's numbers.
using MovesetState = Movesets::State;
using Physics = Movesets::Physics;

struct Hero : Character {
    MovesetState moves;

    bool operator==(const Hero&) const = default;
};

static_assert(sizeof(Hero) <= 64, "the route finder keeps millions of heroes");

inline MovesetState state_at_rest(Moveset moveset) {
    return Movesets::at_rest[static_cast<std::size_t>(moveset)];
}

inline Moveset moveset_of(const Hero& hero) {
    return static_cast<Moveset>(hero.moves.index());
}

inline bool flies(const Hero& hero) {
    return flies(moveset_of(hero));
}

Physics compile_physics(const MovementTuning& tuning, Moveset moveset);
BodyShape compile_shape(const BodyTuning& body, const Physics& physics);
std::uint64_t hash_physics(const Physics& physics, const BodyShape& shape);
std::uint64_t hash_hero(int tick, const Hero& hero);

/// No hero moves faster than this along either axis by its own means, with any upgrades.
Speed top_speed(const Physics& physics);

/// Its numbers on ice or in water.
Physics adapted(const Physics& physics, const Medium& medium);

/// What slows a hero who has been thrown upwards.
Speed thrown_gravity(const Physics& physics);

/// Water or a ladder serves as a floor: the next jump is a full one, and what was spent is back.
void give_footing(Hero& hero, const Physics& physics);

/// Something else takes over the body: ends a dash, a slide or a climb, and gives back what was
/// spent. A hero who is low, and has no room to stand, goes on as it is.
void interrupt(Hero& hero, const Obstacles& obstacles);

/// Interrupts it too. How the jump button is held makes no difference to the rise.
void throw_upwards(Hero& hero, Speed speed, const Obstacles& obstacles);

/// Gives back the dash and air jumps. False if none was spent.
bool restore_air_moves(Hero& hero);

/// One tick of its own movement. `physics` is of its moveset.
void advance(Hero& hero, const Physics& physics, Input input, const Obstacles& obstacles,
             Events* events);

Appearance appearance_of(const Hero& hero, const Physics& physics);

/// The moveset's name for what the next tick will run.
std::string_view mode_name(const Hero& hero);

/// Whether a ghost of the moveset can be marked with it.
bool is_marked_in(Moveset moveset, EventKind kind);

// movesets/moveset.h says what these mean.

inline bool is_dodging(const Hero& hero) {
    return std::visit([](const auto& moves) { return is_dodging(moves); }, hero.moves);
}

inline bool is_dashing(const Hero& hero) {
    return std::visit([](const auto& moves) { return is_dashing(moves); }, hero.moves);
}

inline bool is_sliding(const Hero& hero) {
    return std::visit([](const auto& moves) { return is_sliding(moves); }, hero.moves);
}

inline bool is_clinging(const Hero& hero) {
    return std::visit([](const auto& moves) { return is_clinging(moves); }, hero.moves);
}

inline void drop_charge(Hero& hero) {
    std::visit([](auto& moves) { drop_charge(moves); }, hero.moves);
}

inline bool can_set_record(const Hero& hero, Input input) {
    return std::visit([&](const auto& moves) { return can_set_record(moves, hero, input); },
                      hero.moves);
}

// What the route finder asks of a hero.

Mobility mobility_of(const Physics& physics, const BodyShape& shape, Upgrades powers);

/// Leaves out every input that would do nothing, or the same as another.
Choices useful_inputs(const Hero& hero);

/// What is held, less the buttons that have done their work.
inline Input still_held(const Hero& hero) {
    return std::visit([&](const auto& moves) { return still_held(moves, hero); }, hero.moves);
}

/// Changes whenever there is something new to decide, as on landing or at the end of a dash.
inline std::uint32_t situation_of(const Hero& hero) {
    const Body& body = hero.body;
    return std::visit([&](const auto& moves) { return situation_of(moves, hero); }, hero.moves) |
           pack_bits(body.in_water, body.by_ladder, body.is_climbing, hero.throw_ticks > 0) << 28;
}

/// Equal for heroes so alike that a search need follow only one of them. It leaves out their
/// upgrades.
std::uint64_t duplicate_key(const Hero& hero, const Resolution& resolution);

/// How much higher the hero can get before it next lands.
Length rise_left(const Hero& hero, const Physics& physics);

} // namespace ghostline
