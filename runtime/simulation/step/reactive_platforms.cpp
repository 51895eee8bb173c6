#include "step/reactive_platforms.h"

namespace ghostline {

void start_platforms_underfoot(State& state, const Obstacles& obstacles, Events* events) {
    const Box body = box_of(state.hero.body, obstacles.shape());
    PathStarts& starts = state.world.starts;
    for (const std::uint32_t index : obstacles.platforms()) {
        const Fixture& platform = obstacles.field().platforms[index];
        if (!platform.is_reactive ||
            is_under_way(platform.path, started_at(starts, platform.entity), state.tick) ||
            !stands_on(body, obstacles.now(platform))) {
            continue;
        }
        note_start(starts, {platform.entity, state.tick});
        if (events != nullptr) {
            events->push_back({.kind = EventKind::platform,
                               .at = state.hero.body.feet,
                               .entity = platform.entity});
        }
    }
}

} // namespace ghostline
