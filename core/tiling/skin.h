// The art that tiles are drawn from: a tileset's sheet, or one generated from a few pieces of it.
#pragma once

#include "model/project.h"
#include "sheets/generate.h"

namespace ghostline {

struct Sheet {
    /// Empty if there is no art.
    std::vector<ImageFrame> frames;
    sheets::Geometry geometry;
    std::vector<TileAnimation> animations;
    /// Of placed tiles.
    Point offset;

    const Picture& picture_at(int tick) const;
    Rect source_at(Point tile, int tick) const;
};

Sheet sheet_of(const Project& project, const Tileset& tileset);

/// An autotile set, ready to draw.
struct Skin {
    Sheet sheet;
    AutotileKind kind = AutotileKind::blob;
    /// With their masks reduced, and without those that the artist has left blank.
    std::vector<AutotileTile> tiles;
    std::vector<sheets::Improvised> improvised;
};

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

/// The drawn pieces of a generated set. Empty if the image does not hold them all.
std::optional<LaidOut> cut_out_source(const Image& image, const Tileset& tileset,
                                      const Autotile& autotile);

/// One tile for each mask of the skin's kind, with the nearest standing in for a missing one.
LaidOut lay_out(const Skin& skin);

} // namespace ghostline
