// A foreign file once it is read, and before it is decided what its things are to the game.
// The readers make one; the user corrects its guesses; finish.h turns it into a project.
#pragma once

#include "base/files.h"
#include "model/project.h"

namespace ghostline {

enum class Meaning {
    /// For a tile layer, each tile decides. For a kind of tile, its layer does.
    deferred,
    /// Our own export wrote down exactly what it is.
    exported,
    scenery,
    solid,
    /// Solid, in the shape that its art or its neighbours give.
    slope,
    one_way,
    ice,
    crumbling,
    ladder,
    water,
    deadly,
    spawn,
    exit,
    coin,
    checkpoint,
    spring,
    key,
    lock,
    platform,
    label,
};

constexpr auto names_of(Meaning) {
    return names("deferred", "exported", "scenery", "solid", "slope", "one_way", "ice", "crumbling",
                 "ladder", "water", "deadly", "spawn", "exit", "coin", "checkpoint", "spring",
                 "key", "lock", "platform", "label");
}

constexpr bool is_entity(Meaning meaning) {
    return meaning > Meaning::deadly;
}

constexpr bool is_terrain(Meaning meaning) {
    return meaning >= Meaning::solid && meaning <= Meaning::deadly;
}

/// With no collision for a meaning that is not a kind of terrain.
Surface surface_for(Meaning meaning);

enum class SubjectKind { cells, layer, tiles, objects };

constexpr auto names_of(SubjectKind) {
    return names("cells", "layer", "tiles", "objects");
}

struct Guess {
    Meaning meaning = Meaning::scenery;
    /// Such as "its name".
    std::string reason;
    /// A plain word such as "ground" gives way where something is marked as the collision.
    bool is_firm = true;
    /// It is made for a whole layer, and not for one kind of thing.
    bool is_of_layer = false;
    /// It could well be wrong, so the user sees it first, and verdicts name it.
    bool is_doubtful = false;
    /// It is the user's word, and no guess.
    bool is_said = false;
};

/// Things of the file that are alike, and get one meaning.
struct Subject {
    SubjectKind kind = SubjectKind::objects;
    std::string name;
    Guess guess;
    /// Other names by which a flag can pick cells or a layer, such as that of its group.
    std::set<std::string> aliases;
    std::size_t count = 0;
    /// Its meaning was `exported`, and so can be again.
    bool is_exported = false;
};

/// A polygon or, if it is not closed, a line.
struct DraftShape {
    std::vector<Vec2> points;
    bool is_closed = true;
    /// Given where our own export says what it is. Then it is never rounded.
    std::optional<Surface> surface;

