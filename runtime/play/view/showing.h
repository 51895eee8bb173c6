// The moment at which an area is drawn.
#pragma once

#include "replay/trace.h"

#include <map>

namespace ghostline {

/// When, and in what state, entities are drawn.
struct Showing {
    int tick = 0;
    /// The coins and upgrades that are gone, the checkpoint that is lit and the exit that has
    /// closed, sorted.
    std::vector<Id> used;
    /// Only the editor shows a spawn, as the hero standing there, and custom entities with no art.
    bool shows_markers = true;
    /// Of those custom entities' types.
    bool shows_names = true;
    /// When reactive platforms were stepped on. Without it they follow their paths as others do,
    /// which previews them.
    std::optional<PathStarts> starts;
    /// Enemies and turrets where they were placed. In play `draw_fight` draws them instead.
    bool shows_foes = true;
    /// When switches were tripped, blocks broken, pickups taken and locks opened.
    std::map<Id, int> spent_at;

    /// `draw_entities` takes it from the area.
    Moveset moveset = Moveset::dash_slide;

    /// The ticks since the entity was spent.
    std::optional<int> spent_for(Id entity) const {
        const auto found = spent_at.find(entity);
        return found != spent_at.end() ? std::optional(tick - found->second) : std::nullopt;
    }
};

/// The area as a run had left it at a tick.
Showing showing_of(const Trace& trace, int tick);

/// The area as it is in a state, without its enemies and turrets.
Showing showing_of(const Stage& stage, const State& state);

/// The entity's box, moved along its path.
RectF bounds_at(const Entity& entity, int tick);
RectF bounds_in(const Entity& entity, const Showing& showing);

} // namespace ghostline
