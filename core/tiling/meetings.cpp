#include "tiling/meetings.h"

#include "sheets/blob.h"
#include "sheets/layouts.h"

namespace ghostline {
namespace {

bool is_dual(AutotileKind kind) {
    return kind == AutotileKind::dual_grid;
}

/// Directions that mean nothing to a set of this kind all show the same.
Around as_seen_by(AutotileKind kind, Around around, int own) {
    for (std::size_t way = 0; way < around.size(); ++way) {
        if ((sheets::mask_for(kind, 255) >> way & 1) == 0) {
            around[way] = static_cast<CellValue>(is_dual(kind) ? 0 : own);
        }
    }
    return around;
}

/// The three directions that touch a corner: a side, the corner itself and the other side.
std::array<std::size_t, 3> ways_at(sheets::Corner corner) {
    const std::size_t diagonal = 2 * index_of(corner) + 1;
    return {diagonal - 1, diagonal, (diagonal + 1) % 8};
}

/// The one that is most like the whole tile, of those that are right at this corner.
const DrawnMeeting* find_quarter(const std::vector<DrawnMeeting>& drawn, const Around& wanted,
                                 sheets::Corner corner) {
    const DrawnMeeting* best = nullptr;
    std::size_t most_alike = 0;
    for (const DrawnMeeting& tile : drawn) {
        const auto is_alike = [&](std::size_t way) { return tile.around[way] == wanted[way]; };
        std::size_t alike = 0;
        for (std::size_t way = 0; way < wanted.size(); ++way) {
            alike += is_alike(way) ? 1 : 0;
        }
        if (alike > most_alike && std::ranges::all_of(ways_at(corner), is_alike)) {
            most_alike = alike;
            best = &tile;
        }
    }
    return best;
}

} // namespace

Meetings::Meetings(const Project& project, const CellsLayer& layer,
                   const std::vector<Party>& parties)
    : sides_(looks_.size()) {
    std::vector<Party> distinct;
    for (const Party& party : parties) {
        const Terrain& terrain = party.terrain;
        const auto twin = std::ranges::find_if(distinct, [&](const Party& other) {
            return other.terrain.group == terrain.group && other.tileset == party.tileset &&
                   other.terrain.autotile == terrain.autotile;
        });
        const int look = twin != distinct.end() ? twin->terrain.value : terrain.value;
        looks_[terrain.value] = static_cast<CellValue>(look);
        if (twin == distinct.end()) {
            sides_[look] = {party.kind, terrain.group, terrain.priority};
            distinct.push_back(party);
        }
    }
    for (const Terrain& piece : layer.terrains) {
        looks_[piece.value] = looks_[piece.piece_of != 0 ? piece.piece_of : piece.value];
    }
    for (const Party& party : distinct) {
        add_drawn(project, party, distinct);
    }
    for (const Party& party : distinct) {
        const Side& side = sides_[party.terrain.value];
        for (const Party& other : distinct) {
            relate(party.terrain.value, other.terrain.value);
        }
        for (const DrawnMeeting& tile :
             is_dual(side.kind) ? std::span(side.drawn) : std::span<const DrawnMeeting>{}) {
            corners_[tile.around].whole.push_back(&tile);
        }
    }
}

void Meetings::add_drawn(const Project& project, const Party& party,
                         const std::vector<Party>& parties) {
    const int value = party.terrain.value;
    const Tileset& tileset = *party.tileset;
    const auto value_of = [&](const std::string& set) {
        const auto found = std::ranges::find_if(parties, [&](const Party& other) {
            return other.terrain.group == party.terrain.group && other.tileset == &tileset &&
                   other.terrain.autotile == set;
        });
        return static_cast<CellValue>(found != parties.end() ? found->terrain.value : 0);
    };
    const auto is_known = [&](const std::string& set) { return set.empty() || value_of(set) != 0; };
    const auto sheet = std::make_shared<const Sheet>(sheet_of(project, tileset));
    for (const MeetingTile& tile : find_autotile(tileset, party.terrain.autotile)->meetings) {
        if (std::ranges::all_of(tile.around, is_known) &&
            sheets::has_tile(*sheet->picture_at(0), sheet->geometry, tile.tile)) {
            Around around{};
            std::ranges::transform(tile.around, around.begin(), value_of);
            sides_[value].drawn.push_back(
                {as_seen_by(party.kind, around, value), sheet, tile.tile, tile.weight});
        }
    }
    for (const Autotile& set : tileset.autotiles) {
        if (set.transition && set.transition->inside == party.terrain.autotile &&
            value_of(set.transition->outside) != 0) {
            add_transition(skin_of(project, tileset, set), value,
                           value_of(set.transition->outside));
        }
    }
}

void Meetings::add_transition(const Skin& skin, int inside, int outside) {
    Side& side = sides_[inside];
    if (skin.tiles.empty() || is_dual(skin.kind) != is_dual(side.kind)) {
        return;
    }
    const auto sheet = std::make_shared<const Sheet>(skin.sheet);
    for (const int mask : sheets::masks_of(side.kind)) {
        if (mask == sheets::mask_for(side.kind, 255) || (is_dual(side.kind) && mask == 0)) {
            continue;
        }
        Around around{};
        for (std::size_t way = 0; way < around.size(); ++way) {
            around[way] = static_cast<CellValue>((mask >> way & 1) != 0 ? inside : outside);
        }
        const int joined = is_dual(side.kind) ? mask : sheets::blob_mask_of(side.kind, mask);
        const int nearest = nearest_mask(skin.tiles, sheets::mask_for(skin.kind, joined));
        for (const AutotileTile& tile : skin.tiles) {
            if (tile.mask == nearest) {
                side.drawn.push_back(
                    {as_seen_by(side.kind, around, inside), sheet, tile.tile, tile.weight});
            }
        }
    }
}

bool Meetings::has_tiles_against(int inside, int outside) const {
    return std::ranges::any_of(sides_[inside].drawn, [&](const DrawnMeeting& tile) {
        return std::ranges::count(tile.around, outside) > 0;
    });
}

/// If both have tiles for the other, only the higher one's are used, or there would be two edges.
void Meetings::relate(int value, int other) {
    Side& side = sides_[value];
    const Side& neighbour = sides_[other];
    if (value == other || side.group != neighbour.group || is_dual(side.kind) ||
        is_dual(neighbour.kind)) {
        return;
    }
    const bool is_higher = std::pair(side.priority, value) > std::pair(neighbour.priority, other);
    const bool is_drawn_by_other = has_tiles_against(other, value);
    Relation relation = Relation::nothing;
    if (has_tiles_against(value, other) && (is_higher || !is_drawn_by_other)) {
        relation = Relation::shows_in_drawn_tiles;
    } else if (!is_drawn_by_other && neighbour.priority > side.priority) {
        relation = Relation::spreads;
    }
    if (relation != Relation::nothing) {
        side.relations.resize(looks_.size());
        side.relations[other] = relation;
    }
}

Around Meetings::around_cell(const CellWindow& window, Point cell, int joined) const {
    const std::int16_t* centre = window.address(cell);
    const CellValue own = looks_[*centre];
    const std::vector<Relation>& relations = sides_[own].relations;
    Around around{};
    bool blends = false;
    for (std::size_t way = 0; way < around.size(); ++way) {
        const int value = centre[CellWindow::step(blob::neighbours[way])];
        const bool is_other = value > 0 && relations[looks_[value]] != Relation::nothing;
        around[way] = is_other ? looks_[value] : (joined >> way & 1) * own;
        blends = blends || is_other;
    }
    return blends ? around : Around{};
}

Around Meetings::around_corner(const CellWindow& window, Point corner, int value) const {
    Around around{};
    bool is_mixed = false;
    for (std::size_t way = 1; way < around.size() && !corners_.empty(); way += 2) {
        const Point step = blob::neighbours[way];
        const CellValue look =
            looks_[window.nearest(corner + Point{std::min(step.x, 0), std::min(step.y, 0)})];
        around[way] = sides_[look].group == sides_[looks_[value]].group ? look : 0;
        is_mixed = is_mixed || (around[way] != 0 && around[way] != looks_[value]);
    }
    return is_mixed && corners_.contains(around) ? around : Around{};
}

const Meeting& Meetings::meeting_at(int value, const Around& around) const {
    if (is_dual(sides_[looks_[value]].kind)) {
        return corners_.at(around);
    }
    const auto [found, is_new] = cells_.try_emplace({looks_[value], around});
    if (is_new) {
        found->second = plan(looks_[value], around);
    }
    return found->second;
}

/// A corner is shared by four cells, and all of them must show the same there: the lowest of them,
/// with open air lowest of all.
Around Meetings::wanted_in_drawn_tile(int value, const Around& around) const {
    const Side& side = sides_[value];
    Around shown = around;
    for (CellValue& other : shown) {
        const bool is_shown = other == 0 || side.relations[other] == Relation::shows_in_drawn_tiles;
        other = is_shown ? other : static_cast<CellValue>(value);
    }
    const auto height = [&](CellValue other) {
        return std::tuple(other != 0, other == value, sides_[other].priority, other);
    };
    Around wanted = shown;
    for (const sheets::Corner corner : values_of<sheets::Corner>()) {
        const auto [before, diagonal, after] = ways_at(corner);
        wanted[diagonal] =
            std::min({shown[before], shown[diagonal], shown[after]},
                     [&](CellValue a, CellValue b) { return height(a) < height(b); });
    }
    return as_seen_by(side.kind, wanted, value);
}

Meeting Meetings::plan(int value, const Around& around) const {
    const Side& side = sides_[value];
    const Around wanted = wanted_in_drawn_tile(value, around);
    const auto shows_other = [&](std::size_t way) {
        return wanted[way] != 0 && wanted[way] != value;
    };
    Meeting meeting;
    for (const DrawnMeeting& tile : side.drawn) {
        if (tile.around == wanted) {
            meeting.whole.push_back(&tile);
        }
    }
    for (const sheets::Corner corner : values_of<sheets::Corner>()) {
        if (meeting.whole.empty() && std::ranges::any_of(ways_at(corner), shows_other)) {
            meeting.quarters[index_of(corner)] = find_quarter(side.drawn, wanted, corner);
        }
    }
    std::map<std::pair<int, int>, int> masks;
    for (std::size_t way = 0; way < around.size(); ++way) {
        if (side.relations[around[way]] == Relation::spreads) {
            masks[{sides_[around[way]].priority, around[way]}] |= 1 << way;
        }
    }
    for (const auto& [rank, mask] : masks) {
        meeting.spreads.push_back({rank.second, mask});
    }
    return meeting;
}

} // namespace ghostline
