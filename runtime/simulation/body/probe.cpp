#include "body/probe.h"

namespace ghostline {
namespace {

/// A contact that is shallower than this is left alone.
Length least_depth(const Sliding& sliding) {
    return sliding.safe_margin / 20;
}

/// How far feet can be into a one-way floor that still holds them.
Length one_way_depth(const Sliding& sliding) {
    return std::max<Length>(sliding.one_way_margin - sliding.safe_margin, rounding_depth);
}

/// The contacts within the safe margin of where a sweep starts.
class Overlaps {
public:
    void add(const Gap& gap, bool is_flat) {
        // With too many to keep, none is used, as which were kept would depend on their order.
        if (count_ < std::ssize(contacts_)) {
            contacts_[count_] = {gap.distance, gap.normal.x, gap.normal.y, is_flat};
        }
        ++count_;
    }
    bool empty() const { return count_ == 0; }

    /// Each of four rounds undoes two fifths of the depth at each point of contact, and two flat
    /// sides meet at two points.
    Position way_out(const Sliding& sliding) const {
        constexpr int rounds = 4;
        const Length wanted = sliding.safe_margin - least_depth(sliding);
        Position way;
        for (int round = 0; round < rounds && count_ <= std::ssize(contacts_); ++round) {
            Pushes pushes;
            for (const Contact& contact : std::span(contacts_).first(count_)) {
                const Normal normal{contact.normal_x, contact.normal_y};
                const Length depth = std::max<Length>(wanted - contact.gap - dot(normal, way), 0);
                pushes.add(times(normal, depth * (contact.is_flat ? 16 : 10) / 25));
            }
            way += pushes.sum();
        }
        return way;
    }

private:
    /// Plain numbers, so that the list costs nothing to make.
    struct Contact {
        Length gap;
        std::int64_t normal_x;
        std::int64_t normal_y;
        bool is_flat;
    };

    std::array<Contact, 64> contacts_;
    int count_ = 0;
};

/// The parts of the motion that are known to be free and blocked.
struct Bracket {
    std::int64_t free = whole_way;
    std::int64_t blocked = whole_way;
};

/// While every try has gone the same way, the next goes three quarters of the way on.
Bracket bracket_round(std::int64_t impact) {
    constexpr int tries = 8;
    if (impact == whole_way) {
        return {};
    }
    Bracket bracket{0, whole_way};
    for (int tried = 0; tried < tries; ++tried) {
        const int quarters = tried < 2                      ? 2
                             : bracket.free == 0            ? 1
                             : bracket.blocked == whole_way ? 3
                                                            : 2;
        const std::int64_t part = bracket.free + (bracket.blocked - bracket.free) * quarters / 4;
        (part > impact ? bracket.blocked : bracket.free) = part;
    }
    return bracket;
}

class Prober {
public:
    Prober(const Neighbourhood& near, const Sliding& sliding, Position start, Position motion)
        : near_(near), sliding_(sliding), start_(start), motion_(motion) {}

    Overlaps overlaps() const {
        Overlaps found;
        for (const TerrainPiece& piece : near_.pieces()) {
            const Gap gap = gap_at(start_, piece);
            if (gap.distance < sliding_.safe_margin && holds(piece, start_, gap)) {
                found.add(gap, near_.outline().radius == 0 && piece.slant == Normal{});
            }
        }
        return found;
    }

    std::int64_t first_impact(Position from) const {
        std::int64_t first = whole_way;
        for (const TerrainPiece& piece : near_.pieces()) {
            const Impact impact = impact_on(near_.outline(), from, motion_, piece);
            if (impact.part < first && (!piece.is_one_way || impact.normal.y < 0) &&
                held_at_start(piece)) {
                first = impact.part;
            }
        }
        return first;
    }

    /// Its rank is its depth in the margin.
    BestContact deepest_at(Position centre) const {
        const Length least =
            std::min(least_depth(sliding_), std::abs(motion_.x) + std::abs(motion_.y));
        BestContact deepest(motion_);
        for (const TerrainPiece& piece : near_.pieces()) {
            const Gap gap = gap_at(centre, piece);
            const Length depth = sliding_.safe_margin - gap.distance;
            // A fast fall is found deep in a floor that it was clear of.
            const bool is_valid =
                !piece.is_one_way ||
                (gap.normal.y < 0 &&
                 gap.distance >= -one_way_depth(sliding_) - std::max<Length>(motion_.y, 0) / 64);
            if (depth > 0 && depth >= least && is_valid && held_at_start(piece)) {
                // At a joint in a wall, the corner of one piece is as near as the side of the next.
                deepest.offer(gap.is_cornerwise ? depth - 1 : depth, gap.normal);
            }
        }
        return deepest;
    }

private:
    Gap gap_at(Position centre, const TerrainPiece& piece) const {
        return gap_between(near_.outline(), centre, piece, motion_);
    }
    bool holds(const TerrainPiece& piece, Position centre, const Gap& gap) const {
        return near_.holds(piece, centre, gap, one_way_depth(sliding_));
    }
    bool held_at_start(const TerrainPiece& piece) const {
        return holds(piece, start_, gap_at(start_, piece));
    }

    const Neighbourhood& near_;
    const Sliding& sliding_;
    Position start_;
    Position motion_;
};

} // namespace

[[gnu::flatten]] Probe probe(const Neighbourhood& near, const Sliding& sliding, Position centre,
                             Position motion, SideDrift side_drift) {
    const Prober prober(near, sliding, centre, motion);
    const Overlaps overlaps = prober.overlaps();
    Position eased = overlaps.empty() ? Position{} : overlaps.way_out(sliding);
    if (eased != Position{} && near.pieces().size() > 1) {
        eased = near.sweep(centre, eased, false).travel;
    }
    const Bracket bracket = bracket_round(prober.first_impact(centre + eased));
    const Position gone = part_of(motion, bracket.free);
    Probe result{eased + gone, motion - gone};
    if (overlaps.empty() && bracket.free == whole_way) {
        return result;
    }
    const BestContact deepest =
        prober.deepest_at(centre + eased + part_of(motion, bracket.blocked));
    result.normal = deepest.normal();
    if (side_drift == SideDrift::undone && eased != Position{}) {
        // A body that is really in something must be let out, whichever way that is.
        const Length slack = sliding.safe_margin + fixed_one / 1000 +
                             length_of(part_of(motion, bracket.blocked - bracket.free));
        const Position stray = along_surface(eased, direction_along(motion));
        if (deepest.rank() <= slack && stray.x * stray.x + stray.y * stray.y < slack * slack) {
            result.travel = result.travel - stray;
            result.remainder = motion - result.travel;
        }
    }
    return result;
}

} // namespace ghostline
