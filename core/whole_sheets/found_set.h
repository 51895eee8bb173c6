// A terrain set on a sheet, with the role of each of its tiles.
#pragma once

#include "sheets/layouts.h"

#include <span>
#include <string>
#include <vector>

namespace ghostline::sheets {

struct FoundSet {
    /// A known layout's name if the tiles are exactly that layout, with its first cell at the
    /// corner of `rect`. Otherwise a name for the arrangement, such as "ledge".
    std::string layout;
    std::string label; ///< For people.
    AutotileKind kind = AutotileKind::blob;
    /// The cells of the main block. Inner corners, and tiles shared with another set, may lie
    /// outside it.
    Rect rect;
    /// Tiles with the same mask are variants.
    std::vector<AutotileTile> tiles;
    bool is_confident = false;
    /// At most one for each shape.
    std::vector<SlopeTile> slopes;
};

std::size_t count_roles(std::span<const AutotileTile> tiles);

/// With this many of the 47 roles, a set is no longer a box with extras.
constexpr std::size_t roles_of_a_blob = 43;

/// A set in a known layout, whose first cell is at `origin`.
FoundSet set_in_layout(const Layout& layout, AutotileKind kind, Point origin, bool is_confident);

/// A set of tiles with blob masks, named after the roles that they have.
FoundSet set_of_tiles(std::vector<AutotileTile> tiles, Rect rect, bool is_confident);

} // namespace ghostline::sheets
