#include "body/sliding.h"

#include "body/probe.h"
#include "geometry/bearing.h"

namespace ghostline {
namespace {

/// Rounding leaves this much of a motion that is over.
bool is_spent(Position motion) {
    return std::abs(motion.x) <= 2 && std::abs(motion.y) <= 2;
}

/// One move of a body, from its first sweep to the speed that it is left with.
class Slide {
public:
    Slide(const Neighbourhood& near, const Sliding& sliding, const Body& body, Position centre,
          Position motion, Length step_height)
        : near_(near), sliding_(sliding), start_(centre), across_(motion.x),
          snap_length_(std::max(sliding.snap_length + step_height, sliding.safe_margin)),
          stays_down_(body.on_floor && body.velocity.y >= 0), was_on_floor_(body.on_floor),
          is_rising_(body.velocity.y < 0), centre_(centre), motion_(motion),
          velocity_(widened(body.velocity)) {}

    void run() {
        constexpr int most_sweeps = 4;
        for (int sweeps = 0; sweeps < most_sweeps; ++sweeps) {
            const Probe found = probe(near_, sliding_, centre_, motion_,
                                      sweeps == 0 ? SideDrift::undone : SideDrift::allowed);
            centre_ += found.travel;
            if (found.normal) {
                meet(found, *found.normal, sweeps);
            } else if (sweeps > 0 || !start_again_downhill()) {
                break;
            }
            if (is_spent(motion_)) {
                break;
            }
        }
        snap(false);
        lose_speed();
    }

    /// Where a wall stopped a walk, it may be only a step.
    void take_step(const BodyShape& shape, Speed speed) {
        const Length left = start_.x + across_ - centre_.x;
        if (!stays_down_ || wall_ == 0 || wall_ != sign(left)) {
            return;
        }
        if (const Position step = step_up(near_, shape, centre_, left); step != Position{}) {
            centre_ += step;
            velocity_ = {speed, 0};
            on_floor_ = true;
            wall_ = 0;
        }
    }

    void finish(Body& body) {
        leave_solids();
        if (on_floor_ && !is_rising_) {
            sit_on_platform();
        }
        body.feet += centre_ - start_;
        body.velocity = {static_cast<Speed>(velocity_.x), static_cast<Speed>(velocity_.y)};
        body.on_floor = on_floor_;
        body.wall = static_cast<std::int8_t>(wall_);
    }

private:
    void note(Normal normal) {
        first_normal_ = first_normal_.value_or(normal);
        on_floor_ = on_floor_ || is_floor(normal, sliding_);
        on_ceiling_ = on_ceiling_ || is_ceiling(normal, sliding_);
        wall_ = wall_side(normal, sliding_) != 0 ? wall_side(normal, sliding_) : wall_;
    }

    /// Decides what is left to do after a contact.
    void meet(const Probe& found, Normal normal, int sweeps) {
        note(normal);
        const bool falls_straight = velocity_.y > 100 * std::abs(velocity_.x);
        if (on_floor_ && falls_straight) {
            halt(found.travel);
        } else if (is_spent(found.remainder)) {
            motion_ = {};
        } else if (wall_ != 0 && sign(across_) * normal.x <= 0) {
            meet_wall(found, normal);
        } else if (sweeps == 1 && keeps_speed_uphill(normal)) {
            const Length left =
                std::abs(across_) - std::abs(found.travel.x) - std::abs(last_travel_.x);
            motion_ = times(direction_along(along_surface(found.remainder, normal)), left);
        } else if (sweeps > 0 || !on_floor_) {
            glance_off(found.remainder, normal);
        } else {
            // The first sweep never slides along a floor, which keeps a walk steady.
            motion_ = found.remainder;
        }
        last_travel_ = found.travel;
    }

    /// A move that stays within the margin is only jitter, and is taken back.
    void halt(Position travel) {
        if (is_within(travel, sliding_.safe_margin + 1)) {
            centre_ = centre_ - travel;
        }
        velocity_ = {};
        motion_ = {};
    }

    /// Pressing on a steep face never lifts a body up it.
    void meet_wall(const Probe& found, Normal normal) {
        if (on_floor_) {
            motion_ = found.remainder;
        } else if (stays_down_) {
            halt(found.travel);
            snap(true);
        } else {
            motion_ = along_surface({0, found.remainder.y}, normal);
        }
    }

    void glance_off(Position remainder, Normal normal) {
        const Position onward = along_surface(remainder, normal);
        motion_ = onward.x * velocity_.x + onward.y * velocity_.y > 0 ? onward : Position{};
        if (on_ceiling_) {
            velocity_ = is_rising_ ? along_surface(velocity_, normal) : Position{0, velocity_.y};
        }
    }

    bool keeps_speed_uphill(Normal normal) const {
        return sliding_.has_constant_speed != 0 && was_on_floor_ && on_floor_ && wall_ == 0 &&
               !on_ceiling_ && !has_started_again_ && dot(normal, motion_) < 0;
    }

    /// A walk downhill meets nothing. At constant speed it is made again, along the floor.
    bool start_again_downhill() {
        if (sliding_.has_constant_speed == 0 || !stays_down_) {
            return false;
        }
        const std::optional<Normal> below = look_down().normal;
        if (!below || !is_floor(*below, sliding_)) {
            return false;
        }
        const Normal floor = floor_at_start();
        motion_ = times(direction_along(along_surface(motion_, floor)), std::abs(across_));
        centre_ = start_;
        has_started_again_ = true;
        return true;
    }

