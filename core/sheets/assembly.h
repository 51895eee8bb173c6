// How a tile that a set lacks is put together from the quarters of the tiles that it has.
#pragma once

#include "sheets/pieces.h"
#include "sheets/sheet_geometry.h"

namespace ghostline::sheets {

/// Part of one of the sheet's tiles.
struct TilePart {
    AutotileTile from;
    /// From the tile's own corner. If it is mirrored, that is done to the tile first.
    Rect part;
    bool is_mirrored = false;
};

/// What fills one part of a tile.
struct Patch {
    Rect target;
    /// The piece that is wanted there. A tile that is copied whole has none.
    std::optional<Piece> piece;
    /// One, or for a mitred corner its horizontal edge, its vertical edge and its fill.
    std::vector<TilePart> cuttings;
    /// The set has nothing like the piece, so a plainer one is shown.
    bool is_stand_in = false;
};

using Recipe = std::vector<Patch>;

/// The tiles of a set, ready to be copied or cut up.
class Assembly {
public:
    /// The tiles are in the image, which must outlive this, and there is at least one.
    /// `cut` is the first pixel of a tile's south-east quarter, where that is not its middle.
    Assembly(const Image& image, const Geometry& geometry, AutotileKind kind,
             std::vector<AutotileTile> tiles, std::optional<Point> cut = {});

    /// For the tile that has this mask in a set of this kind.
    Recipe recipe_for(AutotileKind kind, int mask) const;

    /// How deep the rim along a straight edge is. Zero if the set has no such edge, or no fill.
    int rim_depth(Piece edge) const;

private:
    bool is_dual() const { return kind_ == AutotileKind::dual_grid; }
    int distance(const AutotileTile& tile, AutotileKind kind, int mask) const;
    Rect quarter_in(AutotileKind kind, Corner quarter) const;
    std::optional<TilePart> find(Piece piece, AutotileKind kind, int mask) const;
    std::optional<TilePart> find_plain(Corner corner, Shape shape) const;
    int overhang_of(Piece edge) const;
    Patch patch_for(Piece piece, AutotileKind kind, int mask) const;

    const Image* image_;
    Geometry geometry_;
    AutotileKind kind_;
    std::vector<AutotileTile> tiles_;
    std::optional<Point> cut_;
    /// On a dual grid: for each corner, how far to move a cutting to keep the whole outline.
    std::array<Point, 4> shifts_{};
};

/// Draws the tile with its corner at `origin`.
void draw_recipe(const Image& image, const Geometry& geometry, const Recipe& recipe, Image& to,
                 Point origin);

/// A pixel of the cutting's tile, or of the tiles around it. Clear if that is off the image.
Color pixel_of(const Image& image, const Geometry& geometry, const TilePart& cutting, Point pixel);

} // namespace ghostline::sheets
