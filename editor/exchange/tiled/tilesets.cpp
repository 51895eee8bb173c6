#include "tiled/tilesets.h"

#include "base/files.h"
#include "base/text.h"
#include "import/foreign_json.h"
#include "import/guesses.h"
#include "import/kind_fields.h"
#include "import/outlines.h"
#include "import/words.h"
#include "tiled/document.h"
#include "tiled/properties.h"
#include "tiled/shapes.h"
#include "tiled/wang_sets.h"
#include "tiling/skin.h"

#include <nlohmann/json.hpp>

#include <numeric>

namespace ghostline::tiled {
namespace {

Vec2 alignment_of(const std::string& name) {
    if (name.empty() || name == "unspecified") {
        return {0, 1};
    }
    const auto along = [](bool is_start, bool is_end) { return is_start ? 0 : is_end ? 1 : 0.5; };
    return {along(name.ends_with("left"), name.ends_with("right")),
            along(name.starts_with("top"), name.starts_with("bottom"))};
}

class TilesetReader {
public:
    TilesetReader(const JsonPlace& source, const std::filesystem::path& file,
                  ImportContext& context, TiledTileset& result)
        : source_(source), file_(file), context_(context), result_(result) {}

    void read() {
        std::map<int, double> probabilities;
        for_each_tile(source_, [&](int id, const JsonPlace& tile) {
            read_facts(tile, result_.art.find(id).value_or(TileSpot{}).stretch, result_.facts[id]);
            read_animation(tile, id);
            probabilities[id] = number_or(tile, "probability", 1);
        });
        read_old_tile_properties();
        for (const auto& [id, facts] : result_.facts) {
            record(id, facts);
        }
        for (WangTerrain& terrain : read_wang_sets(source_, probabilities, draft().notes)) {
            add_terrain(std::move(terrain));
        }
        if (const std::optional<std::size_t> first = result_.art.first_sheet()) {
            sheet(*first).properties = without_links(read_properties(source_));
        }
    }

private:
    Draft& draft() { return context_.draft; }
    Tileset& sheet(std::size_t index) { return draft().project.tilesets[index].edit(); }

    /// A tileset has no objects to link to.
    static Properties without_links(Properties properties) {
        renumber_links(properties, {});
        return properties;
    }

    void read_facts(const JsonPlace& tile, Vec2 stretch, TileClues& facts) {
        facts.type = class_of(tile);
        facts.properties = without_links(context_.classes.properties_of(tile, facts.type));
        facts.look = path_from({}, text_or(tile, "image")).stem().string();
        const std::optional<JsonPlace> group = given(tile, "objectgroup");
        if (!group) {
            return;
        }
        for_each_in(*group, "objects", [&](const JsonPlace& listed) {
            const Json filled = with_template(listed, file_, context_);
            const JsonPlace object(filled);
            const DraftShape outline = listed.blame([&] { return read_outline(object); });
            if (bounds_of(outline).extent() == Vec2{}) {
                return;
            }
            facts.colliders.push_back(transformed(outline, [&](Vec2 point) {
                return Vec2{point.x * stretch.x, point.y * stretch.y};
            }));
            Properties fields = without_links(read_properties(object));
            facts.colliders.back().surface = listed.blame([&] { return take_surface(fields); });
            // Some games say what a tile is on its shape.
            facts.type = facts.type.empty() ? class_of(object) : facts.type;
            for (const Property& property : fields) {
                set_property(facts.properties, property);
            }
        });
    }

    void read_old_tile_properties() {
        const std::optional<JsonPlace> old = given(source_, "tileproperties");
        if (!old) {
            return;
        }
        for (const auto& [key, value] : old->json().items()) {
            result_.facts[std::max(0, std::atoi(key.c_str()))].properties =
                read_plain_properties(old->at(key));
        }
    }

    /// Our frames all last the same time, so a longer one is repeated.
    void read_animation(const JsonPlace& tile, int id) {
        constexpr int most_frames = 600;
        std::vector<std::pair<int, int>> frames;
        int step = 0;
        for_each_in(tile, "animation", [&](const JsonPlace& frame) {
            const double seconds = number_or(frame, "duration", 100, {.min = 0, .max = 1e9}) / 1000;
            frames.emplace_back(frame.at("tileid").whole_number(tile_id_limits),
                                std::clamp(rounded(seconds * ticks_per_second), 1, 3600));
            step = std::gcd(step, frames.back().second);
        });
        const std::optional<TileSpot> own = result_.art.find(id);
        if (!own) {
            return;
        }
        TileAnimation animation{own->tile, {}, step};
        for (const auto& [frame, ticks] : frames) {
            const std::optional<TileSpot> spot = result_.art.find(frame);
            if (!spot || spot->tileset != own->tileset ||
                std::ssize(animation.frames) + ticks / step > most_frames) {
                draft().notes.add("An animation frame of another size, or past 600, was left out");
                continue;
            }
            animation.frames.insert(animation.frames.end(), ticks / step, spot->tile);
        }
        animation.hides_tile = !animation.frames.empty() && animation.frames.front() != own->tile;
        if (!animation.frames.empty() && !animation.hides_tile) {
            animation.frames.erase(animation.frames.begin());
        }
        if (!animation.frames.empty()) {
            sheet(own->tileset).animations.push_back(std::move(animation));
        }
    }

