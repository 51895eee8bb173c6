// A TileSet resource, filled as tiles are asked for. A still tile keeps its column and row on its
// own sheet. Those that are animated or resized are copied to another, as Godot wants them.
#pragma once

#include "godot/document.h"
#include "godot/film.h"

namespace ghostline::godot {

/// What a cell of a TileMapLayer holds.
struct CellTile {
    int source = 0;
    Point coords;
    /// With the flips in its upper bits.
    int alternative = 0;
};

class TileSetFile {
public:
    /// `settings` go below the tile size: physics layers, for instance.
    TileSetFile(Bundle& bundle, std::string_view name, int grid, Values settings = {});

    const std::string& path() const { return path_; }

    /// Returns the sheet's number. `size` is how large its tiles are shown.
    int add_sheet(std::string name, Sheet sheet, Size size);

    /// Gives the sheet and its tiles the fields that they have in this tileset, as metadata.
    void add_fields(int sheet, const Tileset& tileset);

    /// Returns the number of a new terrain set, which holds this one terrain.
    int add_terrain(std::string_view name, AutotileKind kind, Color shown);

    /// A tile with these properties. Asked for again with others, it gets an alternative.
    /// Empty if the sheet does not reach that far.
    std::optional<CellTile> tile(int sheet, Point art, Values traits);

    void write() const;

private:
    struct AtlasTile {
        Values animation;
        std::map<Values, int> alternatives;
    };
    struct Atlas {
        std::string name;
        /// Null if it is made of `copies`.
        Picture picture;
        sheets::Geometry geometry;
        std::map<Point, AtlasTile> tiles;
        std::vector<std::pair<Point, Image>> copies;
        Point next_free;
        Values fields;
    };
    /// A sheet's atlases are numbered 2n, the original, and 2n + 1, the copies.
    struct Source {
        Sheet sheet;
        std::map<Point, CellTile> places;
        std::map<Point, Values> fields;
    };

    CellTile place(int sheet, Point art, bool must_copy);
    static Point copy_into(Atlas& atlas, Film film);
    std::string texture_of(const Atlas& atlas) const;
    std::string write_atlas(Document& document, const Atlas& atlas) const;

    Bundle* bundle_;
    std::string path_;
    Values settings_;
    int terrain_sets_ = 0;
    std::vector<Source> sources_;
    std::vector<Atlas> atlases_;
};

/// The properties that make a tile one of a terrain set.
Values terrain_traits(int terrain_set, int mask, int weight);

} // namespace ghostline::godot
