// Whether tiles join as their masks say that they do.
//
// Each half of a side shows one of three things: the outline, a cut through the rim, or a cut
// through the fill. In a true set, cuts of one sort are alike, so that any tile can meet any
// other, and outlines are unlike them.
#pragma once

#include "sheets/tile_look.h"

#include <optional>
#include <span>
#include <vector>

namespace ghostline::sheets {

/// What a half of a side shows.
enum class Section {
    outline,
    rim,
    fill,
    behind_rim, ///< Fill, but the other half of the side is rim, and a deep rim reaches this far.
};

constexpr auto names_of(Section) {
    return names("outline", "rim", "fill", "behind_rim");
}

Section section_of(int blob_mask, Half half);

struct MaskedLook {
    const TileLook* look = nullptr;
    int mask = 0; ///< A blob mask.
    /// The sides, as bits of a mask, with nothing drawn beyond them.
    int free_sides = 0;
};

/// A few examples of each section at each half, taken from the tiles of one set.
class Examples {
public:
    explicit Examples(std::span<const MaskedLook> tiles);

    /// The mean distance from the examples that it would have to join, or to stand in for,
    /// whichever is less. It is not compared with itself. Empty if there are none.
    std::optional<double> mean_distance(const TileLook& look, Half half, Section section) const;

    /// The distance from the nearest of those examples.
    std::optional<double> least_distance(const TileLook& look, Half half, Section section) const;

    std::span<const HalfLook* const> of(Half half, Section section) const;

private:
    static constexpr std::size_t most = 4;

    void add(const MaskedLook& tile, const TileSide& side, std::size_t up_to);

    struct Few {
        std::array<const HalfLook*, most> looks{};
        std::size_t count = 0;
    };
    std::array<std::array<Few, 4>, 8> examples_{};
};

struct JoinFit {
    /// How unlike their examples the worst of the joined sides are, from 0 to 1.
    double mismatch = 0;
    /// How unlike a joined side the faintest of the outlines are, from 0 to 1.
    double outline = 0;
    /// How unlike the fill it is just behind the rim, from 0 to 1.
    double rim_overflow = 0;

    /// From -1 to 1. Above 0, outlines and joined sides can be told apart.
    double clarity() const;
};

/// Gives up, and is empty, as soon as one joined side is further than `worst_allowed` from its
/// examples, or they are half as far on average.
std::optional<JoinFit> fit_joins(std::span<const MaskedLook> tiles, double worst_allowed = 2);

} // namespace ghostline::sheets
