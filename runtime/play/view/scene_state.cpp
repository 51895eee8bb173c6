#include "view/scene_state.h"

#include "devices/kinds.h"
#include "view/between_ticks.h"

namespace ghostline {

RectF bounds_at(const Entity& entity, int tick) {
    const RectF resting = to_real(bounds_of(entity));
    const Path* path = path_of(entity);
    return path != nullptr ? resting.moved(to_pixels(path_offset(*path, tick))) : resting;
}

RectF bounds_in(const Entity& entity, const SceneState& scene) {
    const Response response = response_of(entity);
    const auto bounds_on = [&](int tick) {
        if (scene.previews_paths || !waits_to_move(response)) {
            return bounds_at(entity, tick);
        }
        const Position offset =
            offset_on_path(*path_of(entity), response, scene.devices.find(entity.id), tick);
        return to_real(bounds_of(entity)).moved(to_pixels(offset));
    };
    const RectF now = bounds_on(scene.tick);
    if (scene.share_of_tick == 0) {
        return now;
    }
    return now.moved(
        between(now.origin(), bounds_on(scene.tick + 1).origin(), scene.share_of_tick) -
        now.origin());
}

RectF bounds_in(const Project& project, const Entity& entity, const SceneState& scene) {
    const std::optional<Entity> actor = acted_by(project, entity);
    if (!actor) {
        return bounds_in(entity, scene);
    }
    const Vec2 moved = bounds_in(*actor, scene).origin() - to_real(bounds_of(*actor).origin());
    return to_real(bounds_of(entity)).moved(moved);
}

SceneState scene_of(const Trace& trace, int tick) {
    SceneState scene{.tick = tick, .previews_paths = false};
    if (!trace.samples.empty()) {
        scene.hero_feet = trace.at(tick).feet;
    }
    Id lit;
    for (const auto& [at, event] : trace.marks) {
        if (at > tick) {
            break;
        }
        if (event.kind == EventKind::checkpoint) {
            scene.devices.reset(std::exchange(lit, event.entity));
        }
        if (event.kind == EventKind::coin) {
            scene.used.push_back(event.entity);
        } else if (event.device) {
            scene.devices.set(*event.device);
        }
    }
    std::ranges::sort(scene.used);
    return scene;
}

SceneState scene_of(const Stage& stage, const State& state) {
    return {.tick = state.tick,
            .used = coins_taken(state.world, stage),
            .previews_paths = false,
            .shows_enemies = false,
            .devices = state.world.devices,
            .hero_feet = to_pixels(state.hero.body.feet)};
}

} // namespace ghostline
