// What a moveset must provide. Each is a folder here, and is listed in hero/hero.h.
#pragma once

#include "body/pose.h"
#include "movement/movesets.h"
#include "movesets/guide_jump.h"
#include "movesets/medium.h"
#include "movesets/search_hints.h"

namespace ghostline {

/// `Moves` is what the moveset remembers from tick to tick, in single bytes. `Moves::Physics` is
/// its tuning in the simulation's integers, with timers in ticks. hero/hero.h says
/// what the functions mean.
// clang-format off
template <class Moves>
concept IsMoveset = alignof(Moves) == 1 &&
    requires(Moves moves, Character hero, const typename Moves::Physics physics,
             const MovementTuning tuning, const Obstacles obstacles) {
    { Moves::moveset } -> std::convertible_to<Moveset>;
    { name_of(moves.mode) } -> std::same_as<std::string_view>;
    // The moves that its ghosts are marked with.
    { Moves::marked_moves } -> std::convertible_to<std::span<const EventKind>>;
    { Moves::Physics::from(tuning) } -> std::same_as<typename Moves::Physics>;
    { physics.corner_nudge } -> std::convertible_to<int>;
    { top_speed(physics) } -> std::same_as<Speed>;
    { adapted(physics, Medium{}) } -> std::same_as<typename Moves::Physics>;
    { thrown_gravity(physics) } -> std::same_as<Speed>;
    // Lets its next jump be one off a floor, and gives back what a floor would.
    give_footing(moves, physics);
    advance(moves, hero, physics, Input{}, obstacles, nullptr);
    { appearance_of(moves, hero, physics) } -> std::same_as<Appearance>;

    { mobility_of(physics, BodyShape{}, Upgrades{}) } -> std::same_as<Mobility>;
    { useful_inputs(moves, hero) } -> std::same_as<Choices>;
    { still_held(moves, hero) } -> std::same_as<Input>;
    { situation_of(moves, hero) } -> std::same_as<std::uint32_t>;
    // The part beyond position and velocity, in at most 39 bits.
    { duplicate_key(moves, hero, Resolution{}) } -> std::same_as<std::uint64_t>;
    { rise_left(moves, hero, physics) } -> std::same_as<Length>;
    { guide_jumps(moves) } -> std::same_as<std::vector<GuideJump<Moves>>>;
};
// clang-format on

// A moveset overloads those of the rest that apply to it.

/// The body that goes with its physics, given the box that the tuning asks for.
BodyShape reshaped(const BodyShape& box, const auto&) {
    return box;
}

/// Hazards do no harm. The border and a crush still kill.
bool is_dodging(const IsMoveset auto&) {
    return false;
}

/// It cannot attack, and an attack under way is broken off.
bool is_dashing(const IsMoveset auto&) {
    return false;
}

bool is_sliding(const IsMoveset auto&) {
    return false;
}

bool is_clinging(const IsMoveset auto&) {
    return false;
}

/// A spring or a ladder has taken over the body. What it was doing ends, what it had spent comes
/// back, and it has no floor to jump off.
void interrupt(IsMoveset auto& moves) {
    moves = {};
}

/// Gives back the dash, or whatever else it spends in the air. False if nothing was spent.
bool restore_air_moves(IsMoveset auto&, const Character&) {
    return false;
}

/// An attack is about to take the buttons away.
void drop_charge(IsMoveset auto&) {}

/// Whether an input can be part of the longest or the highest jump to the right. No record is set
/// by turning back, or by cutting a jump short.
bool can_set_record(const IsMoveset auto&, const Character& hero, Input input) {
    const bool is_lifted = is_rising(hero) && hero.held.has(Button::jump);
    return input.has(Button::right) && (input.has(Button::jump) || !is_lifted);
}

/// The lowest and the highest plain jump.
template <IsMoveset Moves>
std::array<GuideJump<Moves>, 2> plain_jumps(const Moves&) {
    return {tapped_jump<Moves>(), held_jump<Moves>()};
}

} // namespace ghostline
