#include "search/jump_guide.h"

#include "search/footing.h"
#include "search/jump_scripts.h"
#include "search/repertoire.h"

namespace ghostline {

Trace perform_jump(const Stage& stage, Point feet, int direction, GuideJump jump, int most_ticks) {
    State state = start_state(stage, feet);
    state.hero.facing = static_cast<std::int8_t>(direction);
    state.hero.body.velocity.x = direction * mobility_of(stage.physics, {}).across;
    wind_up(state.hero, jump);
    Trace trace;
    record(trace, state, stage);
    for (bool has_ended = false; !has_ended && state.tick < most_ticks;) {
        const Hero before = state.hero;
        Events events;
        step(state, scripted_input(state, jump, direction), stage, &events);
        record(trace, state, stage, events);
        has_ended = state.hero.fate != Fate::running || has_landed(before, state.hero);
    }
    return trace;
}

std::vector<GuideArc> jump_guide(const Stage& stage, Point feet, int direction) {
    constexpr int longest_arc = 4 * ticks_per_second;
    const Abilities abilities = starting_powers(stage).abilities;
    std::vector<GuideArc> arcs;
    if (!abilities.has(Ability::jump) || is_in_wall(stage, feet)) {
        return arcs;
    }
    for (const GuideJump jump : guide_jumps_of(stage.physics.moveset)) {
        if (jump == GuideJump::running_jump && !abilities.has(Ability::run)) {
            continue;
        }
        Trace trace = perform_jump(stage, feet, direction, jump, longest_arc);
        if (is_jump_made(trace, jump)) {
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
