#include "view/showing.h"

#include "geometry/motion.h"

namespace ghostline {
namespace {

bool spends(EventKind kind) {
    return kind == EventKind::pickup || kind == EventKind::switch_tripped ||
           kind == EventKind::block_broken || kind == EventKind::unlocked;
}

} // namespace

RectF bounds_at(const Entity& entity, int tick) {
    const RectF resting = to_real(bounds_of(entity));
    const Path* path = path_of(entity);
    return path != nullptr ? resting.moved(to_pixels(path_offset(*path, tick))) : resting;
}

RectF bounds_in(const Entity& entity, const Showing& showing) {
    if (!showing.starts || !is_reactive(entity)) {
        return bounds_at(entity, showing.tick);
    }
    const Position offset =
        reactive_offset(*path_of(entity), started_at(*showing.starts, entity.id), showing.tick);
    return to_real(bounds_of(entity)).moved(to_pixels(offset));
}

Showing showing_of(const Trace& trace, int tick) {
    Showing showing{.tick = tick, .starts = PathStarts{}};
    Id checkpoint;
    for (const auto& [at, event] : trace.marks) {
        if (at > tick) {
            break;
        }
        if (event.kind == EventKind::platform) {
            note_start(*showing.starts, {event.entity, at});
        } else if (event.kind == EventKind::checkpoint) {
            checkpoint = event.entity;
        } else if (spends(event.kind)) {
            showing.spent_at.emplace(event.entity, at);
        } else if (event.entity) {
            showing.used.push_back(event.entity);
        }
    }
    if (checkpoint) {
        showing.used.push_back(checkpoint);
    }
    std::ranges::sort(showing.used);
    return showing;
}

Showing showing_of(const Stage& stage, const State& state) {
    const World& world = state.world;
    Showing showing{.tick = state.tick,
                    .used = world.haul.pickups,
                    .starts = world.starts,
                    .shows_foes = false};
    for (std::uint32_t index = 0; index < world.taken_at.size(); ++index) {
        if (world.taken_at[index] != 0 || world.checkpoint == index) {
            showing.used.push_back(stage.triggers[index].entity);
        }
    }
    std::ranges::sort(showing.used);
    for (std::size_t prop = 0; prop < state.fight.used_at.size(); ++prop) {
        if (state.fight.used_at[prop] != 0) {
            showing.spent_at.emplace(stage.arena.props[prop].entity, state.fight.used_at[prop]);
        }
    }
    return showing;
}

} // namespace ghostline
