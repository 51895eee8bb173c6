// What is shown where terrains that join each other touch: tiles that were drawn for that, or the
// one with the higher priority spreading over the other.
#pragma once

#include "model/terrain_pieces.h"
#include "tiling/skin.h"
#include "tiling/tile.h"

#include <map>

namespace ghostline {

/// A tile that was drawn for some terrains that touch.
struct DrawnMeeting {
    /// The terrain that it shows in each direction.
    Around around{};
    std::shared_ptr<const Sheet> sheet;
    Point tile;
    int weight = 1;
};

/// A terrain that spreads into a cell from these of its neighbours.
struct Spread {
    int value = 0;
    int mask = 0;
};

/// How one cell is drawn.
struct Meeting {
    /// The variants of a tile that was drawn for just this case.
    std::vector<const DrawnMeeting*> whole;
    /// Without one: for each `sheets::Corner`, a tile that has the right quarter there, or null.
    std::array<const DrawnMeeting*, 4> quarters{};
    /// The lowest first.
    std::vector<Spread> spreads;
};

class Meetings {
public:
    /// A whole terrain that has tiles.
    struct Party {
        Terrain terrain;
        const Tileset* tileset = nullptr;
        AutotileKind kind = AutotileKind::blob;
    };

    Meetings(const Project& project, const CellsLayer& layer, const std::vector<Party>& parties);

    /// Whether anything can make the terrain's cells look other than they do by themselves.
    bool can_blend(int value) const { return !sides_[looks_[value]].relations.empty(); }

    /// Of the neighbours that the cell joins, by the bits of `joined`. All 0 if none of them blends
    /// with it.
    Around around_cell(const CellWindow& window, Point cell, int joined) const;
    /// The same for the four cells at the top left corner of `corner`, on a dual grid. All 0 unless
    /// a tile was drawn for them.
    Around around_corner(const CellWindow& window, Point corner, int value) const;

    /// `around` is not all 0, and came from one of those.
    const Meeting& meeting_at(int value, const Around& around) const;

private:
    /// What another terrain does to one that it touches.
    enum class Relation : std::uint8_t { nothing, shows_in_drawn_tiles, spreads };
    struct Side {
        AutotileKind kind = AutotileKind::blob;
        int group = 0;
        int priority = 0;
        std::vector<DrawnMeeting> drawn;
        /// By the other's value. Empty if all are `nothing`.
        std::vector<Relation> relations;
    };

    void add_drawn(const Project& project, const Party& party, const std::vector<Party>& parties);
    void add_transition(const Skin& skin, int inside, int outside);
    bool has_tiles_against(int inside, int outside) const;
    void relate(int value, int other);
    Around wanted_in_drawn_tile(int value, const Around& around) const;
    Meeting plan(int value, const Around& around) const;

    /// By value: the first whole terrain of the same group that is drawn with the same set.
    ValueMap looks_{};
    std::vector<Side> sides_;
    std::map<Around, Meeting> corners_;
    mutable std::map<std::pair<int, Around>, Meeting> cells_;
};

} // namespace ghostline
