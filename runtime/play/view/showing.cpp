#include "view/showing.h"

#include "geometry/motion.h"

namespace ghostline {

RectF bounds_at(const Entity& entity, int tick) {
    const RectF resting = to_real(bounds_of(entity));
    const Path* path = path_of(entity);
    return path != nullptr ? resting.moved(to_pixels(path_offset(*path, tick))) : resting;
}

RectF bounds_in(const Entity& entity, const Showing& showing) {
    if (showing.previews_paths || !is_reactive(entity)) {
        return bounds_at(entity, showing.tick);
    }
    const Position offset =
        reactive_offset(*path_of(entity), showing.devices.set_off_at(entity.id), showing.tick);
    return to_real(bounds_of(entity)).moved(to_pixels(offset));
}

Showing showing_of(const Trace& trace, int tick) {
    Showing showing{.tick = tick, .previews_paths = false};
    Id lit;
    for (const auto& [at, event] : trace.marks) {
        if (at > tick) {
            break;
        }
        if (event.kind == EventKind::checkpoint) {
            showing.devices.reset(std::exchange(lit, event.entity));
        }
        if (event.kind == EventKind::coin) {
            showing.used.push_back(event.entity);
        } else if (event.entity) {
            showing.devices.set({event.entity, at});
        }
    }
    std::ranges::sort(showing.used);
    return showing;
}

Showing showing_of(const Stage& stage, const State& state) {
    return {.tick = state.tick,
            .used = coins_taken(state.world, stage),
            .previews_paths = false,
            .shows_foes = false,
            .devices = state.world.devices};
}

} // namespace ghostline
