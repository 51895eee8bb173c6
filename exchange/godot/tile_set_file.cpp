#include "godot/tile_set_file.h"

#include "base/ticks.h"

#include <fmt/core.h>

namespace ghostline::godot {
namespace {

/// A cell has 12 bits for the number.
constexpr std::size_t most_alternatives = 4096;
constexpr int copies_width = 2048;

/// In the order of the bits of a mask.
constexpr std::array peering_bits{
    "top_side",    "top_right_corner",   "right_side", "bottom_right_corner",
    "bottom_side", "bottom_left_corner", "left_side",  "top_left_corner"};

int terrain_mode(AutotileKind kind) {
    constexpr int corners_and_sides = 0;
    constexpr int only_corners = 1;
    constexpr int only_sides = 2;
    if (kind == AutotileKind::blob) {
        return corners_and_sides;
    }
    return goes_by_sides(kind) ? only_sides : only_corners;
}

void append_under(Values& values, const std::string& prefix, const Values& more) {
    for (const auto& [name, value] : more) {
        values.emplace_back(fmt::format("{}/{}", prefix, name), value);
    }
}

} // namespace

TileSetFile::TileSetFile(Bundle& bundle, std::string_view name, int grid, Values settings)
    : bundle_(&bundle), path_(bundle.reserve("tilesets", name, "tres")),
      settings_(std::move(settings)) {
    settings_.emplace(settings_.begin(), "tile_size", vector2i(Point{grid, grid}));
}

int TileSetFile::add_sheet(std::string name, Sheet sheet, Size size) {
    atlases_.push_back({name, sheet.picture_at(0), sheet.geometry});
    atlases_.push_back({std::move(name) + " copies", nullptr, {size}});
    sources_.push_back({std::move(sheet)});
    return static_cast<int>(sources_.size()) - 1;
}

void TileSetFile::add_fields(int sheet, const Tileset& tileset) {
    atlases_[2 * sheet].fields = metadata(tileset.properties);
    atlases_[2 * sheet + 1].fields = metadata(tileset.properties);
    for (const auto& [art, properties] : tileset.tile_properties) {
        sources_[sheet].fields[art] = metadata(properties);
    }
}

int TileSetFile::add_terrain(std::string_view name, AutotileKind kind, Color shown) {
    append_under(settings_, fmt::format("terrain_set_{}", terrain_sets_),
                 {{"mode", std::to_string(terrain_mode(kind))},
                  {"terrain_0/name", quote(name)},
                  {"terrain_0/color", color(shown)}});
    return terrain_sets_++;
}

std::optional<CellTile> TileSetFile::tile(int sheet, Point art, Values traits) {
    Source& source = sources_[sheet];
    if (!sheets::has_tile(*source.sheet.picture_at(0), source.sheet.geometry, art)) {
        return std::nullopt;
    }
    const auto alternatives_of = [&](const CellTile& placed) -> auto& {
        return atlases_[placed.source].tiles[placed.coords].alternatives;
    };
    const auto [entry, is_new] = source.places.try_emplace(art);
    if (is_new || alternatives_of(entry->second).size() == most_alternatives) {
        entry->second = place(sheet, art, !is_new);
    }
    append(traits, source.fields[art]);
    CellTile result = entry->second;
    std::map<Values, int>& alternatives = alternatives_of(result);
    result.alternative =
        alternatives.try_emplace(traits, static_cast<int>(alternatives.size())).first->second;
    return result;
}

CellTile TileSetFile::place(int sheet, Point art, bool must_copy) {
    const Sheet& drawn = sources_[sheet].sheet;
    Atlas& copies = atlases_[2 * sheet + 1];
    const Rect pixels = rect_at({}, copies.geometry.tile);
    const auto draw = [&](DrawList& list, int tick) {
        list.draw(drawn.picture_at(tick), drawn.source_at(art, tick), to_real(pixels));
    };
    Film film =
        record_film(*bundle_, atlases_[2 * sheet].name, pixels, rhythm_of(drawn, art), draw);
    if (!must_copy && film.size() == 1 && drawn.geometry.tile == copies.geometry.tile) {
        return {2 * sheet, art};
    }
    return {2 * sheet + 1, copy_into(copies, std::move(film))};
}

/// Frames lie side by side, and go on in whole rows if one is too short.
Point TileSetFile::copy_into(Atlas& atlas, Film film) {
    const int columns = std::max(1, copies_width / atlas.geometry.tile.width);
    if (atlas.next_free.x > 0 && atlas.next_free.x + std::ssize(film) > columns) {
        atlas.next_free = {0, atlas.next_free.y + 1};
    }
    const Point first = atlas.next_free;
    Values animation{{"animation_columns", std::to_string(columns)},
                     {"animation_speed", real(ticks_per_second)}};
    for (std::size_t index = 0; index < film.size(); ++index) {
        animation.emplace_back(fmt::format("animation_frame_{}/duration", index),
                               real(film[index].ticks));
        atlas.copies.emplace_back(atlas.next_free, std::move(film[index].image));
        if (++atlas.next_free.x == columns) {
            atlas.next_free = {0, atlas.next_free.y + 1};
        }
    }
    atlas.tiles[first].animation = film.size() > 1 ? animation : Values{};
    return first;
}

std::string TileSetFile::texture_of(const Atlas& atlas) const {
    if (atlas.picture) {
        return bundle_->add_picture(atlas.name, atlas.picture);
    }
    Rect used;
    for (const auto& [coords, copy] : atlas.copies) {
        used = used.joined(atlas.geometry.source(coords));
    }
    Image image({used.width, used.height});
    for (const auto& [coords, copy] : atlas.copies) {
        sheets::copy_pixels(copy, copy.bounds(), image, atlas.geometry.source(coords).origin());
    }
    return bundle_->add_image(atlas.name, image);
}

std::string TileSetFile::write_atlas(Document& document, const Atlas& atlas) const {
    const auto [tile_size, margin, spacing] = atlas.geometry;
    Values values{{"resource_name", quote(atlas.name)},
                  {"texture", document.external("Texture2D", texture_of(atlas))},
                  {"margins", vector2i(Point{margin, margin})},
                  {"separation", vector2i(Point{spacing, spacing})},
                  {"texture_region_size", vector2i(tile_size)}};
    append(values, atlas.fields);
    for (const auto& [coords, tile] : atlas.tiles) {
        const std::string key = fmt::format("{}:{}", coords.x, coords.y);
        append_under(values, key, tile.animation);
        std::vector<const Values*> in_order(tile.alternatives.size());
        for (const auto& [traits, number] : tile.alternatives) {
            in_order[number] = &traits;
        }
        for (std::size_t number = 0; number < in_order.size(); ++number) {
            const std::string alternative = fmt::format("{}/{}", key, number);
            values.emplace_back(alternative, std::to_string(number));
            append_under(values, alternative, *in_order[number]);
        }
    }
    return document.unshared("TileSetAtlasSource", values);
}

void TileSetFile::write() const {
    Document document;
    Values values = settings_;
    for (std::size_t number = 0; number < atlases_.size(); ++number) {
        if (!atlases_[number].tiles.empty()) {
            values.emplace_back(fmt::format("sources/{}", number),
                                write_atlas(document, atlases_[number]));
        }
    }
    bundle_->write(path_, document.resource("TileSet", values));
}

Values terrain_traits(int terrain_set, int mask, int weight) {
    Values traits{{"terrain_set", std::to_string(terrain_set)}, {"terrain", "0"}};
    if (weight != 1) {
        traits.emplace_back("probability", real(weight));
    }
    for (std::size_t bit = 0; bit < peering_bits.size(); ++bit) {
        if ((mask >> bit & 1) != 0) {
            traits.emplace_back(fmt::format("terrains_peering_bit/{}", peering_bits[bit]), "0");
        }
    }
    return traits;
}

} // namespace ghostline::godot