    bool operator==(const DraftShape&) const = default;
};

/// With each point put through `change`.
template <class Change>
DraftShape transformed(DraftShape outline, Change change) {
    std::ranges::transform(outline.points, outline.points.begin(), change);
    return outline;
}

inline DraftShape shifted(DraftShape outline, Vec2 by) {
    return transformed(std::move(outline), [by](Vec2 point) { return point + by; });
}

/// An outline on a tile of this size, once the tile is flipped.
DraftShape flipped(DraftShape outline, Size tile, Flips flips);

struct DraftObject {
    /// As a custom entity, which it stays if it is scenery.
    Entity entity;
    std::size_t subject = 0;
    /// In area pixels. With none, it fills its box.
    std::vector<DraftShape> shapes;
    /// It has a position and no size of its own.
    bool is_point = false;
    /// Where it would travel, as a platform or a killzone: offsets from where it is.
    std::optional<DraftShape> way;
    /// In place of an even pace along the way, if the file has the times.
    std::optional<Path> path;
    /// The object or the field that gave the way, which is then not needed.
    Id way_object;
    std::string way_field;
    /// Those of that object, such as a speed.
    Properties way_fields;
    /// False if the line only happens to start on it, which is enough for a platform alone.
    bool is_way_named = false;
    /// Everything that it is called, for guessing details such as a killzone's look.
    std::string names;
    /// Its id in the file.
    std::string number;
    /// Its own name, its class and its layer, by each of which a flag can pick it. The layer is
    /// after its groups, as in `Cave/Traps`.
    std::string name;
    std::string type;
    std::string layer;
    /// Its names, or a speed, say that it does not stay where it is.
    bool is_said_to_move = false;
    /// Touching it seems to hurt, even if it is scenery here, as an enemy is.
    bool may_harm = false;
};

struct DraftTileLayer {
    Id layer;
    std::size_t subject = 0;
    /// The file's own cell, which need not be square.
    Size cell;
    /// Its tiles hang from the top of their cells, and its offset makes up for that.
    bool hangs = false;
    /// The subjects of single tiles that the user has picked, by cell.
    std::map<Point, std::size_t> picked;
};

struct DraftArea {
    std::vector<DraftObject> objects;
    std::vector<DraftTileLayer> tile_layers;
};

/// What a tileset says of one tile.
struct DraftTile {
    std::size_t subject = 0;
    /// From the tile's top left corner. With none, it fills its cell.
    std::vector<DraftShape> shapes;
};

/// A tileset and one of its tiles.
using TileKey = std::pair<Id, Point>;
using SettledShapes = std::map<TileKey, std::vector<FreeShape>>;

/// How the file numbers the tiles of one of the project's tilesets.
struct TileNumbers {
    std::string name;
    Id tileset;
    /// Row by row, or with none as `listed` says.
    int columns = 0;
    std::map<int, Point> listed;
};

/// Sentences about what could not be carried over. One that comes up again is counted.
class Notes {
public:
    void add(const std::string& note);
    std::vector<std::string> lines() const;

private:
    std::vector<std::pair<std::string, std::size_t>> notes_;
};

struct Draft {
    /// With all of its art and layers, but no collision and no entities.
    Project project;
    std::vector<Subject> subjects;
    std::multimap<std::string, std::size_t> subjects_by_name;
    /// One for each of the project's.
    std::vector<DraftArea> areas;
    std::map<TileKey, DraftTile> tiles;
    std::vector<TileNumbers> tile_numbers;
    /// What the layers that are finished so far need each tile's shapes to be.
    SettledShapes settled_shapes;
    /// The subject of each terrain, by layer and value.
    std::map<std::pair<Id, int>, std::size_t> terrains;
    int tile_size = 16;
    /// The file says how the hero moves, so that is never scaled to the tiles.
    bool is_tuned = false;
    /// Its hero has the size of another game's player, which our art is scaled to.
    bool has_own_hero = false;
    Notes notes;
    /// The file itself, and the images, tilesets, templates and levels that it names.
    Paths files_read;
    /// Those of them that were not there, apart from images.
    Paths files_missing;
    IdSource ids{0};
    std::set<Id> lasting_ids;
};

/// The same words give the same id in each import, whatever else the file has gained or lost, so
/// that exports go on knowing the thing. Words that repeat give distinct ids.
Id lasting_id(Draft& draft, std::string_view words);

/// For a file that the source names, and that is about to be read.
bool is_there(Draft& draft, const std::filesystem::path& file);

/// With the built-in sprites and nothing else. The same name always gives the same ids.
Draft start_draft(const std::string& name);

/// The index of the subject of this kind and name, which is added if it is new.
std::size_t add_subject(Draft& draft, SubjectKind kind, const std::string& name, Guess guess);

/// Throws an Error unless an area of that many pixels can have cells of that size.
void check_area_size(double width, double height, int grid);

/// The same for an area's layers, and the cells of all of them together.
void check_layer_count(std::size_t layers, double cells);

/// The same for lists within lists.
void check_nesting(const Properties& properties, int depth = 0);

/// Gives each terrain a symbol of its own. Throws an Error if there are more than symbols.
void give_symbols(std::vector<Terrain>& terrains);
constexpr std::size_t most_terrains = 93;

} // namespace ghostline
