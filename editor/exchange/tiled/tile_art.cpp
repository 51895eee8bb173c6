#include "tiled/tile_art.h"

#include "image/compositor.h"
#include "import/foreign_json.h"
#include "sheets/sheet_geometry.h"
#include "tiled/cell_data.h"
#include "tiled/wang_sets.h"

#include <fmt/core.h>

namespace ghostline::tiled {
namespace {

constexpr FieldInfo tile_side{.min = 1, .max = 8192};
constexpr FieldInfo gap_size{.min = 0, .max = 1024};
constexpr FieldInfo image_side{.min = 0, .max = Image::largest_side};

/// A tile that is still to be put on a sheet.
struct LooseTile {
    int id = 0;
    ProjectPath image;
    Rect part;
};

/// What all of a tileset's sheets have in common.
Tileset blank_tileset(const JsonPlace& source, Draft& draft) {
    Tileset tileset{.name = text_or(source, "name")};
    tileset.id = lasting_id(draft, "tileset " + tileset.name);
    tileset.name = tileset.name.empty() ? "Tiles" : tileset.name;
    if (const std::optional<JsonPlace> offset = given(source, "tileoffset")) {
        constexpr FieldInfo limits{.min = -8192, .max = 8192};
        tileset.offset = {whole_or(*offset, "x", 0, limits), whole_or(*offset, "y", 0, limits)};
    }
    return tileset;
}

/// The size that the file gives counts only when the image itself is not there to measure.
Size size_of_image(const JsonPlace& owner, const ImageFile& image) {
    const Size real = image.picture()->size();
    return image.is_missing ? Size{whole_or(owner, "imagewidth", real.width, image_side),
                                   whole_or(owner, "imageheight", real.height, image_side)}
                            : real;
}

Size count_cells(const Tileset& tileset, Size image) {
    const Size cells = tileset.cells_in(image);
    if (std::max(cells.width, cells.height) > last_sheet_cell + 1) {
        throw Error(fmt::format("{} x {} tiles is past the limit of {} a side", cells.width,
                                cells.height, last_sheet_cell + 1));
    }
    return cells;
}

std::vector<LooseTile> read_collection(const JsonPlace& source, const std::filesystem::path& file,
                                       ArtStore& art) {
    std::vector<LooseTile> tiles;
    for_each_tile(source, [&](int id, const JsonPlace& tile) {
        if (const std::optional<ProjectPath> image = read_image(tile, file, art)) {
            const Size whole = size_of_image(tile, art.at(*image));
            const auto side = [&](std::string_view key, int fallback) {
                return std::clamp(whole_or(tile, key, fallback), 1,
                                  std::min(fallback, static_cast<int>(tile_side.max)));
            };
            tiles.push_back(
                {id,
                 *image,
                 {whole_or(tile, "x", 0, image_side), whole_or(tile, "y", 0, image_side),
                  side("width", whole.width), side("height", whole.height)}});
        }
    });
    return tiles;
}

/// Puts tiles on one sheet, each stretched to the tileset's size, and says where each went.
std::vector<Point> pack(const std::vector<LooseTile>& tiles, Tileset& tileset, ArtStore& art) {
    const Size size = tileset.tile_size;
    const ImageFile& first = art.at(tiles.front().image);
    if (tiles.size() == 1 && (first.is_missing || (tiles.front().part == rect_at({}, size) &&
                                                   first.picture()->size() == size))) {
        tileset.image = tiles.front().image;
        return {{}};
    }
    const int count = static_cast<int>(tiles.size());
    const int columns = static_cast<int>(std::ceil(std::sqrt(count)));
    const int rows = (count + columns - 1) / columns;
    Image::check_size(std::int64_t{columns} * size.width, std::int64_t{rows} * size.height);
    Image sheet({columns * size.width, rows * size.height});
    std::vector<Point> places;
    for (int index = 0; index < count; ++index) {
        places.push_back({index % columns, index / columns});
        paste_stretched(art.at(tiles[index].image).picture(), tiles[index].part, sheet,
                        tileset.source(places.back()));
    }
    tileset.image = art.add(tileset.name, std::move(sheet));
    return places;
}

} // namespace

TileArt::TileArt(const JsonPlace& tileset, const std::filesystem::path& file, Size cell,
                 Draft& draft, ArtStore& art) {
    std::vector<Shared<Tileset>>& sheets = draft.project.tilesets;
    const bool is_stretched = text_or(tileset, "tilerendersize") == "grid";
    if (is_stretched && text_or(tileset, "fillmode", "stretch") != "stretch") {
        draft.notes.add("Tiles that should keep their shape are stretched to the grid");
    }
    std::vector<LooseTile> loose = read_collection(tileset, file, art);
    if (const std::optional<ProjectPath> image = read_image(tileset, file, art)) {
        Tileset sheet = blank_tileset(tileset, draft);
        sheet.image = *image;
        sheet.tile_size = {tileset.at("tilewidth").whole_number(tile_side),
                           tileset.at("tileheight").whole_number(tile_side)};
        sheet.margin = whole_or(tileset, "margin", 0, gap_size);
        sheet.spacing = whole_or(tileset, "spacing", 0, gap_size);
        const Size cells = count_cells(sheet, size_of_image(tileset, art.at(*image)));
        if (!is_stretched || sheet.tile_size == cell) {
            cells_ = cells;
            first_sheet_ = sheets.size();
            draft.tile_numbers.push_back({sheet.name, sheet.id, std::max(cells.width, 1)});
            sheets.emplace_back(std::move(sheet));
            return;
        }
        for_each_point(rect_at({}, cells), [&](Point at) {
            loose.push_back({at.y * cells.width + at.x, *image, sheet.source(at)});
        });
    }
    std::map<Point, std::vector<LooseTile>> by_size;
    for (const LooseTile& tile : loose) {
        by_size[is_stretched ? to_point(cell) : tile.part.extent()].push_back(tile);
    }
    for (const auto& [size, tiles] : by_size) {
        Tileset sheet = blank_tileset(tileset, draft);
        TileNumbers& numbers = draft.tile_numbers.emplace_back(TileNumbers{sheet.name, sheet.id});
        sheet.name += by_size.size() > 1 ? fmt::format(" {}x{}", size.x, size.y) : "";
        sheet.tile_size = {size.x, size.y};
        const std::vector<Point> places = pack(tiles, sheet, art);
        for (std::size_t index = 0; index < tiles.size(); ++index) {
            const Rect part = tiles[index].part;
            numbers.listed[tiles[index].id] = places[index];
            packed_[tiles[index].id] = {sheets.size(),
                                        places[index],
                                        {1.0 * size.x / part.width, 1.0 * size.y / part.height}};
        }
        first_sheet_ = first_sheet_.value_or(sheets.size());
        sheets.emplace_back(std::move(sheet));
    }
}

std::optional<TileSpot> TileArt::find(int id) const {
    if (id < cells_.width * cells_.height) {
        return TileSpot{*first_sheet_, {id % cells_.width, id / cells_.width}};
    }
    const auto found = packed_.find(id);
    return found != packed_.end() ? std::optional(found->second) : std::nullopt;
}

std::vector<Point> add_flipped(Tileset& tileset, const std::vector<std::pair<Point, Flips>>& tiles,
                               ArtStore& art) {
    const Picture sheet = art.at(tileset.image).picture();
    const Size cells = tileset.cells_in(sheet->size());
    std::vector<Point> places;
    Rect needed = sheet->bounds();
    int added = 0;
    for (const auto& [tile, flips] : tiles) {
        const int columns = std::max(cells.width, 1);
        const Point next{added % columns, cells.height + 1 + added / columns};
        const bool is_drawn = !flips.empty() && !art.at(tileset.image).is_missing &&
                              next.y <= last_sheet_cell &&
                              tileset.source(next).bottom() <= Image::largest_side;
        places.push_back(is_drawn ? next : tile);
        needed = is_drawn ? needed.joined(tileset.source(next)) : needed;
        added += is_drawn ? 1 : 0;
    }
    if (added > 0) {
        DrawList list({.size = needed.size()});
        list.draw(sheet, sheet->bounds(), to_real(sheet->bounds()));
        for (std::size_t index = 0; index < tiles.size(); ++index) {
            if (places[index] != tiles[index].first) {
                list.draw(sheet, tileset.source(tiles[index].first),
                          to_real(tileset.source(places[index])), tiles[index].second);
            }
        }
        tileset.image = art.add(tileset.name + " turned", composite(list));
    }
    return places;
}

std::optional<ProjectPath> read_image(const JsonPlace& owner, const std::filesystem::path& file,
                                      ArtStore& art) {
    const std::string name = text_or(owner, "image");
    const std::string embedded = text_or(owner, "imagedata");
    if (name.empty() && embedded.empty()) {
        return std::nullopt;
    }
    const ProjectPath image =
        name.empty() ? art.decode(std::filesystem::path(file).replace_extension(".png"),
                                  [&] { return decode_base64(embedded); })
                     : art.load(path_from(file, name));
    const Color key = color_or(owner, "transparentcolor", {});
    return key.alpha > 0 ? art.without_color(image, key) : image;
}

} // namespace ghostline::tiled
