#include "tiled_export/sheets.h"

#include "base/text.h"
#include "image/png.h"
#include "tiled_export/xml.h"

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
        }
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

std::optional<int> WrittenSheet::id_of(Point tile) const {
    return rect_at({}, cells).contains(tile) ? std::optional(tile.y * cells.width + tile.x)
                                             : std::nullopt;
}

std::optional<int> WrittenSheet::id_at(Rect pixels) const {
    const Point tile{(pixels.x - tileset.margin) / (tileset.tile_size.width + tileset.spacing),
                     (pixels.y - tileset.margin) / (tileset.tile_size.height + tileset.spacing)};
    return tileset.source(tile) == pixels ? id_of(tile) : std::nullopt;
}

SheetWriter::SheetWriter(const Project& project, Exported& exported) : exported_(exported) {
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
            if (!autotile.source) {
                drawn.autotiles.push_back(ready);
            } else if (!skin.tiles.empty()) {
                known_[{shared->id, autotile.name}] =
                    &write({.name = shared->name + " " + autotile.name,
                            .tile_size = skin.sheet.geometry.tile,
                            .margin = skin.sheet.geometry.margin,
                            .spacing = skin.sheet.geometry.spacing,
                            .autotiles = {ready}},
                           *skin.sheet.picture_at(0));
            }
        }
        known_[{shared->id, std::nullopt}] = &write(drawn, *image.picture());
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

const WrittenSheet& SheetWriter::write(const Tileset& tileset, const Image& image) {
    const std::filesystem::path picture = write_image(tileset.name, image);
    sheets_.push_back({std::filesystem::path(picture).replace_extension(".tsx").generic_string(),
                       tileset, tileset.cells_in(image.size())});
    exported_.files.push_back(
        {sheets_.back().file,
         tileset_text(sheets_.back(), picture.filename().string(), image.size())});
    return sheets_.back();
}

std::string SheetWriter::write_image(const std::string& name, const Image& image) {
    exported_.files.push_back(
        {fmt::format("art/{}.png", names_.take(name, "tiles")), encode_png(image)});
    return exported_.files.back().name;
}

std::uint32_t MapSheets::gid(const WrittenSheet& sheet, int id) {
    auto found = std::ranges::find(firsts_, &sheet, [](const auto& each) { return each.first; });
    if (found == firsts_.end()) {
        found = firsts_.emplace(firsts_.end(), &sheet, next_);
        next_ += std::max(1, sheet.cells.width * sheet.cells.height);
    }
    return found->second + id;
}

} // namespace ghostline::tiled
