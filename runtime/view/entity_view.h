// Draws entities and the hero. The editor and the game both use it, so they look alike.
#pragma once

#include "replay/trace.h"
#include "view/painter.h"

namespace ghostline {

/// The height of a label's em in world pixels, and its colours.
constexpr double label_size = 7.5;
constexpr Color label_ink = rgb(0xe6eef5);
constexpr Color label_plate = rgb(0x090816).faded(0.6);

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
};

/// The area as a run had left it at a tick.
Showing showing_of(const Trace& trace, int tick);

/// The order of drawing: scenery, then what is stood on, then what must never be hidden.
int depth_of(const Entity& entity);

void draw_entities(DrawList& list, Painter& painter, const Project& project, const Area& area,
                   const Showing& showing);

void draw_entity(DrawList& list, Painter& painter, const Project& project, const Entity& entity,
                 const Showing& showing, Color tint = white);

/// The entity's box, moved along its path.
RectF bounds_at(const Entity& entity, int tick);
RectF bounds_in(const Entity& entity, const Showing& showing);

/// `tick` picks the frame. The death pose plays once from tick 0; the others loop.
void draw_hero(DrawList& list, const Project& project, Vec2 feet, Appearance appearance, int tick,
               Color tint = white);

/// The same as a shape of one colour.
void draw_silhouette(DrawList& list, Painter& painter, const Project& project, Vec2 feet,
                     Appearance appearance, int tick, Color color);

} // namespace ghostline
