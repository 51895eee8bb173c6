// The pieces of terrain within reach of a body that slides, gathered once for all of its sweeps.
//
// No answer depends on the order of the pieces, as a mirrored level lists them in another.
#pragma once

#include "body/contacts.h"

#include <memory_resource>

namespace ghostline {

/// A solid that a body is further into than this does not hold it, so it can always get out.
constexpr Length deepest_hold = fixed_one;

struct Sweep {
    Position travel;
    /// Of what stopped it, if anything did.
    std::optional<Normal> normal;
};

/// Adds up pushes out of several pieces. Those that go the same way do not add: the largest counts.
class Pushes {
public:
    void add(Position push) {
        most_ = {std::max(most_.x, push.x), std::max(most_.y, push.y)};
        least_ = {std::min(least_.x, push.x), std::min(least_.y, push.y)};
    }
    Position sum() const { return most_ + least_; }

private:
    Position most_;
    Position least_;
};

/// Keeps the contact with the highest rank. Of equals it keeps the most like a floor, and then the
/// most in the way.
class BestContact {
public:
    explicit BestContact(Position motion) : motion_(motion) {}

    void offer(std::int64_t rank, Normal normal);
    /// Two that mirror each other make a level floor or ceiling, or cancel out.
    std::optional<Normal> normal() const;
    std::int64_t rank() const { return rank_; }

private:
    Position motion_;
    std::int64_t rank_ = 0;
    std::optional<Normal> normal_;
    bool is_wedged_ = false;
};

class Neighbourhood {
public:
    /// For a body that goes no further than `reach` from `box`. `left_out` is a platform.
    Neighbourhood(const Obstacles& obstacles, const BodyBox& box, Length reach,
                  const Fixture* left_out = nullptr);

    const RoundedBox& outline() const { return outline_; }
    std::span<const TerrainPiece> pieces() const { return pieces_; }

    /// Whether the piece can hold a body with that gap to it. A one-way floor holds one that is
    /// clear of it, or has come no more than `depth` into it from above.
    bool holds(const TerrainPiece& piece, Position centre, const Gap& gap, Length depth) const;

    /// Goes until it touches something.
    Sweep sweep(Position centre, Position motion, bool meets_floors = true) const;

    /// Zero if it is in none.
    Length depth_in_solid(Position centre) const;

private:
    static constexpr std::size_t usual_count = 16;

    void add_cells(const CollisionGrid& grid, const Box& region);
    void add_walls(const Box& walls, const Box& region);

    RoundedBox outline_;
    /// Spares a tick from allocating.
    alignas(TerrainPiece) std::array<std::byte, usual_count * sizeof(TerrainPiece)> room_;
    std::pmr::monotonic_buffer_resource memory_{room_.data(), room_.size()};
    std::pmr::vector<TerrainPiece> pieces_{&memory_};
};

} // namespace ghostline