    Normal floor_at_start() const {
        BestContact nearest(motion_);
        for (const TerrainPiece& piece : near_.pieces()) {
            const Gap gap = gap_between(near_.outline(), start_, piece);
            if (std::abs(gap.distance) <= touching_distance && is_floor(gap.normal, sliding_)) {
                nearest.offer(-gap.distance, gap.normal);
            }
        }
        return nearest.normal().value_or(Normal{0, -normal_one});
    }

    /// A long probe ends deep enough to take the last sliver of a floor for a wall, which would
    /// drop a body at a joint. An exact sweep then has the last word.
    Probe look_down() const {
        const Position down{0, snap_length_};
        const Probe found = probe(near_, sliding_, centre_, down, SideDrift::allowed);
        if (!found.normal || is_floor(*found.normal, sliding_)) {
            return found;
        }
        const Sweep exact = near_.sweep(centre_, down);
        return exact.normal && is_floor(*exact.normal, sliding_)
                   ? Probe{exact.travel, {}, exact.normal}
                   : found;
    }

    /// Pulls a body that has walked off its floor down on to it again.
    void snap(bool counts_walls) {
        if (on_floor_ || !stays_down_) {
            return;
        }
        const Probe found = look_down();
        on_floor_ = found.normal && (counts_walls ? !is_ceiling(*found.normal, sliding_)
                                                  : is_floor(*found.normal, sliding_));
        if (on_floor_ && !is_within(found.travel, sliding_.safe_margin)) {
            centre_.y += found.travel.y;
        }
    }

    void lose_speed() {
        if (wall_ != 0 && !on_floor_ && !on_ceiling_ && first_normal_ &&
            sign(across_) * first_normal_->x < 0) {
            const Length kept = along_surface(velocity_, *first_normal_).x;
            velocity_.x = sign(across_) * kept < 0 ? 0 : kept;
        }
        if (on_floor_ && !is_rising_) {
            velocity_.y = 0;
        }
    }

    /// Undoing a stray can leave a body up to its margin into a solid, which the engine puts up
    /// with. Here other code relies on its being outside.
    void leave_solids() {
        constexpr int most_pushes = 8;
        for (int pushed = 0; pushed < most_pushes; ++pushed) {
            Pushes pushes;
            bool is_inside = false;
            for (const TerrainPiece& piece : near_.pieces()) {
                const Gap gap = gap_between(near_.outline(), centre_, piece);
                if (!piece.is_one_way && gap.distance < 0 && gap.distance >= -deepest_hold) {
                    const bool is_square = gap.normal.x == 0 || gap.normal.y == 0;
                    pushes.add(times(gap.normal, (is_square ? 0 : 4) - gap.distance));
                    is_inside = true;
                }
            }
            if (!is_inside) {
                return;
            }
            centre_ += pushes.sum();
        }
        if (near_.depth_in_solid(centre_) > near_.depth_in_solid(start_)) {
            centre_ = start_;
        }
    }

    /// A rider sits right on a platform that moves, where others look for it.
    void sit_on_platform() {
        if (std::ranges::none_of(near_.pieces(), &TerrainPiece::moves)) {
            return;
        }
        const Sweep down = near_.sweep(centre_, {0, touching_distance});
        if (down.normal == Normal{0, -normal_one}) {
            centre_ += down.travel;
        }
    }

    const Neighbourhood& near_;
    const Sliding& sliding_;
    Position start_;
    /// The whole of its motion that way.
    Length across_;
    Length snap_length_;
    /// It was on a floor, and is not leaving it upwards.
    bool stays_down_;
    bool was_on_floor_;
    bool is_rising_;

    Position centre_;
    /// What the next sweep is to cover.
    Position motion_;
    Position velocity_;
    Position last_travel_;
    std::optional<Normal> first_normal_;
    bool has_started_again_ = false;
    bool on_floor_ = false;
    bool on_ceiling_ = false;
    int wall_ = 0;
};

} // namespace

void slide(Body& body, const Obstacles& obstacles, const Sliding& sliding, int steps) {
    const BodyShape& shape = obstacles.shape();
    const BodyBox box = box_of(body, shape);
    const Position motion = widened(body.velocity) / steps;
    const Length step_reach = shape.step_height > 0 ? shape.step_height + sliding.radius : 0;
    const Length reach = std::abs(motion.x) + std::abs(motion.y) +
                         std::max(sliding.one_way_margin, deepest_hold) +
                         (body.on_floor ? sliding.snap_length + step_reach : 0);
    const Neighbourhood near(obstacles, box, reach);
    if (near.pieces().empty()) {
        body.feet += motion;
        body.on_floor = false;
        body.wall = 0;
        return;
    }
    Slide move(near, sliding, body, box.centre(), motion, shape.step_height);
    move.run();
    if (shape.step_height > 0) {
        move.take_step(shape, body.velocity.x);
    }
    move.finish(body);
    if (body.feet.y <= obstacles.field().borders.highest_hold) {
        body.wall = 0;
    }
}

} // namespace ghostline
