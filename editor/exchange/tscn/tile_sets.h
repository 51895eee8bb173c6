// Godot's TileSets, as tilesets of ours and what their tiles are to the hero.
#pragma once

#include "tscn/pictures.h"

namespace ghostline::tscn {

/// Which tile a cell has.
struct TileChoice {
    int source = 0;
    Point atlas;
    int alternative = 0;
    /// As the bits of `Flips`.
    std::uint8_t flips = 0;

    auto operator<=>(const TileChoice&) const = default;
};

/// How a layer lies on the grid of ours that holds it.
struct Fitting {
    double scale = 1;
    /// What is left of its offset, once that is on whole pixels.
    Vec2 shift;

    auto operator<=>(const Fitting&) const = default;
};

struct ReadTile {
    TileKey key;
    Flips flips;
    /// These are from the middle of the cell, with the tile flipped and scaled.
    std::vector<DraftShape> shapes;
    RectF art;
};

class TileSetReader {
public:
    TileSetReader(GameContext& game, const Resource& set);

    Size cell() const { return cell_; }
    /// The scene that the cell stands for, if it is no tile.
    std::string scene_of(const TileChoice& choice) const;
    /// Null for one that the set does not have.
    const ReadTile* tile(const TileChoice& choice, const Fitting& fitting);
    /// One for each of its terrains that has been met.
    const std::vector<Terrain>& terrains() const { return terrains_; }
    /// Draws the tiles that are not on a sheet as they are used: scaled, large or alternative ones.
    void finish();

private:
    struct Atlas {
        const Fields* fields = nullptr;
        std::optional<Texture> texture;
        Size tile;
        Id tileset;
    };

    /// Tiles of one size and offset, in the order in which they were met.
    struct Sheet {
        Id tileset;
        std::vector<Image> tiles;
    };

    const Atlas& atlas(int source);
    void add_terrains(const Atlas& atlas, Tileset& tileset);
    std::vector<DraftShape> shapes_of(const Fields& fields, const std::string& prefix) const;
    Properties custom_data(const Fields& fields, const std::string& prefix) const;
    TileKey add_to_sheet(const std::string& name, Image image, Point offset);
    std::optional<ReadTile> read(const TileChoice& choice, const Fitting& fitting);

    GameContext& game_;
    const Fields& set_;
    Size cell_;
    std::map<int, Atlas> atlases_;
    std::map<std::pair<Point, Point>, Sheet> sheets_;
    std::map<std::pair<TileChoice, Fitting>, std::optional<ReadTile>> tiles_;
    std::vector<Terrain> terrains_;
};

} // namespace ghostline::tscn
