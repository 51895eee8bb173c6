// What the tiles found so far say about a terrain, so that its other tiles can be recognised.
#pragma once

#include "sheets/joins.h"

#include <array>
#include <optional>
#include <vector>

namespace ghostline::sheets {

/// How badly one tile fits each role, from 0 to about 1.
struct RoleCosts {
    /// By half and section.
    std::array<std::array<double, 4>, 8> halves{};
    /// By corner and shape.
    std::array<std::array<double, 5>, 4> quarters{};

    double of(int blob_mask) const;
    double worst_half(int blob_mask) const;
    int best_mask() const;
};

class TerrainModel {
public:
    /// The looks must outlive the model.
    explicit TerrainModel(std::vector<MaskedLook> tiles);

    /// Whether a tile is drawn in the terrain's colours.
    bool shares_colors(const TileLook& look) const;

    bool has_examples_for(int blob_mask) const;

    RoleCosts costs_of(const TileLook& look) const;

private:
    double section_cost(const TileLook& look, Half half, Section section) const;
    double corner_mark(const TileLook& look, Corner corner) const;
    std::array<std::optional<double>, 5> inside_distances(const TileLook& look,
                                                          Corner corner) const;

    std::vector<MaskedLook> tiles_;
    Examples examples_;
    std::vector<Color> palette_;
    /// How much the terrain's own quarters differ from others that show the same.
    double texture_ = 0;
};

} // namespace ghostline::sheets
