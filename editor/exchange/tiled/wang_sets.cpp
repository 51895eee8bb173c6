#include "tiled/wang_sets.h"

#include "base/text.h"
#include "import/foreign_json.h"
#include "sheets/blob.h"
#include "sheets/layouts.h"
#include "tiled/properties.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <charconv>
#include <numeric>
#include <set>

namespace ghostline::tiled {
namespace {

/// Clockwise from north, as our masks are. 0 is no colour.
using WangId = std::array<int, 8>;

struct WangTile {
    int tile = 0;
    WangId colors{};
    Flips flips;
};

struct WangSet {
    std::string name;
    std::vector<std::pair<std::string, Color>> colors;
    std::vector<WangTile> tiles;
};

/// A list, or the text of one with commas. An empty item is `blank`.
std::vector<int> numbers_in(const JsonPlace& place, std::size_t count, int blank) {
    std::vector<int> numbers(count, blank);
    if (!place.json().is_string()) {
        place.expect_size(count);
        for (std::size_t index = 0; index < count; ++index) {
            numbers[index] = place[index].whole_number({});
        }
        return numbers;
    }
    std::string_view rest = place.text();
    for (int& number : numbers) {
        std::from_chars(rest.begin(), rest.end(), number);
        rest.remove_prefix(std::min(rest.find(','), rest.size() - 1) + 1);
    }
    return numbers;
}

/// Before Tiled 1.5 an id was hexadecimal, and corner colours were numbered apart from edges'.
WangId read_wang_id(const JsonPlace& place, int edge_colors) {
    WangId id{};
    if (place.json().is_string() && place.text().starts_with("0x")) {
        std::uint32_t bits = 0;
        std::from_chars(place.text().data() + 2, place.text().data() + place.text().size(), bits,
                        16);
        std::ranges::generate(id, [&] { return std::exchange(bits, bits >> 4) & 15; });
    } else {
        std::ranges::copy(numbers_in(place, id.size(), 0), id.begin());
    }
    for (std::size_t corner = 1; corner < id.size(); corner += 2) {
        id[corner] += id[corner] != 0 ? edge_colors : 0;
    }
    return id;
}

void read_colors(const JsonPlace& owner, std::string_view key, WangSet& set) {
    for_each_in(owner, key, [&](const JsonPlace& color) {
        set.colors.emplace_back(text_or(color, "name"), color_or(color, "color", Terrain{}.color));
    });
}

WangSet read_wang_set(const JsonPlace& place) {
    WangSet set{text_or(place, "name")};
    read_colors(place, "edgecolors", set);
    const auto edge_colors = static_cast<int>(set.colors.size());
    read_colors(place, "cornercolors", set);
    read_colors(place, "colors", set);
    for_each_in(place, "wangtiles", [&](const JsonPlace& tile) {
        set.tiles.push_back({tile.at("tileid").whole_number(tile_id_limits),
                             read_wang_id(tile.at("wangid"), edge_colors)});
    });
    Properties properties = read_properties(place);
    const std::string lone_tiles = take_text(properties, lone_tiles_property).value_or("");
    for (const std::string_view word : split(lone_tiles, ", ")) {
        int id = -1;
        std::from_chars(word.begin(), word.end(), id);
        if (id >= 0 && id <= tile_id_limits.max &&
            std::ranges::count(set.tiles, id, &WangTile::tile) == 0) {
            set.tiles.push_back({id});
        }
    }
    return set;
}

WangSet read_old_terrains(const JsonPlace& tileset) {
    WangSet set{"Terrain"};
    read_colors(tileset, "terrains", set);
    for_each_tile(tileset, [&](int id, const JsonPlace& tile) {
        if (const std::optional<JsonPlace> terrain = given(tile, "terrain")) {
            const std::vector<int> corners = numbers_in(*terrain, 4, -1);
            set.tiles.push_back(
                {id, {0, corners[1] + 1, 0, corners[3] + 1, 0, corners[2] + 1, 0, corners[0] + 1}});
        }
    });
    return set;
}

WangId flipped_colors(const WangId& colors, Flips flips) {
    WangId result{};
    for (std::size_t at = 0; at < colors.size(); ++at) {
        const Polygon spot{to_real(blob::neighbours[at] + Point{1, 1})};
        const Point way = rounded(flipped(spot, {2, 2}, flips).front()) - Point{1, 1};
        result[std::ranges::find(blob::neighbours, way) - blob::neighbours.begin()] = colors[at];
    }
    return result;
}

/// Those by which the tileset lets its tiles be put down.
std::vector<Flips> allowed_flips(const JsonPlace& tileset) {
    const std::optional<JsonPlace> allowed = given(tileset, "transformations");
    const bool across = allowed && flag_or(*allowed, "hflip", false);
    const bool down = allowed && flag_or(*allowed, "vflip", false);
    const bool turns = allowed && flag_or(*allowed, "rotate", false);
    std::vector<Flips> all;
    // The turns come first.
    for (const unsigned bits : {5U, 3U, 6U, 1U, 2U, 4U, 7U}) {
        const Flips flips = Flips::from_bits(bits);
        const bool is_mirror = std::popcount(bits) % 2 == 1;
        if (turns ? !is_mirror || across || down
                  : !flips.has(Flip::diagonal) && (across || !flips.has(Flip::x)) &&
                        (down || !flips.has(Flip::y))) {
            all.push_back(flips);
        }
    }
    return all;
}

/// Only for the cases that no tile is drawn for.
void add_flipped_tiles(WangSet& set, const std::vector<Flips>& allowed) {
    constexpr std::size_t most_tiles = 4096;
    const std::vector<WangTile> drawn = set.tiles;
    std::set<WangId> known;
    std::ranges::transform(drawn, std::inserter(known, known.end()), &WangTile::colors);
    for (const Flips flips : allowed) {
        for (const WangTile& each : drawn) {
            const WangId colors = flipped_colors(each.colors, flips);
            if (set.tiles.size() < most_tiles && known.insert(colors).second) {
                set.tiles.push_back({each.tile, colors, flips});
            }
        }
    }
}

/// Tiled paints a corner set on the corners of cells, as a dual grid does.
AutotileKind kind_of_set(const WangSet& set) {
    std::array<bool, 2> uses{};
    for (const auto& [tile, id, flips] : set.tiles) {
        for (std::size_t at = 0; at < id.size(); ++at) {
            uses[at % 2] = uses[at % 2] || id[at] != 0;
        }
    }
    if (uses[0] && uses[1]) {
        return AutotileKind::blob;
    }
    return uses[0] ? AutotileKind::edge : AutotileKind::dual_grid;
}

struct ColorMask {
    int mask = 0;
    /// The colours around it.
    std::set<int> others;
};

ColorMask read_as(const WangId& id, int color, AutotileKind kind) {
    ColorMask reading;
    for (int at = 0; at < 8; ++at) {
        const bool counts =
            kind == AutotileKind::blob || (at % 2 == 0) == (kind == AutotileKind::edge);
        if (counts && id[at] == color) {
            reading.mask |= 1 << at;
        } else if (counts) {
            reading.others.insert(id[at]);
        }
    }
    return reading;
}

/// Those for where it meets open air. If no tile shows that, the colour that most of them border on
/// stands for it.
std::vector<AutotileTile> tiles_of_color(const WangSet& set, int color, AutotileKind kind) {
    std::map<int, int> borders;
    for (const auto& [tile, id, flips] : set.tiles) {
        if (const ColorMask reading = read_as(id, color, kind);
            reading.mask != 0 && reading.others.size() == 1) {
            ++borders[*reading.others.begin()];
        }
    }
    const auto commonest =
        borders.contains(0)
            ? borders.begin()
            : std::ranges::max_element(borders, {}, [](const auto& each) { return each.second; });
    std::vector<AutotileTile> tiles;
    for (const auto& [tile, id, flips] : set.tiles) {
        const ColorMask reading = read_as(id, color, kind);
        const bool is_island =
            reading.mask == 0 && kind != AutotileKind::dual_grid && set.colors.size() == 1;
        const bool fits = reading.others.empty() ||
                          (!borders.empty() && reading.others == std::set{commonest->first});
        if (is_island || (reading.mask != 0 && fits)) {
            tiles.push_back(
                {sheets::mask_for(kind, reading.mask), {tile, static_cast<int>(flips.bits)}});
        }
    }
    return tiles;
}

/// Those that show several colours. Each belongs to the one of them that the fewest tiles have, as
/// the commonest is the ground that the others lie on.
std::map<int, std::vector<WangTile>> mixed_tiles_by_color(const WangSet& set) {
    const auto colors_of = [&](const WangTile& tile) {
        std::set<int> colors(tile.colors.begin(), tile.colors.end());
        colors.erase(0);
        return colors;
    };
    std::map<int, int> uses;
    for (const WangTile& tile : set.tiles) {
        std::ranges::for_each(colors_of(tile), [&](int color) { ++uses[color]; });
    }
    std::map<int, std::vector<WangTile>> mixed;
    for (const WangTile& tile : set.tiles) {
        if (const std::set<int> colors = colors_of(tile);
            colors.size() > 1 && *colors.begin() > 0 &&
            *colors.rbegin() <= std::ssize(set.colors)) {
            const auto rarity = [&](int color) { return std::pair(-uses[color], color); };
            mixed[std::ranges::max(colors, {}, rarity)].push_back(tile);
        }
    }
    return mixed;
}

MeetingTile meeting_of(const WangSet& set, const WangTile& tile,
                       const std::map<int, double>& probabilities) {
    constexpr double usual_weight = 100;
    const auto found = probabilities.find(tile.tile);
    const double weight = usual_weight * (found != probabilities.end() ? found->second : 1);
    MeetingTile meeting{.tile = {tile.tile, static_cast<int>(tile.flips.bits)},
                        .weight = rounded(std::clamp(weight, 1.0, 1000.0))};
    for (const int color : tile.colors) {
        meeting.around.push_back(color > 0 ? set.colors[color - 1].first : "");
    }
    return meeting;
}

/// Each colour gets the name that its autotile set will have.
void name_colors(std::vector<WangSet>& sets) {
    constexpr std::size_t most_colors = 255;
    std::set<std::string> taken;
    for (WangSet& set : sets) {
        set.colors.resize(std::min(set.colors.size(), most_colors));
        for (auto& [name, color] : set.colors) {
            const std::string wanted = !name.empty()      ? name
                                       : set.name.empty() ? "Terrain"
                                                          : set.name;
            name = free_name(wanted, " ",
                             [&](const std::string& other) { return taken.contains(other); });
            taken.insert(name);
        }
    }
}

void weigh(std::vector<AutotileTile>& tiles, const std::map<int, double>& probabilities) {
    const auto probability = [&](const AutotileTile& tile) {
        const auto found = probabilities.find(tile.tile.x);
        return found != probabilities.end() ? found->second : 1;
    };
    const std::vector<AutotileTile> all = tiles;
    std::erase_if(tiles, [&](const AutotileTile& tile) {
        return probability(tile) <= 0 && std::ranges::any_of(all, [&](const AutotileTile& other) {
                   return other.mask == tile.mask && probability(other) > 0;
               });
    });
    double highest = 0;
    int divisor = 0;
    for (const AutotileTile& tile : tiles) {
        highest = std::max(highest, probability(tile));
    }
    for (AutotileTile& tile : tiles) {
        tile.weight = highest > 0 ? std::max(1, rounded(1000 * probability(tile) / highest)) : 1;
        divisor = std::gcd(divisor, tile.weight);
    }
    std::ranges::for_each(tiles, [&](AutotileTile& tile) { tile.weight /= divisor; });
}

} // namespace

std::vector<WangTerrain> read_wang_sets(const JsonPlace& tileset,
                                        const std::map<int, double>& probabilities, Notes& notes) {
    std::vector<WangSet> sets{read_old_terrains(tileset)};
    for_each_in(tileset, "wangsets",
                [&](const JsonPlace& set) { sets.push_back(read_wang_set(set)); });
    name_colors(sets);
    std::vector<WangTerrain> terrains;
    for (WangSet& set : sets) {
        add_flipped_tiles(set, allowed_flips(tileset));
        const AutotileKind kind = kind_of_set(set);
        std::map<int, std::vector<WangTile>> mixed = mixed_tiles_by_color(set);
        for (int color = 1; color <= std::ssize(set.colors); ++color) {
            const auto& [name, shown] = set.colors[color - 1];
            Autotile autotile{
                .name = name, .kind = kind, .tiles = tiles_of_color(set, color, kind)};
            weigh(autotile.tiles, probabilities);
            for (const WangTile& tile : mixed[color]) {
                autotile.meetings.push_back(meeting_of(set, tile, probabilities));
            }
            if (!autotile.tiles.empty()) {
                terrains.push_back({std::move(autotile), shown});
            } else if (!autotile.meetings.empty()) {
                notes.add(
                    fmt::format("The Wang colour {} is no terrain, as every tile of it has two "
                                "other colours too. They can still be placed",
                                in_quotes(name)));
            }
        }
    }
    return terrains;
}

void for_each_tile(const JsonPlace& tileset,
                   const std::function<void(int id, const JsonPlace& tile)>& visit) {
    const std::optional<JsonPlace> tiles = given(tileset, "tiles");
    if (!tiles || !tiles->json().is_object()) {
        for_each_in(tileset, "tiles", [&](const JsonPlace& tile) {
            visit(tile.at("id").whole_number(tile_id_limits), tile);
        });
        return;
    }
    for (const auto& [key, value] : tiles->json().items()) {
        int id = 0;
        std::from_chars(key.data(), key.data() + key.size(), id);
        visit(std::max(id, 0), tiles->at(key));
    }
}

} // namespace ghostline::tiled
