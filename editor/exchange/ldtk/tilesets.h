// LDtk's tilesets, and the tiles of them that its layers store.
#pragma once

#include "formats/json_place.h"
#include "import/art_store.h"

namespace ghostline::ldtk {

constexpr FieldInfo uid_limits{.min = -1, .max = 1e9};

class Tilesets {
public:
    /// Adds them to the draft's project. `file` is the project's.
    Tilesets(const JsonPlace& definitions, const std::filesystem::path& file, Draft& draft,
             ArtStore& art);

    /// Null for an unknown uid, and for a tileset with no image that we may show.
    const Tileset* find(int uid) const;

    /// The column and row of a tile's id. The tileset must be found.
    Point tile_of(int uid, int id);
    /// The same from the pixel at which it starts.
    Point tile_at(int uid, Point source);

    /// From `{tilesetUid, x, y, w, h}`, or an older `{tilesetUid, srcRect}`.
    std::optional<EntityArt> art_of(const JsonPlace& rectangle);
    Size pixels_of(const EntityArt& art) const;

private:
    struct Entry {
        std::size_t index = 0;
        int columns = 1;
    };

    void read(const JsonPlace& source, const std::filesystem::path& file);
    void read_tile_facts(const JsonPlace& source, int uid);
    /// LDtk counts a tile that the image only partly holds, so the image grows to hold it.
    Point made_whole(int uid, Point tile);

    Draft& draft_;
    ArtStore& art_;
    std::map<int, Entry> entries_;
};

/// Fills a layer from an instance's `gridTiles`. The tileset must be found.
void read_placed_tiles(const JsonPlace& instance, int tileset_uid, Rect area_bounds,
                       Tilesets& tilesets, Layer& layer, Notes& notes);

/// How many tiles are in only one of the instance's `autoLayerTiles` and what the rules layer
/// gives. Zero if none are stored.
std::size_t count_stale_tiles(const JsonPlace& instance, const Project& project, const Area& area,
                              const Layer& layer);

} // namespace ghostline::ldtk
