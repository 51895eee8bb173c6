#include "tiled/map.h"

#include "base/text.h"
#include "image/compositor.h"
#include "import/foreign_json.h"
#include "import/guesses.h"
#include "import/kind_fields.h"
#include "import/meeting_terrains.h"
#include "tiled/area_fields.h"
#include "tiled/document.h"
#include "tiled/properties.h"
#include "tiled/tile_layers.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace ghostline::tiled {
namespace {

constexpr FieldInfo cell_side{.min = 1, .max = 8192};
constexpr FieldInfo any_count{.min = 0, .max = 2e9};

/// Visits the layers that are not groups, from the back.
void for_each_leaf(const JsonPlace& parent, const std::function<void(const JsonPlace&)>& visit) {
    for_each_in(parent, "layers", [&](const JsonPlace& layer) {
        if (text_or(layer, "type") == "group") {
            for_each_leaf(layer, visit);
        } else {
            visit(layer);
        }
    });
}

/// What a layer comes to inside `group`.
Layer nested_in(const Layer& group, const JsonPlace& source, const Classes& classes) {
    const Color tint = color_or(source, "tintcolor", white);
    const auto parallax = [&](std::string_view key, double outer) {
        return std::clamp(outer * number_or(source, key, 1), -16.0, 16.0);
    };
    const auto offset = [&](std::string_view key, int outer) {
        return std::clamp(outer + rounded(number_or(source, key, 0)), -coordinate_limit,
                          coordinate_limit);
    };
    Layer layer{
        .name = text_or(source, "name"),
        .visible = group.visible && flag_or(source, "visible", true),
        .locked = group.locked || flag_or(source, "locked", false),
        .grid = group.grid,
        .offset = {offset("offsetx", group.offset.x), offset("offsety", group.offset.y)},
        .opacity = group.opacity * std::clamp(number_or(source, "opacity", 1), 0.0, 1.0),
        .parallax = {parallax("parallaxx", group.parallax.x),
                     parallax("parallaxy", group.parallax.y)},
        .tint = tinted(group.tint, tint),
        .properties = group.properties,
    };
    for (Property& property : classes.properties_of(source, text_or(source, "class"))) {
        set_property(layer.properties, std::move(property));
    }
    return layer;
}

class MapReader {
public:
    MapReader(const JsonPlace& map, const std::filesystem::path& file, ImportContext& context)
        : source_(map), map_{context, file}, draft_(context.draft) {}

    void read() && {
        const std::string orientation = text_or(source_, "orientation", "orthogonal");
        if (orientation != "orthogonal") {
            throw Error(fmt::format("this map is {}{}; only orthogonal maps can be imported",
                                    in_quotes(orientation),
                                    orientation == "staggered" ? " isometric" : ""));
        }
        map_.cell = {source_.at("tilewidth").whole_number(cell_side),
                     source_.at("tileheight").whole_number(cell_side)};
        draft_.tile_size = map_.cell.height;
        area_ = {.name = map_.file.stem().string(), .bounds = measure()};
        area_.id = lasting_id(draft_, "map " + area_.name);
        area_.settings.edges = enclosed_edges;
        area_.settings.background = color_or(source_, "backgroundcolor", area_.settings.background);
        area_.properties = map_.context.classes.properties_of(source_, text_or(source_, "class"));
        take_map_properties(area_);
        draft_.is_tuned = take_map_tuning(area_) || draft_.is_tuned;
        find_home_view();
        read_tilesets();
        read_layers(source_, {.grid = grid_for(map_.cell)}, {});
        add_terrain_layer();
        finish();
    }

private:
    /// Checked against the limits before any cell is decoded.
    Rect measure() {
        std::optional<Rect> chunks;
        std::size_t layers = 0;
        double declared = 0;
        for_each_leaf(source_, [&](const JsonPlace& layer) {
            for_each_in(layer, "chunks", [&](const JsonPlace& chunk) {
                const Rect block = cells_of_block(chunk);
                chunks = block.joined(chunks.value_or(block));
                declared += 1.0 * block.width * block.height;
            });
            // What a layer says that it holds need not be the map's size.
            if (!given(layer, "chunks") && text_or(layer, "type") == "tilelayer") {
                declared += 1.0 * whole_or(layer, "width", 0) * whole_or(layer, "height", 0);
            }
            tile_layers_left_ += text_or(layer, "type") == "tilelayer" ? 1 : 0;
            layers += text_or(layer, "type") != "objectgroup" ? 1 : 0;
        });
        const Size size{source_.at("width").whole_number(any_count),
                        source_.at("height").whole_number(any_count)};
        if (!flag_or(source_, "infinite", false)) {
            size_ = size;
        }
        const Rect cells = chunks.value_or(rect_at({}, size));
        const int grid = grid_for(map_.cell);
        const RectF pixels{1.0 * cells.x * map_.cell.width, 1.0 * cells.y * map_.cell.height,
                           1.0 * cells.width * map_.cell.width,
                           1.0 * cells.height * map_.cell.height};
        check_area_size(pixels.width, pixels.height, grid);
        check_layer_count(layers, std::max(declared, pixels.width / grid * pixels.height / grid *
                                                         tile_layers_left_));
        if (pixels.empty() ||
            std::max(std::abs(pixels.x), std::abs(pixels.y)) > limits::area_pixels) {
            throw Error(pixels.empty()
                            ? "the map's width and height must be at least 1"
                            : fmt::format("the map lies past the limit of {} px from its "
                                          "origin",
                                          limits::area_pixels));
        }
        return enclosing(pixels);
    }