    void record(int id, const TileClues& facts) {
        const std::optional<TileSpot> spot = result_.art.find(id);
        if (!spot) {
            return;
        }
        Tileset& tileset = sheet(spot->tileset);
        guess_tile(draft(), {tileset.id, spot->tile}, facts);
        TileProperties kept{spot->tile, facts.properties};
        if (!facts.type.empty()) {
            set_property(kept.properties, {"class", custom::Text{facts.type}});
        }
        if (!kept.properties.empty()) {
            tileset.tile_properties.push_back(std::move(kept));
        }
    }

    void add_terrain(WangTerrain terrain) {
        Autotile& autotile = terrain.autotile;
        const std::optional<TileSpot> home = result_.art.find(autotile.tiles.front().tile.x);
        const auto is_elsewhere = [&](const auto& tile) {
            const std::optional<TileSpot> spot = result_.art.find(tile.tile.x);
            return !spot || spot->tileset != home->tileset;
        };
        if (!home) {
            return;
        }
        std::erase_if(autotile.tiles, is_elsewhere);
        std::erase_if(autotile.meetings, is_elsewhere);
        std::vector<Point*> tiles;
        std::ranges::for_each(autotile.tiles, [&](auto& each) { tiles.push_back(&each.tile); });
        std::ranges::for_each(autotile.meetings, [&](auto& each) { tiles.push_back(&each.tile); });
        std::vector<std::pair<Point, Flips>> wanted;
        wanted.reserve(tiles.size());
        for (const Point* tile : tiles) {
            wanted.emplace_back(result_.art.find(tile->x)->tile, Flips::from_bits(tile->y));
        }
        Tileset& tileset = sheet(home->tileset);
        const std::vector<Point> places = add_flipped(tileset, wanted, context_.art);
        for (std::size_t index = 0; index < places.size(); ++index) {
            *tiles[index] = places[index];
        }
        const std::optional<Guess> guess = guess_from_name(autotile.name, SubjectKind::cells);
        result_.terrains.push_back(
            {.name = autotile.name,
             .collision = surface_for(guess ? guess->meaning : Meaning::solid).collision,
             .tileset = {tileset.id},
             .autotile = autotile.name,
             .color = terrain.color});
        tileset.autotiles.push_back(std::move(autotile));
    }

    const JsonPlace& source_;
    const std::filesystem::path& file_;
    ImportContext& context_;
    TiledTileset& result_;
};

} // namespace

const TiledTileset& read_tileset(const JsonPlace& tileset, const std::filesystem::path& file,
                                 Size cell, ImportContext& context) {
    context.tilesets.push_back(
        {.art = TileArt(tileset, file, cell, context.draft, context.art),
         .name = text_or(tileset, "name"),
         .alignment = alignment_of(text_or(tileset, "objectalignment")),
         .keeps_shape = text_or(tileset, "fillmode") == "preserve-aspect-fit"});
    TilesetReader(tileset, file, context, context.tilesets.back()).read();
    return context.tilesets.back();
}

const TiledTileset& load_tileset(const std::filesystem::path& file, Size cell,
                                 ImportContext& context) {
    const TiledTileset*& known = context.tileset_files[file];
    if (known != nullptr) {
        return *known;
    }
    // With the file as its image, the tiles get a placeholder and a note that names it.
    const Json stand_in{{"name", file.stem().string()},
                        {"image", file.filename().string()},
                        {"tilewidth", cell.width},
                        {"tileheight", cell.height},
                        {"imagewidth", std::min(128 * cell.width, Image::largest_side)},
                        {"imageheight", std::min(128 * cell.height, Image::largest_side)}};
    const Json json = is_there(context.draft, file) ? read_document(file) : stand_in;
    within(file.string(), [&] {
        const JsonPlace tileset(json);
        if (const std::string type = text_or(tileset, "type", "tileset"); type != "tileset") {
            throw Error("expected a tileset, found " + in_quotes(type));
        }
        known = &read_tileset(tileset, file, cell, context);
    });
    return *known;
}

TileOfGid look_up(const GidTable& table, Gid gid) {
    const auto after = table.upper_bound(gid_number(gid));
    if (after == table.begin()) {
        return {};
    }
    const auto& [first, tileset] = *std::prev(after);
    const auto id = static_cast<int>(gid_number(gid) - first);
    return {tileset, id, tileset->art.find(id)};
}

} // namespace ghostline::tiled
