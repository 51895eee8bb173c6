#include "movesets/fly.h"

namespace ghostline {

void advance(Fly& moves, Hero& hero, Input input, const Obstacles& obstacles, Events*) {
    const Stage& stage = obstacles.stage();
    const bool is_slow = input.has(Button::dash);
    moves.mode = is_slow ? Fly::Mode::slow : Fly::Mode::normal;
    if (direction_of(input) != 0) {
        hero.facing = static_cast<std::int8_t>(direction_of(input));
    }
    const Velocity wanted = along(eight_way(direction_of(input), vertical_of(input)),
                                  is_slow ? stage.physics.fly.slow_speed : stage.physics.fly.speed);
    const auto within = [](Speed speed, Length room_behind, Length room_ahead) {
        return static_cast<Speed>(std::clamp<Length>(speed, -std::max<Length>(room_behind, 0),
                                                     std::max<Length>(room_ahead, 0)));
    };
    const Box box = box_of(hero.body, obstacles.shape());
    const Box bounds = to_box(stage.bounds);
    hero.body.velocity = {within(wanted.x, box.x - bounds.x, bounds.right() - box.right()),
                          within(wanted.y, box.y - bounds.y, bounds.bottom() - box.bottom())};
    move(hero.body, obstacles);
    hero.body.on_floor = false;
}

} // namespace ghostline
