#include "search/jump_guide.h"

#include "search/footing.h"
#include "search/repertoire.h"

namespace ghostline {
namespace {

constexpr int longest_arc = 4 * ticks_per_second;

/// The event without which a run is not the jump that it set out to be.
EventKind hallmark_of(GuideJump jump) {
    constexpr std::array hallmarks{EventKind::jump, EventKind::dash, EventKind::dash_slide_jump,
                                   EventKind::perfect_jump};
    return hallmarks[static_cast<std::size_t>(jump)];
}

bool shows(const Trace& trace, EventKind kind) {
    return std::ranges::any_of(trace.marks,
                               [&](const Mark& mark) { return mark.event.kind == kind; });
}

/// What to hold next, besides the direction.
Input buttons_for(GuideJump jump, const State& state) {
    const Body& body = state.hero.body;
    if (jump == GuideJump::jump || jump == GuideJump::dash_jump) {
        const bool dashes = jump == GuideJump::dash_jump && state.tick > 0 && body.velocity.y >= 0;
        return dashes ? Input{Button::dash} : Input{Button::jump};
    }
    if (state.tick == 0) {
        return {Button::dash};
    }
    const bool is_time = jump == GuideJump::perfect_jump ? !body.on_floor : state.tick > 1;
    const bool jumps = is_time || state.hero.held.has(Button::jump);
    return jumps ? Input{Button::slide, Button::jump} : Input{Button::slide};
}

Trace perform(const Stage& stage, Point feet, int direction, GuideJump jump) {
    State state = start_state(stage, feet);
    state.hero.facing = static_cast<std::int8_t>(direction);
    state.hero.body.velocity.x = direction * stage.physics.dash_slide.run_speed;
    Trace trace;
    record(trace, state, stage);
    for (bool has_ended = false; !has_ended && state.tick < longest_arc;) {
        const Hero before = state.hero;
        Events events;
        step(state, towards(direction) | buttons_for(jump, state), stage, &events);
        record(trace, state, stage, events);
        has_ended = state.hero.fate != Fate::running || has_landed(before, state.hero);
    }
    return trace;
}

} // namespace

std::vector<GuideArc> jump_guide(const Stage& stage, Point feet, int direction) {
    std::vector<GuideArc> arcs;
    if (!stage.abilities.has(Ability::jump) || is_in_wall(stage, feet)) {
        return arcs;
    }
    for (const GuideJump jump : values_of<GuideJump>()) {
        Trace trace = perform(stage, feet, direction, jump);
        const bool has_dashed = jump == GuideJump::jump || shows(trace, EventKind::dash);
        if (has_dashed && shows(trace, hallmark_of(jump))) {
            arcs.push_back({jump, std::move(trace)});
        }
    }
    return arcs;
}

Point floor_near(const Stage& stage, Point pointer) {
    const int height = whole_pixels(stage.physics.shape.height);
    const auto can_stand = [&](Point feet) {
        const Body body{to_position(feet)};
        return is_supported(body, Obstacles(stage, body.feet, 0)) && !is_in_wall(stage, feet);
    };
    for (int distance = 0; distance <= 4 * height; ++distance) {
        if (can_stand(pointer + Point{0, distance})) {
            return pointer + Point{0, distance};
        }
        if (distance < height && can_stand(pointer - Point{0, distance})) {
            return pointer - Point{0, distance};
        }
    }
    return pointer;
}

} // namespace ghostline
