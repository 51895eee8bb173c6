// A level's bodies, areas and sprites, as the objects of a draft.
#pragma once

#include "tscn/level_context.h"
#include "tscn/motion.h"

namespace ghostline::tscn {

/// A custom entity of the type with that name, which is defined if it is new.
DraftObject object_at(GameContext& game, const std::string& type, const RectF& box);

/// Counts it for the subject of that name.
void add_object(Draft& draft, const std::string& subject, const Guess& guess, DraftObject object,
                DraftArea& area);

struct Level {
    const Node& root;
    /// May be null.
    const Node* player = nullptr;
    Motions motions;
    /// The sprites that are drawn behind its tiles.
    std::set<const Node*> backdrop;
};

/// Around the shapes of such nodes, wherever they travel. Empty if there are none.
std::optional<RectF> extent_of(GameContext& game, const Level& level,
                               bool (Node::*is_meant)() const);

/// `bounds` are where an endless boundary is cut off.
void read_bodies(GameContext& game, const Level& level, Rect bounds, DraftArea& area);

} // namespace ghostline::tscn
