#include "movesets/fly/fly.h"

#include "geometry/bearing.h"

namespace ghostline {
namespace {

/// To the route finder, flight is a jump that never ends.
constexpr Length endless_flight = to_length(4096);

} // namespace

FlyPhysics FlyPhysics::from(const MovementTuning& tuning) {
    return {to_speed(tuning.flight.speed), to_speed(tuning.flight.speed * tuning.flight.slow)};
}

Speed top_speed(const FlyPhysics& physics) {
    return physics.speed;
}

FlyPhysics adapted(FlyPhysics physics, const Medium& medium) {
    medium.slow(physics.speed, physics.slow_speed);
    return physics;
}

Speed thrown_gravity(const FlyPhysics&) {
    return 0;
}

void give_footing(Fly&, const FlyPhysics&) {}

void advance(Fly& moves, Character& hero, const FlyPhysics& physics, Input input,
             const Obstacles& obstacles, Events*) {
    const bool is_slow = input.has(Button::dash);
    moves.mode = is_slow ? Fly::Mode::slow : Fly::Mode::normal;
    face(hero, input);
    const Velocity wanted = along(eight_way(direction_of(input), vertical_of(input)),
                                  is_slow ? physics.slow_speed : physics.speed);
    const Box box = box_of(hero.body, obstacles.shape());
    const Box bounds = to_box(obstacles.field().bounds);
    const Length across = stop_at_wall(wanted.x, bounds.right() - box.right(), box.x - bounds.x);
    const Length down = stop_at_wall(wanted.y, bounds.bottom() - box.bottom(), box.y - bounds.y);
    hero.body.velocity = {static_cast<Speed>(across), static_cast<Speed>(down)};
    move(hero.body, obstacles);
    hero.body.on_floor = false;
}

Appearance appearance_of(const Fly&, const Character& hero, const FlyPhysics&) {
    return {Pose::idle, hero.facing};
}

Mobility mobility_of(const FlyPhysics& physics, const BodyShape& shape, Upgrades) {
    const Speed speed = physics.speed;
    return {speed, speed, speed, endless_flight, endless_flight, shape.height};
}

Choices useful_inputs(const Fly&, const Character&) {
    Choices choices;
    for (const Input vertical : {Input{}, Input{Button::up}, Input{Button::down}}) {
        for (const int direction : {1, -1, 0}) {
            choices.add(towards(direction) | vertical);
        }
    }
    return choices;
}

Input still_held(const Fly&, const Character& hero) {
    return hero.held;
}

std::uint32_t situation_of(const Fly&, const Character&) {
    return 0;
}

std::uint64_t duplicate_key(const Fly&, const Character&, const Resolution&) {
    return 0;
}

Length rise_left(const Fly&, const Character&, const FlyPhysics&) {
    return endless_flight;
}

std::vector<GuideJump<Fly>> guide_jumps(const Fly&) {
    return {};
}

} // namespace ghostline
