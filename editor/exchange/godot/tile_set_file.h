// A TileSet resource, filled as tiles are asked for. A still tile keeps its column and row on its
// own sheet. Those that are animated or resized are copied to another, as Godot wants them.
#pragma once

#include "godot/animations.h"
#include "godot/document.h"
#include "godot/tile_addresses.h"

namespace ghostline::godot {

/// The start of the titles of a TileSet's pages in the ledger.
std::string tile_set_title(const std::string& key);

class TileSetFile {
public:
    /// `settings` go below the tile size: physics layers, for instance.
    TileSetFile(Bundle& bundle, const std::string& key, std::string_view name, int grid,
                Values settings = {});

    const std::string& path() const { return path_; }

    /// Returns the sheet's number. `size` is how large its tiles are shown.
    int add_sheet(const std::string& key, const std::string& name, Sheet sheet, Size size);

    /// Gives the sheet and its tiles the fields that they have in this tileset, as metadata.
    void add_fields(int sheet, const Tileset& tileset);

    /// Gives out the numbers of terrain sets.
    LedgerPage& terrain_numbers() { return bundle_->ledger().page(title_ + "terrains"); }

    /// A terrain set, which holds this one terrain.
    void add_terrain(int number, std::string_view name, AutotileKind kind, Color shown);

    /// A tile with these properties. Asked for again in another role, it gets an alternative.
    /// Empty if the sheet does not reach that far.
    std::optional<CellTile> tile(int sheet, Point art, const TileRole& role, Values traits);

    /// Those of earlier exports that nothing has asked for. Users may have painted with them.
    std::vector<AddressedTile> earlier_tiles() const { return addresses_.unasked(); }

    /// Declares one of those. If its own sheet is gone, it shows `art` of `sheet`.
    void keep(const AddressedTile& earlier, int sheet, Point art, Values traits);

    void write() const;

private:
    struct AtlasTile {
        Values animation;
        std::map<int, Values> alternatives;
    };
    struct Atlas {
        std::string name;
        /// Null if it is made of `copies`.
        Picture picture;
        sheets::Geometry geometry;
        std::map<Point, AtlasTile> tiles;
        std::vector<std::pair<Point, Image>> copies;
        Values fields;
    };
    struct Source {
        Sheet sheet;
        /// As in TileArt.
        std::map<Point, int> frames;
        std::map<Point, Values> fields;
    };

    bool has_art(int sheet, Point art) const;
    FrameLoop loop_of(int sheet, Point art) const;
    void declare(const AddressedTile& tile, int sheet, Point art, Values traits);
    std::string texture_of(int number, const Atlas& atlas) const;
    std::string write_atlas(Document& document, int number, const Atlas& atlas) const;

    Bundle* bundle_;
    std::string title_;
    std::string path_;
    Values settings_;
    TileAddresses addresses_;
    /// Each by its number.
    std::map<int, Values> terrain_sets_;
    std::map<int, Source> sources_;
    std::map<int, Atlas> atlases_;
};

/// The properties that make a tile one of a terrain set.
Values terrain_traits(int terrain_set, int mask, int weight);

} // namespace ghostline::godot