    void find_home_view() {
        int view_height = CameraTuning{}.view_height;
        const auto given_height =
            std::ranges::find(area_.properties, view_height_property, &Property::name);
        if (given_height != area_.properties.end() &&
            std::holds_alternative<custom::Integer>(given_height->value)) {
            view_height = std::max(1, std::get<custom::Integer>(given_height->value).value);
            area_.properties.erase(given_height);
        }
        constexpr FieldInfo origin{.min = -coordinate_limit, .max = coordinate_limit};
        home_view_ = home_view_middle(area_.bounds, view_height) -
                     Vec2{number_or(source_, "parallaxoriginx", 0, origin),
                          number_or(source_, "parallaxoriginy", 0, origin)};
    }

    /// Old maps do not number their layers.
    Id layer_id(const JsonPlace& source) {
        const double number = number_or(source, "id", 0, any_count);
        return lasting_id(draft_, fmt::format("{} {} {}", area_.id.bits, number,
                                              number > 0 ? "" : text_or(source, "name")));
    }

    void read_tilesets() {
        for_each_in(source_, "tilesets", [&](const JsonPlace& entry) {
            const std::string file = text_or(entry, "source");
            map_.gids[whole_or(entry, "firstgid", 1, {.min = 1, .max = 0x0fff'ffff})] =
                file.empty() ? &read_tileset(entry, map_.file, map_.cell, map_.context)
                             : &load_tileset(path_from(map_.file, file), map_.cell, map_.context);
        });
    }

    void read_layers(const JsonPlace& parent, const Layer& group, const LayerNames& outer) {
        for_each_in(parent, "layers", [&](const JsonPlace& source) {
            Layer layer = nested_in(group, source, map_.context.classes);
            LayerNames names{layer.name, text_or(source, "class")};
            names.insert(names.end(), outer.begin(), outer.end());
            const std::string type = source.at("type").text();
            if (const std::string mode = text_or(source, "mode", "normal"); mode != "normal") {
                draft_.notes.add(fmt::format("The blend mode {} is left out", in_quotes(mode)));
            }
            if (type == "group") {
                read_layers(source, layer, names);
                return;
            }
            layer.offset = within_limits(layer.offset + parallax_shift(layer.parallax, home_view_));
            if (type == "tilelayer") {
                read_tiles(source, std::move(layer), names);
            } else if (type == "imagelayer") {
                read_image_layer(source, std::move(layer));
            } else if (type == "objectgroup") {
                read_object_layer(source, layer, names);
            } else {
                draft_.notes.add(
                    fmt::format("A layer of the type {} is left out", in_quotes(type)));
            }
        });
    }

    void read_tiles(const JsonPlace& source, Layer layer, const LayerNames& names) {
        TilesLayer placed = read_tile_layer(source, size_, map_);
        const std::string order = replaced(text_or(source_, "renderorder", "right-down"), '-', '_');
        placed.order = within("renderorder", [&] { return parse_name<DrawOrder>(order); });
        crop_tiles(placed, layer.cells_in(area_.bounds));
        layer.id = layer_id(source);
        layer.kind = std::move(placed);
        result_.tile_layers.push_back(tile_layer_subject(draft_, area_, layer, map_.cell, names));
        take_text(layer.properties, kind_property);
        area_.layers.push_back(std::move(layer));
        --tile_layers_left_;
    }

    void read_image_layer(const JsonPlace& source, Layer layer) {
        const std::optional<ProjectPath> image = read_image(source, map_.file, map_.context.art);
        if (!image) {
            draft_.notes.add(fmt::format("The layer {} has no image", in_quotes(layer.name)));
            return;
        }
        const int repeats = (flag_or(source, "repeatx", false) ? 1 : 0) +
                            (flag_or(source, "repeaty", false) ? 2 : 0);
        layer.id = layer_id(source);
        // Before Tiled 0.15, an image layer had a position in place of an offset.
        layer.offset += rounded(Vec2{number_or(source, "x", 0), number_or(source, "y", 0)});
        layer.kind = ImageLayer{*image, static_cast<ImageFit>(repeats)};
        area_.layers.push_back(std::move(layer));
    }

    void read_object_layer(const JsonPlace& source, const Layer& layer, const LayerNames& names) {
        const bool is_behind_tiles = result_.tile_layers.empty() && tile_layers_left_ > 0;
        const std::size_t before = result_.objects.size();
        read_objects(source, layer, names, is_behind_tiles, map_, result_.objects);
        if (layers_under_art_.value_or(area_.layers.size()) != area_.layers.size()) {
            draft_.notes.add("Tile objects between layers are drawn with the topmost objects");
        }
        const auto has_art = [](const DraftObject& each) { return each.entity.art.has_value(); };
        if (!is_behind_tiles &&
            std::ranges::any_of(std::span(result_.objects).subspan(before), has_art)) {
            layers_under_art_ = area_.layers.size();
        }
        if (layer.visible && !result_.tile_layers.empty()) {
            first_in_front_ = area_.layers.size();
        }
    }

    /// Placed tiles stay as they are. This is where Wang sets go on being painted.
    void add_terrain_layer() {
        CellsLayer painted;
        for (const auto& [first, tileset] : map_.gids) {
            std::ranges::copy(tileset->terrains, std::back_inserter(painted.terrains));
        }
        if (painted.terrains.size() > most_terrains) {
            painted.terrains.resize(most_terrains);
            draft_.notes.add(fmt::format("Only the first {} Wang colours are terrains of the layer "
                                         "\"Terrain\"",
                                         most_terrains));
        }
        for (std::size_t index = 0; index < painted.terrains.size(); ++index) {
            painted.terrains[index].value = static_cast<int>(index) + 1;
        }
        join_terrains_that_meet(painted.terrains, draft_.project);
        give_symbols(painted.terrains);
        for (std::size_t index = first_in_front_; index < area_.layers.size(); ++index) {
            area_.layers[index].in_front = true;
        }
        if (!painted.terrains.empty()) {
            area_.layers.push_back(
                {.id = lasting_id(draft_, fmt::format("{} terrain", area_.id.bits)),
                 .name = "Terrain",
                 .grid = grid_for(map_.cell),
                 .kind = std::move(painted)});
        }
    }

    /// As in Tiled, an infinite map is as large as the blocks of 16 x 16 cells that have tiles.
    void shrink_to_tiles() {
        constexpr int block = 16;
        const Point pitch = to_point(map_.cell) * block;
        std::optional<Rect> blocks;
        for (const DraftTileLayer& listed : result_.tile_layers) {
            const Layer& layer = *find_layer(area_, listed.layer);
            for (const auto& plane : std::get<TilesLayer>(layer.kind).planes) {
                for_each_filled(plane, [&](Point cell, std::uint32_t) {
                    const Rect own{floor_div(cell.x * layer.grid, pitch.x),
                                   floor_div(cell.y * layer.grid, pitch.y), 1, 1};
                    blocks = own.joined(blocks.value_or(own));
                });
            }
        }
        if (blocks) {
            area_.bounds = {blocks->x * pitch.x, blocks->y * pitch.y, blocks->width * pitch.x,
                            blocks->height * pitch.y};
            check_area_size(area_.bounds.width, area_.bounds.height, grid_for(map_.cell));
        }
    }

    void finish() {
        if (!size_) {
            shrink_to_tiles();
        }
        IdSource own_ids(area_.id.bits);
        const std::map<Id, Id> ids = settle_objects(result_.objects, map_.cell.height, own_ids);
        renumber_links(area_.properties, ids);
        for (Layer& layer : area_.layers) {
            renumber_links(layer.properties, ids);
        }
        draft_.project.areas.emplace_back(std::move(area_));
        draft_.areas.push_back(std::move(result_));
    }

    const JsonPlace& source_;
    MapContext map_;
    Draft& draft_;
    Area area_;
    DraftArea result_;
    /// Empty for an infinite map.
    std::optional<Size> size_;
    /// From the parallax origin to the middle of the view in which Ghostline's parallax is nil.
    Vec2 home_view_;
    int tile_layers_left_ = 0;
    /// How many layers are under the last objects that wear tiles.
    std::optional<std::size_t> layers_under_art_;
    /// Layers from here on are above the last objects.
    std::size_t first_in_front_ = limits::layers;
};

} // namespace

void read_map(const JsonPlace& map, const std::filesystem::path& file, ImportContext& context) {
    MapReader(map, file, context).read();
}

} // namespace ghostline::tiled
