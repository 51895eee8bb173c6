#include "step/ladders.h"

#include "body/ground.h"

namespace ghostline {
namespace {

/// The ladder behind the body's middle line, anywhere from head to feet.
std::optional<Box> ladder_behind(const Body& body, const Obstacles& obstacles) {
    const Length height = obstacles.shape().height;
    return obstacles.find(Collision::ladder, {body.feet.x - 1, body.feet.y - height, 2, height});
}

std::optional<Box> ladder_below(const Body& body, const Obstacles& obstacles) {
    return obstacles.find(Collision::ladder, {body.feet.x - 1, body.feet.y, 2, touching_distance});
}

/// After a jump off it or a throw, a button that is merely still held does not take hold again.
bool takes_hold(const Hero& hero, Input input, const Obstacles& obstacles) {
    const Input pressed = input.without(hero.held);
    const bool is_in_flight = hero.body.has_let_go || hero.body.is_thrown || hero.throw_ticks > 0;
    const Input climbing = (is_in_flight ? pressed : input) & Input{Button::up, Button::down};
    const bool dashes = pressed.has(Button::dash) && hero.abilities.has(Ability::dash);
    return vertical_of(input) != 0 && !(climbing & ladder_buttons(hero, obstacles)).empty() &&
           !dashes && !is_dashing(hero) && has_headroom(hero.body, obstacles);
}

/// True if a jump or a dash was pressed, which the moveset then makes.
bool lets_go(Hero& hero, Input input, const Stage& stage) {
    const Input pressed = input.without(hero.held);
    const bool jumps = pressed.has(Button::jump) && hero.abilities.has(Ability::jump);
    if (!jumps && !(pressed.has(Button::dash) && hero.abilities.has(Ability::dash))) {
        return false;
    }
    hero.body.is_climbing = false;
    hero.body.has_let_go = true;
    hero.body.velocity.y = 0;
    if (jumps) {
        give_footing(hero, stage.physics);
    }
    return true;
}

/// Climbing draws the hero to the middle of the ladder, so that it fits the hole at the top.
Speed pull_to_middle(const Body& body, const Obstacles& obstacles, Speed speed) {
    std::optional<Box> ladder = ladder_behind(body, obstacles);
    ladder = ladder ? ladder : ladder_below(body, obstacles);
    const Length width = 2 * obstacles.shape().half_width;
    if (!ladder || ladder->width < width / 2 || ladder->width > 3 * width) {
        return 0;
    }
    return static_cast<Speed>(std::clamp<Length>(ladder->centre().x - body.feet.x, -speed, speed));
}

void move_on_ladder(Body& body, Input input, Speed speed, const Obstacles& obstacles) {
    const BodyShape& shape = obstacles.shape();
    const Speed down = vertical_of(input) * speed;
    const Speed across =
        down != 0 ? pull_to_middle(body, obstacles, speed) : direction_of(input) * speed;
    const Position from = body.feet;
    body.feet.x += obstacles.sweep_x(box_of(body, shape), across);
    body.feet.y += ladder_below(body, obstacles)
                       ? obstacles.sweep_past_floors(box_of(body, shape), down)
                       : obstacles.sweep_y(box_of(body, shape), down);
    const bool is_over_the_top = down < 0 && !ladder_behind(body, obstacles);
    if (is_over_the_top) {
        body.feet.y += obstacles.sweep_y(box_of(body, shape), -down);
    }
    const Position moved = body.feet - from;
    body.on_floor = (down >= 0 || is_over_the_top) && is_supported(body, obstacles);
    body.is_climbing = !body.on_floor;
    body.velocity = {down != 0 ? 0 : static_cast<Speed>(moved.x),
                     body.on_floor ? 0 : static_cast<Speed>(moved.y)};
}

} // namespace

void sense_ladder(Hero& hero, const Obstacles& obstacles) {
    Body& body = hero.body;
    const bool is_behind = ladder_behind(body, obstacles).has_value();
    body.by_ladder = has_up_and_down(moveset_of(hero)) &&
                     (is_behind || (body.on_floor && ladder_below(body, obstacles)));
    body.is_climbing = body.is_climbing && is_behind;
    body.has_let_go = body.has_let_go && body.by_ladder && (is_rising(hero) || is_dashing(hero));
}

Input ladder_buttons(const Hero& hero, const Obstacles& obstacles) {
    const Body& body = hero.body;
    Input buttons;
    if (body.by_ladder) {
        buttons.set(Button::up, ladder_behind(body, obstacles).has_value());
        buttons.set(Button::down, !body.on_floor || ladder_below(body, obstacles));
    }
    return buttons;
}

bool climb(Hero& hero, Input input, const Stage& stage, const Obstacles& obstacles,
           Events* events) {
    if (hero.body.is_climbing ? lets_go(hero, input, stage) : !takes_hold(hero, input, obstacles)) {
        return false;
    }
    if (!hero.body.is_climbing) {
        interrupt(hero, obstacles);
        hero.body.has_let_go = false;
        report(events, EventKind::ladder, hero);
    }
    face(hero, input);
    move_on_ladder(hero.body, input, stage.surroundings.ladder_speed, obstacles);
    return true;
}

} // namespace ghostline
