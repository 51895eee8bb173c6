// How a crumbling block looks as it shakes, falls apart and comes back.
#pragma once

#include "model/project.h"

namespace ghostline {

struct SceneState;

class CrumblingView {
public:
    /// With no scene every block is whole.
    CrumblingView(const Project& project, const Area& area, const Layer& layer,
                  const SceneState* scene);

    /// Draws the quad of the terrain in that cell, if it is a block that has been set off.
    /// `place` is in the world.
    bool draw(DrawList& list, Point cell, int value, const Picture& picture, Rect source,
              const RectF& place, Color tint) const;

private:
    const SceneState* scene_;
    Id layer_;
    /// By cell value.
    std::array<bool, 256> crumbles_{};
    std::array<bool, 256> is_square_{};
    TerrainTuning timing_;
    RectF hero_;
};

} // namespace ghostline
