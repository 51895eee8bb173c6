// The art that tiles are drawn from: a tileset's sheet, or one generated from a few pieces of it.
#pragma once

#include "model/project.h"
#include "sheets/generate.h"

namespace ghostline {

/// Part of a picture. With no picture, a square of plain colour.
struct TilePicture {
    Picture picture;
    Rect source;
};

struct Sheet {
    /// Empty if there is no art.
    std::vector<ImageFrame> frames;
    sheets::Geometry geometry;
    std::vector<TileAnimation> animations;
    /// Of placed tiles.
    Point offset;

    const Picture& picture_at(int tick) const;
    Rect source_at(Point tile, int tick) const;
    TilePicture art_at(Point tile, int tick) const {
        return {picture_at(tick), source_at(tile, tick)};
    }
};

Sheet sheet_of(const Project& project, const Tileset& tileset);

/// An autotile set, ready to draw.
struct Skin {
    Sheet sheet;
    AutotileKind kind = AutotileKind::blob;
    /// With their masks reduced, and without those that the artist has left blank.
    std::vector<AutotileTile> tiles;
    std::vector<sheets::Improvised> improvised;
    /// What each tile of `sheet` has outside its cell, at the same column and row. These are larger
    /// by the overhang, to each side and above. It has no frames if there is none.
    Sheet fringe;
    Point overhang;
};

/// The set's own tiles on the tileset's sheet, whether or not more are generated from them.
Skin drawn_skin_of(const Project& project, const Tileset& tileset, const Autotile& autotile);

Skin skin_of(const Project& project, const Tileset& tileset, const Autotile& autotile);

const Autotile* find_autotile(const Tileset& tileset, std::string_view name);

/// The terrain's own tileset, or else the layer's, or else the area's. May be null.
const Shared<Tileset>* tileset_for(const Project& project, const Area& area,
                                   const CellsLayer& layer, const Terrain& terrain);

/// The mask among `tiles` that is most like `mask`, which is `mask` itself if it has a tile.
int nearest_mask(std::span<const AutotileTile> tiles, int mask);

/// A set as a sheet of its own, in a known layout.
struct LaidOut {
    Image image;
    sheets::Format format;
};

/// One tile for each mask of the skin's kind, with the nearest standing in for a missing one.
LaidOut lay_out(const Skin& skin);

} // namespace ghostline
