#include "ldtk/tilesets.h"

#include "base/text.h"
#include "formats/value_json.h"
#include "import/foreign_json.h"
#include "import/guesses.h"
#include "sheets/sheet_geometry.h"
#include "tiling/tile_cache.h"

#include <fmt/core.h>

namespace ghostline::ldtk {
namespace {

struct StoredTile {
    Point pixel;
    Point source;
    int flips = 0;

    auto operator<=>(const StoredTile&) const = default;
};

std::vector<StoredTile> read_stored(const JsonPlace& instance, std::string_view key) {
    std::vector<StoredTile> tiles;
    for_each_in(instance, key, [&](const JsonPlace& tile) {
        StoredTile& stored = tiles.emplace_back();
        read_value(tile.at("px"), {}, stored.pixel);
        read_value(tile.at("src"), {}, stored.source);
        stored.flips = whole_or(tile, "f", 0, {.min = 0, .max = 3});
    });
    return tiles;
}

} // namespace

Tilesets::Tilesets(const JsonPlace& definitions, const std::filesystem::path& file, Draft& draft,
                   ArtStore& art)
    : draft_(draft), art_(art) {
    for_each_in(definitions, "tilesets", [&](const JsonPlace& source) { read(source, file); });
}

void Tilesets::read(const JsonPlace& source, const std::filesystem::path& file) {
    const std::string name = text_or(source, "identifier");
    const std::string image = text_or(source, "relPath");
    if (image.empty()) {
        draft_.notes.add(fmt::format("The tileset {} is left out, as {}", in_quotes(name),
                                     given(source, "embedAtlas")
                                         ? "its icons may be used only inside LDtk"
                                         : "it has no image"));
        return;
    }
    constexpr FieldInfo gap{.min = 0, .max = 1024};
    const int side = source.at("tileGridSize").whole_number({.min = 1, .max = 8192});
    const Tileset tileset{.id = lasting_id(draft_, "tileset " + name),
                          .name = name,
                          .image = art_.load(path_from(file, image)),
                          .tile_size = {side, side},
                          .margin = whole_or(source, "padding", 0, gap),
                          .spacing = whole_or(source, "spacing", 0, gap)};
    const int pitch = side + tileset.spacing;
    const int columns =
        (source.at("pxWid").whole_number({}) - 2 * tileset.margin + pitch - 1) / pitch;
    const int uid = source.at("uid").whole_number(uid_limits);
    entries_[uid] = {draft_.project.tilesets.size(), std::max(1, columns)};
    draft_.project.tilesets.emplace_back(tileset);
    draft_.tile_numbers.push_back({name, tileset.id, std::max(1, columns)});
    read_tile_facts(source, uid);
}

void Tilesets::read_tile_facts(const JsonPlace& source, int uid) {
    constexpr FieldInfo ids{.min = 0};
    std::map<Point, Properties> facts;
    for_each_in(source, "enumTags", [&](const JsonPlace& tag) {
        for_each_in(tag, "tileIds", [&](const JsonPlace& id) {
            set_property(facts[tile_of(uid, id.whole_number(ids))],
                         {text_or(tag, "enumValueId"), custom::Switch{true}});
        });
    });
    for_each_in(source, "customData", [&](const JsonPlace& entry) {
        set_property(facts[tile_of(uid, entry.at("tileId").whole_number(ids))],
                     {"data", custom::Text{text_or(entry, "data")}});
    });
    Tileset& tileset = draft_.project.tilesets[entries_.at(uid).index].edit();
    for (const auto& [tile, properties] : facts) {
        tileset.tile_properties.push_back({tile, properties});
        guess_tile(draft_, {tileset.id, tile}, {.properties = properties});
    }
}

const Tileset* Tilesets::find(int uid) const {
    const auto found = entries_.find(uid);
    return found != entries_.end() ? &*draft_.project.tilesets[found->second.index] : nullptr;
}

Point Tilesets::tile_of(int uid, int id) {
    const int columns = entries_.at(uid).columns;
    return made_whole(uid, {id % columns, id / columns});
}

Point Tilesets::tile_at(int uid, Point source) {
    const Tileset& tileset = *find(uid);
    const Point inside{std::max(0, source.x - tileset.margin),
                       std::max(0, source.y - tileset.margin)};
    return made_whole(uid, inside / (tileset.tile_size.width + tileset.spacing));
}

std::optional<EntityArt> Tilesets::art_of(const JsonPlace& rectangle) {
    const int uid = whole_or(rectangle, "tilesetUid", -1, uid_limits);
    if (find(uid) == nullptr) {
        return std::nullopt;
    }
    const std::optional<JsonPlace> old = given(rectangle, "srcRect");
    if (old) {
        old->expect_size(4);
    }
    const auto part = [&](std::size_t index, std::string_view key) {
        return (old ? (*old)[index] : rectangle.at(key)).whole_number({.min = 0});
    };
    const Rect pixels{part(0, "x"), part(1, "y"), std::max(1, part(2, "w")),
                      std::max(1, part(3, "h"))};
    const Point first = tile_at(uid, pixels.origin());
    const Point last = tile_at(uid, pixels.end() - Point{1, 1});
    return EntityArt{{find(uid)->id}, Rect::between(first, last + Point{1, 1})};
}

Size Tilesets::pixels_of(const EntityArt& art) const {
    return find_record(draft_.project.tilesets, art.tileset.id)->span_of(art.tiles).size();
}

Point Tilesets::made_whole(int uid, Point tile) {
    if (std::max(tile.x, tile.y) > last_sheet_cell) {
        throw Error(fmt::format("the tileset {} has more than the limit of {} columns or rows",
                                in_quotes(find(uid)->name), last_sheet_cell + 1));
    }
    const Tileset& tileset = *find(uid);
    const ImageFile& file = art_.at(tileset.image);
    const Rect needed = tileset.source(tile);
    const Rect whole = file.picture()->bounds();
    if (!file.is_missing && needed.overlaps(whole) && needed.clipped(whole) != needed) {
        const Rect grown = whole.joined(needed);
        Image image(grown.size());
        sheets::copy_pixels(*file.picture(), whole, image, {});
        const ProjectPath path = art_.add(tileset.name, std::move(image));
        draft_.project.tilesets[entries_.at(uid).index].edit().image = path;
    }
    return tile;
}

void read_placed_tiles(const JsonPlace& instance, int tileset_uid, Rect area_bounds,
                       Tilesets& tilesets, Layer& layer, Notes& notes) {
    TilesLayer placed{{{tilesets.find(tileset_uid)->id}}};
    for (const StoredTile& tile : read_stored(instance, "gridTiles")) {
        const Point cell = floor_div(tile.pixel, layer.grid);
        if (!layer.cells_in(area_bounds).contains(cell) ||
            (placed.planes.size() == TilesLayer::most_stacked &&
             placed.planes.back().at(cell) != 0)) {
            notes.add("A tile outside its level, or on top of 64 others, is left out");
            continue;
        }
        place_tile(placed, cell,
                   {0, tilesets.tile_at(tileset_uid, tile.source), Flips::from_bits(tile.flips)},
                   true);
    }
    // LDtk's tiles hang from the top of their cells, and ours stand on the bottom.
    layer.offset.y += tilesets.find(tileset_uid)->tile_size.height - layer.grid;
    layer.kind = std::move(placed);
}

std::size_t count_stale_tiles(const JsonPlace& instance, const Project& project, const Area& area,
                              const Layer& layer) {
    std::vector<StoredTile> stored = read_stored(instance, "autoLayerTiles");
    // Rules need the real art, to know which tiles hide those under them.
    const Tileset& tileset = **tileset_for(project, area, std::get<RulesLayer>(layer.kind));
    if (stored.empty() || project.images->at(tileset.image)->is_missing) {
        return 0;
    }
    LayerTiles tiles;
    tiles.update(project, area, layer);
    std::vector<StoredTile> derived;
    for (const Tile& tile : tiles.tiles_in(area.bounds.grown(limits::area_pixels))) {
        derived.push_back(
            {tiles.pixels_of(tile).origin(), tileset.source(*tile.art).origin(), tile.flips.bits});
    }
    std::ranges::sort(stored);
    std::ranges::sort(derived);
    std::vector<StoredTile> different;
    std::ranges::set_symmetric_difference(stored, derived, std::back_inserter(different));
    return different.size();
}

} // namespace ghostline::ldtk
