#include "replay/trace.h"

#include <fmt/core.h>

namespace ghostline {

void record(Trace& trace, const State& state, const Stage& stage, const Events& events) {
    trace.samples.push_back(
        {to_pixels(state.hero.body.feet), appearance_of(state.hero, stage.physics)});
    trace.fate = state.hero.fate;
    for (const Event& event : events) {
        trace.marks.push_back({trace.ticks(), event});
    }
}

Trace replay(const Stage& stage, Point feet, std::span<const Input> inputs) {
    State state = start_state(stage, feet);
    Trace trace;
    trace.samples.reserve(inputs.size() + 1);
    record(trace, state, stage);
    Events events;
    for (const Input input : inputs) {
        events.clear();
        step(state, input, stage, &events);
        record(trace, state, stage, events);
        if (state.hero.fate != Fate::running) {
            break;
        }
    }
    return trace;
}

Trace replay(const Stage& stage, Point feet, const Route& route) {
    return stage.upgrades.covers(route.carried) && stage.head_start == route.head_start
               ? replay(stage, feet, route.inputs.unpacked())
               : replay(stage_for_route(route, stage), feet, route.inputs.unpacked());
}

std::optional<int> first_difference(const Trace& a, const Trace& b) {
    const auto [in_a, in_b] =
        std::ranges::mismatch(a.samples, b.samples, {}, &Sample::feet, &Sample::feet);
    if (in_a == a.samples.end() || in_b == b.samples.end()) {
        return std::nullopt;
    }
    return static_cast<int>(in_a - a.samples.begin());
}

std::string trace_csv_row(const State& state, int steps) {
    const Body& body = state.hero.body;
    return fmt::format(
        "{},{:.2f},{:.2f},{:.2f},{:.2f},{},{:d}\n", state.tick, to_pixels(body.feet.x),
        to_pixels(body.feet.y), steps * to_pixels_per_second(body.velocity.x),
        steps * to_pixels_per_second(body.velocity.y), mode_name(state.hero), body.on_floor);
}

} // namespace ghostline
