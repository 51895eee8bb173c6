// The pictures of one terrain's slopes and half cells, and of the cells that their edges run on
// into. They are made from the set's own edges, as they are first seen.
#pragma once

#include "tiling/outline.h"
#include "tiling/skin.h"

#include <map>
#include <unordered_map>

namespace ghostline {

class SlopeArt {
public:
    /// For a terrain with no tiles: white shapes, to be tinted.
    explicit SlopeArt(int grid);
    /// `drawn` are on `sheet`, which is the tileset's own. A thin floor is bent along the top of
    /// its shape, and its pictures are two cells high.
    SlopeArt(const Skin& skin, Sheet sheet, std::vector<SlopeTile> drawn, bool is_thin);

    /// `square` is the tile that the cell would have if every shape were whole.
    const Picture& picture(const CellOutline& outline, Point square, int tick);

    /// Whether the shape is a generated floor, along which the set's overhang runs on.
    bool carries_fringe(CellShape shape) const;
    /// That overhang. It is as large as the skin's own.
    const Picture& fringe(CellShape shape, int tick);

    /// The set's own tile for the shape, or for its mirror image from left to right.
    const SlopeTile* drawn_for(CellShape shape) const;
    bool is_thin() const { return is_thin_; }

private:
    Image make(const CellOutline& outline, Point square, int tick) const;
    Image from_edges(const CellOutline& outline, Point square, int tick) const;
    Image bent(CellShape shape, Point square, int tick) const;
    Image copied(const SlopeTile& drawn, CellShape shape, int tick) const;
    std::uint64_t frame_key(const CellOutline& outline, Point square, int tick) const;

    Skin skin_;
    Sheet sheet_;
    std::vector<SlopeTile> drawn_;
    bool is_thin_ = false;
    /// The usual tile for each blob mask.
    std::array<Point, 256> tiles_{};
    std::map<std::pair<CellOutline, std::uint64_t>, Picture> pictures_;
    /// By the shape and the frame.
    std::unordered_map<std::uint64_t, Picture> fringes_;
};

} // namespace ghostline
