// The collision shapes of Godot's bodies and areas.
#pragma once

#include "import/draft.h"
#include "tscn/scene_tree.h"

namespace ghostline::tscn {

struct Collider {
    /// In the level's pixels.
    DraftShape outline;
    /// That of the resource, such as `CircleShape2D`.
    std::string type;
    bool is_one_way = false;
    double one_way_margin = 1;

    /// It has no end, and its outline is a point on its edge and one further in.
    bool is_boundary() const { return type == "WorldBoundaryShape2D"; }
};

/// Those of its children that are switched on.
std::vector<Collider> colliders_of(GameFolder& game, const Node& owner);

/// The part of the box that is behind a boundary. It has no points if there is none.
DraftShape behind(const Collider& boundary, const RectF& box);

} // namespace ghostline::tscn
