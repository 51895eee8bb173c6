#include "tiled_export/sheets.h"

#include "base/text.h"
#include "export/lasting_names.h"
#include "image/png.h"
#include "import/kind_fields.h"
#include "sheets/layouts.h"
#include "tiled/wang_sets.h"
#include "tiled_export/xml.h"

#include <fmt/core.h>
#include <fmt/format.h>

namespace ghostline::tiled {
namespace {

void add_wang_set(Element sets, const WrittenSheet& sheet, const Autotile& autotile) {
    const char* type = autotile.kind == AutotileKind::blob ? "mixed"
                       : goes_by_sides(autotile.kind)      ? "edge"
                                                           : "corner";
    const Element set =
        sets.add("wangset").set("name", autotile.name).set("type", type).set("tile", -1);
    set.add("wangcolor")
        .set("name", autotile.name)
        .set("color", "#3fd0b6")
        .set("tile", -1)
        .set("probability", 1);
    std::set<int> written;
    std::vector<int> lone_tiles;
    for (const AutotileTile& tile : autotile.tiles) {
        std::array<int, 8> colors{};
        for (std::size_t bit = 0; bit < colors.size(); ++bit) {
            colors[bit] = tile.mask >> bit & 1;
        }
        if (const std::optional<int> id = sheet.id_of(tile.tile);
            id && written.insert(*id).second) {
            set.add("wangtile")
                .set("tileid", *id)
                .set("wangid", fmt::to_string(fmt::join(colors, ",")));
            if (tile.mask == 0) {
                lone_tiles.push_back(*id);
            }
        }
    }
    if (!lone_tiles.empty()) {
        add_properties(set, {{std::string(lone_tiles_property),
                              custom::Text{fmt::to_string(fmt::join(lone_tiles, ", "))}}});
    }
}

std::map<Point, int> tile_weights(const Tileset& tileset) {
    std::map<Point, int> weights;
    for (const Autotile& autotile : tileset.autotiles) {
        for (const AutotileTile& tile : autotile.tiles) {
            weights.emplace(tile.tile, tile.weight);
        }
    }
    return weights;
}

void add_colliders(Element tile, const std::vector<const FreeShape*>& shapes) {
    const Element group = tile.add("objectgroup").set("draworder", "index");
    int id = 0;
    for (const FreeShape* shape : shapes) {
        const Element object = group.add("object").set("id", ++id);
        add_properties(object, surface_fields(surface_of(*shape)));
        set_outline(object, {}, shape->points, shape->is_closed);
    }
}

/// Tiled wants all that is said of a tile in one element.
void add_tiles(Element root, const WrittenSheet& sheet) {
    std::map<int, Element> elements;
    const auto element_of = [&](Point tile) -> std::optional<Element> {
        const std::optional<int> id = sheet.id_of(tile);
        if (id && !elements.contains(*id)) {
            elements.emplace(*id, root.add("tile").set("id", *id));
        }
        return id ? std::optional(elements.at(*id)) : std::nullopt;
    };
    for (const auto& [tile, weight] : tile_weights(sheet.tileset)) {
        if (const auto element = weight != 1 ? element_of(tile) : std::nullopt) {
            element->set("probability", weight);
        }
    }
    for (TileProperties tile : sheet.tileset.tile_properties) {
        if (const std::optional<Element> element = element_of(tile.tile)) {
            if (const std::optional<std::string> type = take_text(tile.properties, "class")) {
                element->set("type", *type);
            }
            add_properties(*element, tile.properties);
        }
    }
    std::map<Point, std::vector<const FreeShape*>> shapes;
    for (const TileShape& each : sheet.tileset.tile_shapes) {
        shapes[each.tile].push_back(&each.shape);
    }
    for (const auto& [tile, own] : shapes) {
        if (const std::optional<Element> element = element_of(tile)) {
            add_colliders(*element, own);
        }
    }
    for (const TileAnimation& animation : sheet.tileset.animations) {
        if (const std::optional<Element> element = element_of(animation.tile)) {
            const Element frames = element->add("animation");
            for (std::size_t turn = 0; turn < animation.turns(); ++turn) {
                frames.add("frame")
                    .set("tileid", sheet.id_of(animation.shown_at(turn)).value_or(0))
                    .set("duration", rounded(1000.0 * animation.frame_ticks / ticks_per_second));
            }
        }
    }
}

/// By where the set's pieces begin, so that it lasts when the set is renamed.
std::string generated_key(const Tileset& tileset, const Autotile& autotile) {
    const auto origin_of = [](const Autotile& set) { return sheets::cells_of(set.tiles).origin(); };
    const Point origin = origin_of(autotile);
    const auto earlier =
        std::count_if(tileset.autotiles.data(), &autotile, [&](const Autotile& set) {
            return set.is_generated && origin_of(set) == origin;
        });
    return fmt::format("tileset {} generated {} {}{}", to_string(tileset.id), origin.x, origin.y,
                       std::string(earlier, '+'));
}

std::string tileset_text(const WrittenSheet& sheet, const std::string& image, Size image_size) {
    const Tileset& tileset = sheet.tileset;
    const Document document("tileset");
    const Element root = document.root()
                             .set("name", tileset.name)
                             .set("tilewidth", tileset.tile_size.width)
                             .set("tileheight", tileset.tile_size.height)
                             .set_unless("spacing", tileset.spacing, 0)
                             .set_unless("margin", tileset.margin, 0)
                             .set("tilecount", sheet.cells.width * sheet.cells.height)
                             .set("columns", sheet.cells.width);
    if (tileset.offset != Point{}) {
        root.add("tileoffset").set("x", tileset.offset.x).set("y", tileset.offset.y);
    }
    add_properties(root, tileset.properties);
    root.add("image")
        .set("source", image)
        .set("width", image_size.width)
        .set("height", image_size.height);
    add_tiles(root, sheet);
    if (!tileset.autotiles.empty()) {
        const Element sets = root.add("wangsets");
        for (const Autotile& autotile : tileset.autotiles) {
            add_wang_set(sets, sheet, autotile);
        }
    }
    return document.text();
}

} // namespace

TileIds::TileIds(Size cells, LedgerPage& sizes) : cells_(cells) {
    const auto grow_to = [&](Size size) {
        const Size last = growth_.empty() ? Size{} : growth_.back();
        const Size joined{std::max(last.width, size.width), std::max(last.height, size.height)};
        if (joined != last && size.width * size.height > 0) {
            growth_.push_back(joined);
        }
    };
    for (int step = 0; sizes.find(std::to_string(step)) != nullptr; ++step) {
        const std::vector<int> size =
            ledger_numbers(*sizes.find(std::to_string(step)), 2, Image::largest_side);
        grow_to({size[0], size[1]});
    }
    grow_to(cells);
    for (std::size_t step = 0; step < growth_.size(); ++step) {
        sizes.set(std::to_string(step),
                  fmt::format("{} {}", growth_[step].width, growth_[step].height));
    }
}

std::optional<int> TileIds::id_of(Point tile) const {
    Size last;
    for (const Size size : growth_) {
        if (rect_at({}, size).clipped(rect_at({}, cells_)).contains(tile)) {
            const int passed = std::min(tile.y + 1, last.height) * last.width;
            return last.width * last.height + tile.y * size.width + tile.x - passed;
        }
        last = size;
    }
    return std::nullopt;
}

Image TileIds::arranged(const Image& image, const sheets::Geometry& geometry) const {
    if (std::ranges::all_of(growth_, [&](Size size) { return size.width == cells_.width; })) {
        return image;
    }
    // With the first width, the first tiles stay where they were.
    const int count = growth_.back().width * growth_.back().height;
    const int most_rows =
        std::max(1, Image::largest_side / 2 / (geometry.tile.height + geometry.spacing));
    const int columns = std::max(growth_.front().width, (count + most_rows - 1) / most_rows);
    const Point end = geometry.source({columns - 1, (count - 1) / columns}).end();
    Image result({end.x, end.y});
    for_each_point(rect_at({}, cells_), [&](Point tile) {
        const int id = *id_of(tile);
        sheets::copy_pixels(image, geometry.source(tile), result,
                            geometry.source({id % columns, id / columns}).origin());
    });
    return result;
}

std::optional<int> WrittenSheet::id_at(Rect pixels) const {
    const Point tile{(pixels.x - tileset.margin) / (tileset.tile_size.width + tileset.spacing),
                     (pixels.y - tileset.margin) / (tileset.tile_size.height + tileset.spacing)};
    return tileset.source(tile) == pixels ? id_of(tile) : std::nullopt;
}

SheetWriter::SheetWriter(const Project& project, Exported& exported, Ledger& ledger)
    : exported_(exported), ledger_(ledger) {
    for (const Shared<Tileset>& shared : project.tilesets) {
        const ImageFile& image = *project.images->at(shared->image);
        if (image.is_missing || image.frames.size() > 1) {
            exported.warnings.push_back(fmt::format("{}: {}", shared->image.path,
                                                    image.is_missing
                                                        ? "missing, so a placeholder is exported"
                                                        : "only its first frame is exported"));
        }
        Tileset drawn = *shared;
        drawn.autotiles.clear();
        for (const Autotile& autotile : shared->autotiles) {
            const Skin skin = skin_of(project, *shared, autotile);
            const Autotile ready{.name = autotile.name, .kind = skin.kind, .tiles = skin.tiles};
            if (!autotile.is_generated) {
                drawn.autotiles.push_back(ready);
            } else if (!skin.tiles.empty()) {
                known_[{shared->id, autotile.name}] =
                    &write_art(generated_key(*shared, autotile),
                               {.name = shared->name + " " + autotile.name,
                                .tile_size = skin.sheet.geometry.tile,
                                .margin = skin.sheet.geometry.margin,
                                .spacing = skin.sheet.geometry.spacing,
                                .autotiles = {ready},
                                .animations = skin.sheet.animations},
                               *skin.sheet.picture_at(0));
            }
        }
        known_[{shared->id, std::nullopt}] =
            &write_art("tileset " + to_string(shared->id), drawn, *image.picture());
    }
}

const WrittenSheet* SheetWriter::of(const Shared<Tileset>* tileset) const {
    return tileset != nullptr ? known_.at({(*tileset)->id, std::nullopt}) : nullptr;
}

const WrittenSheet* SheetWriter::of(const Shared<Tileset>* tileset,
                                    const std::string& autotile) const {
    const auto generated = known_.find({tileset != nullptr ? (*tileset)->id : Id{}, autotile});
    return generated != known_.end() ? generated->second : of(tileset);
}

const WrittenSheet& SheetWriter::joined(const Project& project, const Tileset& tileset,
                                        Rect tiles) {
    const std::string part =
        fmt::format("{} {} {}x{}", tiles.x, tiles.y, tiles.width, tiles.height);
    const std::string key = fmt::format("tileset {} part {}", to_string(tileset.id), part);
    const WrittenSheet*& sheet = joined_[key];
    if (sheet == nullptr) {
        const Rect pixels = tileset.span_of(tiles);
        Image image(pixels.size());
        sheets::copy_pixels(*project.images->at(tileset.image)->picture(), pixels, image, {});
        sheet = &write(key, {.name = tileset.name + " " + part, .tile_size = pixels.size()}, image);
    }
    return *sheet;
}

/// A sheet that is cut in another way has other tiles, so their ids start afresh.
const WrittenSheet& SheetWriter::write_art(const std::string& key, const Tileset& tileset,
                                           const Image& image) {
    const std::string title =
        fmt::format("sizes of {}, cut {} {} {} {}", key, tileset.tile_size.width,
                    tileset.tile_size.height, tileset.margin, tileset.spacing);
    const TileIds ids(tileset.cells_in(image.size()), ledger_.page(title));
    return write(key, tileset, ids.arranged(image, sheets::geometry_of(tileset)), ids);
}

const WrittenSheet& SheetWriter::write(const std::string& key, const Tileset& tileset,
                                       const Image& image, const std::optional<TileIds>& ids) {
    const Size cells = tileset.cells_in(image.size());
    const std::filesystem::path picture = write_image(key, tileset.name, image);
    sheets_.push_back({std::filesystem::path(picture).replace_extension(".tsx").generic_string(),
                       tileset, ids.value_or(TileIds(cells)), cells});
    exported_.files.push_back(
        {sheets_.back().file,
         tileset_text(sheets_.back(), picture.filename().string(), image.size())});
    return sheets_.back();
}

std::string SheetWriter::write_image(const std::string& key, const std::string& name,
                                     const Image& image) {
    const std::string stem = lasting_file_stem(ledger_.page("files art/*"), key, name, "tiles");
    exported_.files.push_back({fmt::format("art/{}.png", stem), encode_png(image)});
    return exported_.files.back().name;
}

std::uint32_t MapSheets::gid(const WrittenSheet& sheet, int id) {
    const auto [entry, is_new] = firsts_.try_emplace(&sheet);
    if (is_new) {
        entry->second = first_gid_for(sheet);
        sheets_[entry->second] = &sheet;
    }
    return entry->second + id;
}

int MapSheets::first_gid_for(const WrittenSheet& sheet) {
    constexpr int largest_gid = 0x0fff'ffff;
    const int count = std::max(1, sheet.cells.width * sheet.cells.height);
    const std::string* known = ranges_.find(sheet.file);
    std::vector<int> own =
        known != nullptr ? ledger_numbers(*known, 2, largest_gid) : std::vector{0, 0};
    bool has_room = own[0] > 0;
    int end = std::max(1, own[0] + own[1]);
    for (const auto& [file, text] : ranges_.entries()) {
        const std::vector<int> other = ledger_numbers(text, 2, largest_gid);
        end = std::max(end, other[0] + other[1]);
        has_room = has_room && (file == sheet.file || other[0] >= own[0] + count ||
                                other[0] + other[1] <= own[0]);
    }
    if (!has_room && known != nullptr) {
        // The gids that it leaves are no other sheet's to take.
        ranges_.set(fmt::format("{} from {}", sheet.file, own[0]), *known);
    }
    own = has_room ? std::vector{own[0], std::max(own[1], count)} : std::vector{end, count};
    ranges_.set(sheet.file, fmt::format("{} {}", own[0], own[1]));
    return own[0];
}

} // namespace ghostline::tiled
