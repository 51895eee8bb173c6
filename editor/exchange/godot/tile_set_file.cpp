#include "godot/tile_set_file.h"

#include "base/ticks.h"

#include <fmt/core.h>

namespace ghostline::godot {
namespace {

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

std::string tile_set_title(const std::string& key) {
    return fmt::format("tile set {}: ", key);
}

TileSetFile::TileSetFile(Bundle& bundle, const std::string& key, std::string_view name, int grid,
                         Values settings)
    : bundle_(&bundle), title_(tile_set_title(key)),
      path_(bundle.reserve("tilesets", key, name, "tres")), settings_(std::move(settings)),
      addresses_(bundle.ledger(), title_) {
    settings_.emplace(settings_.begin(), "tile_size", vector2i(Point{grid, grid}));
}

int TileSetFile::add_sheet(const std::string& key, const std::string& name, Sheet sheet,
                           Size size) {
    const int number = bundle_->ledger().page(title_ + "sheets").number(key);
    addresses_.columns(number, std::max(1, copies_width / size.width));
    atlases_[own_source(number)] = {name, sheet.picture_at(0), sheet.geometry};
    atlases_[copies_source(number)] = {name + " copies", nullptr, {size}};
    sources_[number] = {std::move(sheet)};
    return number;
}

void TileSetFile::add_fields(int sheet, const Tileset& tileset) {
    atlases_.at(own_source(sheet)).fields = metadata(tileset.properties);
    atlases_.at(copies_source(sheet)).fields = metadata(tileset.properties);
    for (const auto& [art, properties] : tileset.tile_properties) {
        sources_.at(sheet).fields[art] = metadata(properties);
    }
}

void TileSetFile::add_terrain(int number, std::string_view name, AutotileKind kind, Color shown) {
    terrain_sets_[number] = {{"mode", std::to_string(terrain_mode(kind))},
                             {"terrain_0/name", quote(name)},
                             {"terrain_0/color", color(shown)}};
}

std::optional<CellTile> TileSetFile::tile(int sheet, Point art, const TileRole& role,
                                          Values traits) {
    if (!has_art(sheet, art)) {
        return std::nullopt;
    }
    Source& source = sources_.at(sheet);
    const auto [frames, is_new] = source.frames.try_emplace(art);
    if (is_new) {
        const auto count = static_cast<int>(loop_of(sheet, art).size());
        const bool is_resized =
            source.sheet.geometry.tile != atlases_.at(copies_source(sheet)).geometry.tile;
        frames->second = count > 1 || is_resized ? count : 0;
    }
    const TileArt own{sheet, art, frames->second};
    const CellTile address = addresses_.address_of(own, role);
    declare({own, role, address}, sheet, art, std::move(traits));
    return address;
}

void TileSetFile::keep(const AddressedTile& earlier, int sheet, Point art, Values traits) {
    if (sources_.contains(earlier.art.sheet)) {
        sheet = earlier.art.sheet;
        art = earlier.art.place;
    }
    if (has_art(sheet, art)) {
        atlases_.try_emplace(earlier.address.source,
                             Atlas{atlases_.at(own_source(sheet)).name + " earlier", nullptr,
                                   atlases_.at(copies_source(sheet)).geometry});
        declare(earlier, sheet, art, std::move(traits));
    }
}

bool TileSetFile::has_art(int sheet, Point art) const {
    const Sheet& drawn = sources_.at(sheet).sheet;
    return sheets::has_tile(*drawn.picture_at(0), drawn.geometry, art);
}

FrameLoop TileSetFile::loop_of(int sheet, Point art) const {
    const Sheet& drawn = sources_.at(sheet).sheet;
    const Rect pixels = rect_at({}, atlases_.at(copies_source(sheet)).geometry.tile);
    const auto draw = [&](DrawList& list, int tick) {
        list.draw(drawn.picture_at(tick), drawn.source_at(art, tick), to_real(pixels));
    };
    return record_loop(*bundle_, atlases_.at(own_source(sheet)).name, pixels, timing_of(drawn, art),
                       draw);
}

void TileSetFile::declare(const AddressedTile& tile, int sheet, Point art, Values traits) {
    Atlas& atlas = atlases_.at(tile.address.source);
    const auto [entry, is_new] = atlas.tiles.try_emplace(tile.address.coords);
    append(traits, sources_.at(sheet).fields[art]);
    entry->second.alternatives.try_emplace(tile.address.alternative, std::move(traits));
    if (!is_new || atlas.picture) {
        return;
    }
    FrameLoop loop = loop_of(sheet, art);
    // An earlier tile has room only for the frames that it had then.
    if (std::ssize(loop) != tile.art.frames) {
        loop.erase(loop.begin() + 1, loop.end());
    }
    const int columns = addresses_.columns(tile.art.sheet);
    Values animation{{"animation_columns", std::to_string(columns)},
                     {"animation_speed", real(ticks_per_second)}};
    for (int index = 0; index < std::ssize(loop); ++index) {
        animation.emplace_back(fmt::format("animation_frame_{}/duration", index),
                               real(loop[index].ticks));
        atlas.copies.emplace_back(tile.address.coords + Point{index % columns, index / columns},
                                  std::move(loop[index].image));
    }
    entry->second.animation = loop.size() > 1 ? animation : Values{};
}

std::string TileSetFile::texture_of(int number, const Atlas& atlas) const {
    const std::string key = fmt::format("{}source {}", title_, number);
    if (atlas.picture) {
        return bundle_->add_picture(key, atlas.name, atlas.picture);
    }
    Point end;
    for (const auto& [coords, copy] : atlas.copies) {
        const Point own = atlas.geometry.source(coords).end();
        end = {std::max(end.x, own.x), std::max(end.y, own.y)};
    }
    Image image({end.x, end.y});
    for (const auto& [coords, copy] : atlas.copies) {
        sheets::copy_pixels(copy, copy.bounds(), image, atlas.geometry.source(coords).origin());
    }
    return bundle_->add_image(key, atlas.name, image);
}

std::string TileSetFile::write_atlas(Document& document, int number, const Atlas& atlas) const {
    const auto [tile_size, margin, spacing] = atlas.geometry;
    Values values{{"resource_name", quote(atlas.name)},
                  {"texture", document.external("Texture2D", texture_of(number, atlas))},
                  {"margins", vector2i(Point{margin, margin})},
                  {"separation", vector2i(Point{spacing, spacing})},
                  {"texture_region_size", vector2i(to_point(tile_size))}};
    append(values, atlas.fields);
    for (const auto& [coords, tile] : atlas.tiles) {
        const std::string key = fmt::format("{}:{}", coords.x, coords.y);
        append_under(values, key, tile.animation);
        // Godot gives every tile an alternative 0, which here may have been a deleted terrain's.
        std::map<int, Values> alternatives = tile.alternatives;
        alternatives.try_emplace(0, Values{{"modulate", color({})}});
        for (const auto& [alternative, traits] : alternatives) {
            const std::string prefix = fmt::format("{}/{}", key, alternative);
            values.emplace_back(prefix, std::to_string(alternative));
            append_under(values, prefix, traits);
        }
    }
    return document.unshared("TileSetAtlasSource", values);
}

void TileSetFile::write() const {
    Document document;
    Values values = settings_;
    for (const auto& [number, terrain_set] : terrain_sets_) {
        append_under(values, fmt::format("terrain_set_{}", number), terrain_set);
    }
    for (const auto& [number, atlas] : atlases_) {
        if (!atlas.tiles.empty()) {
            values.emplace_back(fmt::format("sources/{}", number),
                                write_atlas(document, number, atlas));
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
