#include "tscn/tile_sets.h"

#include "base/error.h"
#include "base/text.h"
#include "import/property_clues.h"
#include "import/words.h"
#include "sheets/layouts.h"

#include <fmt/core.h>

namespace ghostline::tscn {
namespace {

constexpr int sheet_columns = 16;

Point pixels_in(const Value& value, int otherwise, int least) {
    const Vec2 given = value.vector({1.0 * otherwise, 1.0 * otherwise});
    return rounded(
        {std::clamp<double>(given.x, least, 4096), std::clamp<double>(given.y, least, 4096)});
}

Size size_in(const Value& value, int otherwise) {
    return rect_at({}, {pixels_in(value, otherwise, 1).x, pixels_in(value, otherwise, 1).y}).size();
}

/// About the origin: transposed first, and then mirrored.
Vec2 flipped_point(Vec2 point, Flips flips) {
    point = flips.has(Flip::diagonal) ? Vec2{point.y, point.x} : point;
    return {flips.has(Flip::x) ? -point.x : point.x, flips.has(Flip::y) ? -point.y : point.y};
}

Image flipped_image(const Image& image, Flips flips) {
    const Size size = image.size();
    Image result(flips.has(Flip::diagonal) ? Size{size.height, size.width} : size);
    const Vec2 middle = to_real(to_point(size) - Point{1, 1}) / 2.0;
    const Vec2 new_middle = to_real(result.bounds().extent() - Point{1, 1}) / 2.0;
    for_each_point(image.bounds(), [&](Point at) {
        result.at(rounded(flipped_point(to_real(at) - middle, flips) + new_middle)) = image.at(at);
    });
    return result;
}

Flips own_flips(const Fields& fields, const std::string& prefix) {
    Flips flips;
    flips.set(Flip::x, fields[prefix + "flip_h"].truth());
    flips.set(Flip::y, fields[prefix + "flip_v"].truth());
    flips.set(Flip::diagonal, fields[prefix + "transpose"].truth());
    return flips;
}

/// Custom data can say more than the polygons do, as that a tile is ice.
std::optional<std::size_t> subject_for(Draft& draft, const std::vector<DraftShape>& shapes,
                                       const Properties& data) {
    constexpr SubjectKind kind = SubjectKind::tiles;
    if (const std::optional<PropertyClue> clue = guess_from_properties(data, kind);
        clue && clue->guess.meaning > Meaning::one_way) {
        return add_subject(draft, kind, clue->name, clue->guess);
    }
    if (shapes.empty()) {
        return std::nullopt;
    }
    const Collision first = shapes.front().surface->collision;
    if (!std::ranges::all_of(shapes,
                             [&](const auto& each) { return each.surface->collision == first; })) {
        return add_subject(draft, kind, "Mixed", {Meaning::exported, "each polygon is as drawn"});
    }
    if (first == Collision::deadly) {
        return add_subject(
            draft, kind, "Sensed",
            {Meaning::deadly, "only an area of the player meets them", true, false, true});
    }
    return first == Collision::solid
               ? add_subject(draft, kind, "Colliders", {Meaning::solid, "they have polygons"})
               : add_subject(draft, kind, "One way",
                             {Meaning::one_way, "their polygons are one way"});
}

/// `group` starts the keys of its terrain set. Empty for no terrain.
std::string terrain_name(const Fields& set, const std::string& group, double terrain) {
    const std::string name = set[fmt::format("{}terrain_{}/name", group, terrain)].text;
    return name.empty() && terrain >= 0 ? fmt::format("Terrain {}", terrain) : name;
}

/// The terrain that a tile shows in each direction.
std::vector<std::string> peering_names(const Fields& set, const std::string& group,
                                       const Fields& atlas, const std::string& prefix) {
    std::vector<std::string> around;
    for (const std::string_view way :
         names("top_side", "top_right_corner", "right_side", "bottom_right_corner", "bottom_side",
               "bottom_left_corner", "left_side", "top_left_corner")) {
        const std::string key = fmt::format("{}terrains_peering_bit/{}", prefix, way);
        around.push_back(terrain_name(set, group, atlas[key].number(-1)));
    }
    return around;
}

int mask_among(const Autotile& autotile, const std::vector<std::string>& around) {
    int mask = 0;
    for (std::size_t way = 0; way < around.size(); ++way) {
        mask |= around[way] == autotile.name ? 1 << way : 0;
    }
    return sheets::mask_for(autotile.kind, mask);
}

/// Where no tile shows a case against open air, one that shows it against another terrain does.
void stand_meetings_in(Autotile& autotile) {
    for (const MeetingTile& meeting : autotile.meetings) {
        const int mask = mask_among(autotile, meeting.around);
        if (std::ranges::count(autotile.tiles, mask, &AutotileTile::mask) == 0) {
            autotile.tiles.push_back({mask, meeting.tile});
        }
    }
}

} // namespace

TileSetReader::TileSetReader(GameContext& game, const Resource& set)
    : game_(game), set_(set.fields), cell_(size_in(set_["tile_size"], 16)) {
    if (set_["tile_shape"].truth()) {
        throw Error("its tiles are isometric or hexagonal; only square ones can be imported");
    }
}

std::string TileSetReader::scene_of(const TileChoice& choice) const {
    const Resource& source = game_.folder.resource(set_[fmt::format("sources/{}", choice.source)]);
    return source.fields[fmt::format("scenes/{}/scene", choice.alternative)].text;
}

void TileSetReader::add_terrains(const Atlas& atlas, Tileset& tileset) {
    constexpr std::array kinds{AutotileKind::blob, AutotileKind::corner, AutotileKind::edge};
    for (const auto& [key, value] : *atlas.fields) {
        const std::vector<std::string_view> parts = split(key, ":/");
        if (parts.size() != 4 || parts[2] != "0" || parts[3] != "terrain" || value.number(-1) < 0) {
            continue;
        }
        const std::string prefix = key.substr(0, key.rfind('/') + 1);
        const std::string group =
            fmt::format("terrain_set_{}/", (*atlas.fields)[prefix + "terrain_set"].number());
        const std::string name = terrain_name(set_, group, value.number());
        if (std::ranges::count(tileset.autotiles, name, &Autotile::name) == 0) {
            tileset.autotiles.push_back(
                {name, kinds[rounded(std::clamp(set_[group + "mode"].number(), 0.0, 2.0))]});
            terrains_.push_back({.name = name, .tileset = {tileset.id}, .autotile = name});
        }
        Autotile& autotile = *std::ranges::find(tileset.autotiles, name, &Autotile::name);
        std::vector<std::string> around = peering_names(set_, group, *atlas.fields, prefix);
        const auto number = [](std::string_view text) {
            return parse_number<int>(text, 0, last_sheet_cell).value_or(0);
        };
        const Point tile{number(parts[0]), number(parts[1])};
        if (std::ranges::all_of(around,
                                [&](const auto& each) { return each.empty() || each == name; })) {
            autotile.tiles.push_back({mask_among(autotile, around), tile});
        } else {
            autotile.meetings.push_back({std::move(around), tile});
        }
    }
    std::ranges::for_each(tileset.autotiles, stand_meetings_in);
}

const TileSetReader::Atlas& TileSetReader::atlas(int source) {
    const auto [entry, is_new] = atlases_.try_emplace(source);
    Atlas& atlas = entry->second;
    if (!is_new) {
        return atlas;
    }
    atlas.fields = &game_.folder.resource(set_[fmt::format("sources/{}", source)]).fields;
    atlas.tile = size_in((*atlas.fields)["texture_region_size"], 16);
    atlas.texture = read_texture(game_, (*atlas.fields)["texture"]);
    if (atlas.texture) {
        const Rect whole = atlas.texture->part;
        atlas.texture->part =
            whole.moved(pixels_in((*atlas.fields)["margins"], 0, 0)).clipped(whole);
    }
    const Point gap = pixels_in((*atlas.fields)["separation"], 0, 0);
    if (atlas.texture && !atlas.texture->part.empty() && gap.x == gap.y && atlas.tile == cell_) {
        const ProjectPath image = cut_out(game_, *atlas.texture);
        Tileset tileset{.id = atlas.tileset = game_.draft.ids.next(),
                        .name = std::filesystem::path(image.path).stem().string(),
                        .image = image,
                        .tile_size = cell_,
                        .spacing = gap.x};
        add_terrains(atlas, tileset);
        const int columns = (atlas.texture->part.width + gap.x) / (cell_.width + gap.x);
        game_.draft.tile_numbers.push_back({tileset.name, tileset.id, std::max(1, columns)});
        game_.draft.project.tilesets.emplace_back(std::move(tileset));
    }
    return atlas;
}

std::vector<DraftShape> TileSetReader::shapes_of(const Fields& fields,
                                                 const std::string& prefix) const {
    std::vector<DraftShape> shapes;
    for (const auto& [key, value] : fields.under(prefix + "physics_layer_")) {
        if (!key.ends_with("/points") || value->points().size() < 3) {
            continue;
        }
        const std::uint32_t layers = layers_in(
            set_[fmt::format("physics_layer_{}/collision_layer", key.substr(0, key.find('/')))]);
        const bool is_one_way =
            fields[fmt::format("{}physics_layer_{}/one_way", prefix, key.substr(0, key.rfind('/')))]
                .truth();
        if ((layers & game_.senses.solid) != 0) {
            shapes.push_back(
                {value->points(), true, {{is_one_way ? Collision::one_way : Collision::solid}}});
        } else if ((layers & game_.senses.noticed) != 0) {
            shapes.push_back({value->points(), true, {{Collision::deadly}}});
        }
    }
    return shapes;
}

Properties TileSetReader::custom_data(const Fields& fields, const std::string& prefix) const {
    Properties data;
    for (const auto& [number, value] : fields.under(prefix + "custom_data_")) {
        const std::string& name = set_[fmt::format("custom_data_layer_{}/name", number)].text;
        if (!value->text.empty()) {
            data.push_back({name, custom::Text{value->text}});
        } else if (value->numbers.size() == 1) {
            data.push_back({name, custom::Switch{value->truth()}});
        }
    }
    return data;
}

TileKey TileSetReader::add_to_sheet(const std::string& name, Image image, Point offset) {
    Sheet& sheet = sheets_[{to_point(image.size()), offset}];
    if (!sheet.tileset) {
        sheet.tileset = game_.draft.ids.next();
        const std::string title = fmt::format("{} {}", name, game_.draft.tile_numbers.size() + 1);
        game_.draft.project.tilesets.emplace_back(Tileset{
            .id = sheet.tileset, .name = title, .tile_size = image.size(), .offset = offset});
        game_.draft.tile_numbers.push_back({title, sheet.tileset, sheet_columns});
    }
    const auto index = static_cast<int>(sheet.tiles.size());
    Image::check_size(std::int64_t{sheet_columns} * image.size().width,
                      std::int64_t{index / sheet_columns + 1} * image.size().height);
    if (index / sheet_columns > last_sheet_cell) {
        throw Error(fmt::format("past the limit of {} different tiles", index));
    }
    sheet.tiles.push_back(std::move(image));
    return {sheet.tileset, {index % sheet_columns, index / sheet_columns}};
}

std::optional<ReadTile> TileSetReader::read(const TileChoice& choice, const Fitting& fitting) {
    const Atlas& from = atlas(choice.source);
    const Fields& fields = *from.fields;
    const std::string spot = fmt::format("{}:{}/", choice.atlas.x, choice.atlas.y);
    if (!fields.contains(spot + std::to_string(choice.alternative))) {
        return std::nullopt;
    }
    const std::string prefix = fmt::format("{}{}/", spot, choice.alternative);
    const Flips flips = Flips::from_bits(choice.flips);
    const Point gap = pixels_in(fields["separation"], 0, 0);
    const Point pitch = to_point(from.tile) + gap;
    const Point cells = pixels_in(fields[spot + "size_in_atlas"], 1, 1);
    const Rect region{choice.atlas.x * pitch.x, choice.atlas.y * pitch.y,
                      std::min(cells.x * pitch.x - gap.x, 4096),
                      std::min(cells.y * pitch.y - gap.y, 4096)};
    const Vec2 origin = to_real(pixels_in(fields[prefix + "texture_origin"], 0, -4096));
    const bool is_as_on_sheet = from.tileset && choice.alternative == 0 && fitting == Fitting{} &&
                                region.size() == cell_ && origin == Vec2{} &&
                                own_flips(fields, prefix).empty() &&
                                std::max(choice.atlas.x, choice.atlas.y) <= last_sheet_cell;
    ReadTile tile{{from.tileset, choice.atlas}, flips};
    const std::vector<DraftShape> drawn = shapes_of(fields, prefix);
    for (const DraftShape& shape : drawn) {
        tile.shapes.push_back(
            transformed(shape, [&](Vec2 at) { return flipped_point(at, flips) * fitting.scale; }));
    }
    const Vec2 half_cell = to_real(to_point(cell_)) * fitting.scale / 2.0;
    tile.art = RectF::between(half_cell * -1.0, half_cell);
    if (!is_as_on_sheet) {
        const Point size = rounded(to_real(region.extent()) * fitting.scale);
        Image image({std::max(size.x, 1), std::max(size.y, 1)});
        if (from.texture) {
            paste_stretched(game_.art.at(from.texture->image).picture(),
                            region.moved(from.texture->part.origin()), image, image.bounds());
        }
        image = flipped_image(flipped_image(image, own_flips(fields, prefix)), flips);
        const Vec2 extent = to_real(image.bounds().extent());
        tile.art = RectF::between({}, extent)
                       .moved(to_real(rounded(half_cell - extent / 2.0 - origin * fitting.scale)) -
                              half_cell);
        // Ours stand on the bottom left corner of their cell.
        const Point offset =
            rounded(Vec2{tile.art.x + half_cell.x, tile.art.bottom() - half_cell.y});
        const std::string name =
            from.texture ? std::filesystem::path(from.texture->image.path).stem().string()
                         : "Tiles";
        tile.key = add_to_sheet(name, std::move(image), offset);
        tile.flips = {};
    }
    if (const auto subject = subject_for(game_.draft, drawn, custom_data(fields, prefix))) {
        DraftTile known{*subject, is_as_on_sheet ? drawn : tile.shapes};
        for (DraftShape& shape : known.shapes) {
            shape = shifted(std::move(shape), fitting.shift - tile.art.origin());
        }
        game_.draft.tiles.try_emplace(tile.key, std::move(known));
    }
    return tile;
}

const ReadTile* TileSetReader::tile(const TileChoice& choice, const Fitting& fitting) {
    const auto [entry, is_new] = tiles_.try_emplace({choice, fitting});
    if (is_new) {
        entry->second = read(choice, fitting);
    }
    return entry->second ? &*entry->second : nullptr;
}

void TileSetReader::finish() {
    for (const auto& [kind, sheet] : sheets_) {
        const Point size = kind.first;
        const auto count = static_cast<int>(sheet.tiles.size());
        Image whole(
            {std::min(count, sheet_columns) * size.x, ((count - 1) / sheet_columns + 1) * size.y});
        for (int index = 0; index < count; ++index) {
            const Point corner{index % sheet_columns * size.x, index / sheet_columns * size.y};
            const Image& tile = sheet.tiles[index];
            for_each_point(tile.bounds(), [&](Point at) { whole.at(corner + at) = tile.at(at); });
        }
        Tileset& tileset = edit_shared(game_.draft.project.tilesets, sheet.tileset);
        tileset.image = game_.art.add(tileset.name, std::move(whole));
    }
}

} // namespace ghostline::tscn
