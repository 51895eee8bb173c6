#include "stepping/jump_guide.h"

#include "stepping/footing.h"

namespace ghostline {
namespace {

/// From a running start to the landing, whether or not the jump comes off.
template <class Moves>
Trace perform_jump(const Stage& stage, Point feet, int direction, const GuideJump<Moves>& jump,
                   int most_ticks) {
    State state = start_state(stage, feet);
    Hero& hero = state.hero;
    auto& moves = std::get<Moves>(hero.moves);
    hero.facing = static_cast<std::int8_t>(direction);
    hero.body.velocity.x = direction * mobility_of(stage, {}).across;
    if (jump.wind_up != nullptr) {
        jump.wind_up(moves, hero);
    }
    Trace trace;
    record(trace, state, stage);
    for (bool has_ended = false; !has_ended && state.tick < most_ticks;) {
        const Hero before = hero;
        Events events;
        step(state, jump.script(moves, {hero, state.tick, towards(direction)}), stage, &events);
        record(trace, state, stage, events);
        has_ended = hero.fate != Fate::running || has_landed(before, hero);
    }
    return trace;
}

} // namespace

std::array<Trace, 2> perform_plain_jumps(const Stage& stage, Point feet, int most_ticks) {
    const auto perform = [&](const auto& moves) {
        const auto [lowest, highest] = plain_jumps(moves);
        return std::array{perform_jump(stage, feet, 1, lowest, most_ticks),
                          perform_jump(stage, feet, 1, highest, most_ticks)};
    };
    return std::visit(perform, state_at_rest(stage.moveset));
}

std::vector<GuideArc> jump_guide(const Stage& stage, Point feet, int direction) {
    constexpr int longest_arc = 4 * ticks_per_second;
    std::vector<GuideArc> arcs;
    const auto add_arcs = [&](const auto& moves) {
        for (const auto& jump : guide_jumps(moves)) {
            if (!starting_powers(stage).covers({jump.needs})) {
                continue;
            }
            Trace trace = perform_jump(stage, feet, direction, jump, longest_arc);
            const auto happens = [&](EventKind kind) { return trace.first(kind) != nullptr; };
            if (std::ranges::all_of(jump.proof, happens)) {
                arcs.push_back({jump.name, std::move(trace)});
            }
        }
    };
    if (!is_in_wall(stage, feet)) {
        std::visit(add_arcs, state_at_rest(stage.moveset));
    }
    return arcs;
}

Point floor_near(const Stage& stage, Point pointer) {
    const int height = whole_pixels(stage.shape.height);
    const auto can_stand = [&](Point feet) {
        const Body body{to_position(feet)};
        const Obstacles obstacles(stage, body.feet, 0);
        const BodyBox box = box_of(body, stage.shape);
        // The floor of a slope need not lie on a whole pixel.
        return obstacles.sweep_y(box, fixed_one) < fixed_one && !obstacles.overlaps_solid(box);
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
