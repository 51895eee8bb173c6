#include "step/surroundings.h"

#include "body/ground.h"
#include "body/slopes.h"
#include "step/ladders.h"

namespace ghostline {
namespace {

/// Those that the body may be touching.
Flags<Influence> influences_on(const Body& body, const Stage& stage) {
    return stage.surroundings.zones.on(box_of(body, stage.shape).grown(fixed_one), body.feet);
}

/// On the body's middle line. The spot has a width, so that neither side is favoured.
bool is_water_at(const Body& body, Length y, const Stage& stage, const Obstacles& obstacles) {
    const Box spot{body.feet.x - 1, y, 2, 1};
    const Zones& zones = stage.surroundings.zones;
    return zones.surely_has(Influence::water, spot, body.feet) ||
           (zones.on(spot, body.feet).has(Influence::water) &&
            obstacles.find(Collision::water, spot));
}

bool is_head_above_water(const Body& body, const Stage& stage, const Obstacles& obstacles) {
    return !is_water_at(body, box_of(body, stage.shape).y, stage, obstacles);
}

/// On its way out by a jump from the surface, which water must not stretch or repeat.
bool is_leaping_out(const Body& body, const Stage& stage, const Obstacles& obstacles) {
    return body.velocity.y < -stage.surroundings.stroke_speed &&
           is_head_above_water(body, stage, obstacles);
}

const Physics& physics_for(const Body& body, const Stage& stage, const Obstacles& obstacles) {
    const Surroundings& surroundings = stage.surroundings;
    if (body.in_water && !is_leaping_out(body, stage, obstacles)) {
        return is_head_above_water(body, stage, obstacles) ? surroundings.at_surface
                                                           : surroundings.under_water;
    }
    const bool is_on_ice = body.on_floor && influences_on(body, stage).has(Influence::ice) &&
                           ground_under(obstacles, box_of(body, stage.shape)).is_icy;
    return is_on_ice ? surroundings.on_ice : stage.physics;
}

/// The platform under the hero, if it is one that passes its speed on.
const Fixture* launching_platform(const Body& body, const Stage& stage,
                                  const Obstacles& obstacles) {
    if (!stage.surroundings.influences.has(Influence::launching_platform) || !body.on_floor) {
        return nullptr;
    }
    for (const std::uint32_t index : obstacles.platforms()) {
        const Fixture& platform = stage.platforms[index];
        if (platform.passes_speed && obstacles.is_there(platform) &&
            stands_on(box_of(body, stage.shape), obstacles.now(platform))) {
            return &platform;
        }
    }
    return nullptr;
}

/// In the tick that ended `ago` ticks ago.
Velocity velocity_of(const Fixture& platform, const Obstacles& obstacles, int ago) {
    const auto place = [&](int earlier) {
        return platform.box_at(std::max(obstacles.tick() - earlier, 0), obstacles.devices());
    };
    const Position travel = place(ago).origin() - place(ago + 1).origin();
    const auto limited = [](Length each) {
        return static_cast<Speed>(std::clamp<Length>(each, -fastest_launch, fastest_launch));
    };
    return {limited(travel.x), limited(travel.y)};
}

Velocity wind_on(const Body& body, const Stage& stage, const Obstacles& obstacles) {
    Velocity sum;
    for (const std::uint32_t index : stage.triggers.near(body.feet)) {
        const Fixture& wind = stage.triggers[index];
        if (wind.role == Role::wind && obstacles.is_there(wind) &&
            obstacles.now(wind).overlaps(box_of(body, stage.shape))) {
            sum += wind.push;
        }
    }
    return {std::clamp(sum.x, -fastest_wind, fastest_wind),
            std::clamp(sum.y, -fastest_wind, fastest_wind)};
}

/// Carrying a hero up would only slow its fall, so an updraught overcomes gravity instead.
void lift(Hero& hero, Speed speed, Speed gravity) {
    Body& body = hero.body;
    if (!is_dashing(hero) && hero.throw_ticks == 0) {
        body.velocity.y =
            std::min(body.velocity.y, std::max(body.velocity.y - 3 * gravity, speed - gravity));
        body.on_floor = false;
    }
}

/// A throw sideways or down goes straight on whatever is held, unless a dash or a jump ends it.
bool fly_on(Hero& hero, Input input, const Stage& stage, const Obstacles& obstacles) {
    const Input pressed = input.without(hero.held);
    Body& body = hero.body;
    if ((pressed.has(Button::dash) && hero.abilities.has(Ability::dash)) ||
        (pressed.has(Button::jump) && can_double_jump(hero))) {
        hero.throw_ticks = 0;
        return false;
    }
    const Velocity thrown = body.velocity;
    move(body, obstacles);
    if (--hero.throw_ticks == 0 || body.velocity != thrown) {
        const Speed run_speed = mobility_of(stage, {}).across;
        body.velocity.x = std::clamp(body.velocity.x, -run_speed, run_speed);
        hero.throw_ticks = 0;
    }
    return true;
}

/// Sinking a little way into a one-way floor is enough, as it holds only what is above it.
void drop_through(Hero& hero, Input input, const Obstacles& obstacles) {
    constexpr Length depth = to_length(2);
    Body& body = hero.body;
    if (hero.abilities.has(Ability::drop_through) && body.on_floor && input.has(Button::down) &&
        input.without(hero.held).has(Button::jump) &&
        obstacles.sweep_past_floors(box_of(body, obstacles.shape()), depth) == depth) {
        body.feet.y += depth;
        interrupt(hero, obstacles);
        // The press is used up, and slide shares its key with down.
        hero.held = hero.held | (input & Input{Button::jump, Button::slide});
    }
}

} // namespace

void drift(Hero& hero, const Stage& stage, const Obstacles& obstacles) {
    const Surroundings& surroundings = stage.surroundings;
    Body& body = hero.body;
    if (body.on_floor || body.in_water || body.is_climbing || body.wall != 0) {
        body.drift = 0;
    }
    Velocity push{body.drift, 0};
    if (body.on_floor && influences_on(body, stage).has(Influence::conveyor)) {
        push.x += ground_under(obstacles, box_of(body, stage.shape)).conveyed *
                  surroundings.conveyor_speed;
    }
    if (surroundings.influences.has(Influence::wind) && !body.is_climbing) {
        push += wind_on(body, stage, obstacles);
    }
    if (push.y < 0 && !flies(hero)) {
        lift(hero, std::exchange(push.y, 0), surroundings.gravity);
    }
    if (push != Velocity{}) {
        carry(body, obstacles, {push.x, push.y});
    }
}

void advance_among(Hero& hero, Input input, const Stage& stage, const Obstacles& obstacles,
                   Events* events) {
    Body& body = hero.body;
    if ((body.by_ladder && climb(hero, input, stage, obstacles, events)) ||
        (hero.throw_ticks > 0 && fly_on(hero, input, stage, obstacles))) {
        return;
    }
    drop_through(hero, input, obstacles);
    const Fixture* platform = launching_platform(body, stage, obstacles);
    advance(hero, physics_for(body, stage, obstacles), input, obstacles, events);
    if (platform == nullptr) {
        return;
    }
    const Velocity now = velocity_of(*platform, obstacles, 0);
    const Velocity earlier = velocity_of(*platform, obstacles, 1);
    body.drift = now.x;
    if (!body.on_floor || is_rising(hero)) {
        body.velocity.y += std::min({now.y, earlier.y, 0});
        body.on_floor = false;
    } else if (earlier.y < 0 && now.y - earlier.y > 2 * stage.surroundings.gravity) {
        // It has stopped rising sooner than gravity could stop its rider.
        throw_upwards(hero, -earlier.y, obstacles);
        body.drift = earlier.x;
    }
}

void sense_surroundings(Hero& hero, const Stage& stage, const Obstacles& obstacles) {
    Body& body = hero.body;
    const Flags<Influence> influences = influences_on(body, stage);
    body.in_water = influences.has(Influence::water) &&
                    is_water_at(body, box_of(body, stage.shape).centre().y, stage, obstacles);
    if (body.in_water && !is_leaping_out(body, stage, obstacles)) {
        give_footing(hero, stage.physics);
    }
    if (body.by_ladder || body.is_climbing || influences.has(Influence::ladder)) {
        sense_ladder(hero, obstacles);
    }
}

} // namespace ghostline
