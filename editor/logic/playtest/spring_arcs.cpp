#include "playtest/spring_arcs.h"

namespace ghostline {
namespace {

/// With the hero's back against what the spring stands on.
Position thrown_from(const Box& box, Velocity velocity, const BodyShape& shape) {
    if (velocity.x != 0) {
        return {velocity.x > 0 ? box.x + shape.half_width : box.right() - shape.half_width,
                box.bottom()};
    }
    return {box.centre().x, velocity.y < 0 ? box.bottom() : box.y + shape.height};
}

} // namespace

Trace spring_arc(const Stage& stage, Id spring, int tick, Input steering) {
    constexpr int most_ticks = 4 * ticks_per_second;
    const Device* device = find_device(stage.devices, spring);
    const auto* launch = device != nullptr ? std::get_if<Launch>(&device->effect) : nullptr;
    Trace trace;
    if (launch == nullptr) {
        return trace;
    }
    State state = start_state(
        stage,
        rounded(to_pixels(thrown_from(device->box_at(tick), launch->velocity, stage.shape))));
    // On its first tick the hero would set the spring off again.
    state.tick = std::max(tick, 1);
    set_off(*device, device_tick(state, stage, nullptr));
    record(trace, state, stage);
    for (bool is_over = false; !is_over && trace.ticks() < most_ticks;) {
        Events events;
        step(state, steering, stage, &events);
        record(trace, state, stage, events);
        const bool is_flying =
            state.hero.throw_ticks > 0 || (!state.hero.body.on_floor && !flies(state.hero));
        is_over = !is_flying || state.hero.fate != Fate::running ||
                  std::ranges::any_of(events, [](const Event& event) {
                      return event.kind == EventKind::spring || event.kind == EventKind::teleport;
                  });
    }
    return trace;
}

} // namespace ghostline
