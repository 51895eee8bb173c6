// The moment at which an area is drawn.
#pragma once

#include "replay/trace.h"

namespace ghostline {

/// When, and in what state, entities are drawn.
struct SceneState {
    int tick = 0;
    /// The coins that are gone and the exit that has closed, sorted.
    std::vector<Id> used;
    /// Only the editor shows a spawn, as the hero standing there, shapes, and scenery with no art.
    bool shows_markers = true;
    /// Of the types of custom entities that have no art.
    bool shows_names = true;
    /// Platforms that wait for a rider follow their paths as others do.
    bool previews_paths = true;
    /// Enemies and turrets where they were placed. In play `draw_fight` draws them instead.
    bool shows_enemies = true;
    DeviceStates devices;
    /// A crumbling block that is due back stays faint while the hero is in it.
    std::optional<Vec2> hero_feet;

    /// What moves is drawn this far on towards the next tick.
    double share_of_tick = 0;

    /// `draw_entities` takes it from the area.
    Moveset moveset = Moveset::dash_slide;

    /// The ticks since the entity's device was last set off.
    std::optional<int> set_off_for(Id entity) const {
        const std::optional<int> set_off_at = devices.set_off_at(entity);
        return set_off_at ? std::optional(tick - *set_off_at) : std::nullopt;
    }
};

/// The area as a run had left it at a tick.
SceneState scene_of(const Trace& trace, int tick);

/// The area as it is in a state, without its enemies and turrets.
SceneState scene_of(const Stage& stage, const State& state);

/// The entity's box, moved along its path.
RectF bounds_at(const Entity& entity, int tick);
RectF bounds_in(const Entity& entity, const SceneState& scene);
/// The same, with a custom entity moving as what it acts as.
RectF bounds_in(const Project& project, const Entity& entity, const SceneState& scene);

} // namespace ghostline
