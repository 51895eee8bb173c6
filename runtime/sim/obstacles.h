// The terrain and platforms around a hero during one tick, and how far a box can move among them.
#pragma once

#include "stage/stage.h"

namespace ghostline {

class Obstacles {
public:
    /// Platforms are where they are at `tick`. It keeps a reference to `starts`.
    Obstacles(const Stage& stage, Position feet, int tick, const PathStarts& starts = no_starts)
        : stage_(stage), platforms_(stage.platforms.near(feet)), starts_(starts), tick_(tick) {}

    const Stage& stage() const { return stage_; }
    const BodyShape& shape() const { return stage_.physics.shape; }
    std::span<const std::uint32_t> platforms() const { return platforms_; }
    Box now(const Fixture& platform) const { return platform.box_at(tick_, starts_); }
    Box before(const Fixture& platform) const { return platform.box_at(tick_ - 1, starts_); }

    /// How much of `distance` the box covers before it touches something. Nothing is skipped at
    /// any speed. What the box already overlaps does not hold it, so it can always get out.
    Length sweep_x(const Box& box, Length distance) const;
    Length sweep_y(const Box& box, Length distance) const;

    bool overlaps_solid(const Box& box) const;

private:
    static inline const PathStarts no_starts;

    const Stage& stage_;
    std::span<const std::uint32_t> platforms_;
    const PathStarts& starts_;
    int tick_;
};

} // namespace ghostline
