// What happens between a press and its release.
#pragma once

#include "document/workspace.h"
#include "tools/pointer.h"

namespace ghostline {

class Gesture {
public:
    virtual ~Gesture() = default;

    /// Called for the press, and for every move after it.
    virtual void drag(Workspace& workspace, const Pointer& pointer) = 0;
    virtual void release(Workspace& workspace) { workspace.finish(); }

    /// A rectangle to show while it lasts, in area pixels.
    virtual std::optional<RectF> band() const { return std::nullopt; }
    /// Of a wire that is being dragged out of the selected entity.
    virtual std::optional<Vec2> loose_end() const { return std::nullopt; }
};

} // namespace ghostline
