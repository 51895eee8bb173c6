#include "tscn/tile_maps.h"

#include "base/error.h"
#include "base/text.h"
#include "import/foreign_json.h"
#include "import/guesses.h"
#include "import/meeting_terrains.h"
#include "import/objects.h"
#include "import/outlines.h"
#include "import/words.h"
#include "tscn/bodies.h"

#include <fmt/core.h>

namespace ghostline::tscn {
namespace {

/// A cell is six little-endian numbers of 16 bits, after `skip` bytes.
std::vector<PlacedCell> cells_in(const std::string& bytes, std::size_t skip) {
    constexpr std::size_t cell_bytes = 12;
    if (!bytes.empty() && (bytes.size() < skip || (bytes.size() - skip) % cell_bytes != 0)) {
        throw Error("its cells are cut short");
    }
    std::vector<PlacedCell> cells;
    for (std::size_t at = skip; at < bytes.size(); at += cell_bytes) {
        const auto part = [&](std::size_t index) -> int {
            return static_cast<std::int16_t>(static_cast<std::uint8_t>(bytes[at + 2 * index]) |
                                             static_cast<std::uint8_t>(bytes[at + 2 * index + 1])
                                                 << 8);
        };
        Flips flips;
        flips.set(Flip::x, (part(5) & 1 << 12) != 0);
        flips.set(Flip::y, (part(5) & 1 << 13) != 0);
        flips.set(Flip::diagonal, (part(5) & 1 << 14) != 0);
        cells.push_back({{part(0), part(1)},
                         {part(2),
                          {part(3), part(4)},
                          part(5) & 0xfff,
                          static_cast<std::uint8_t>(flips.bits)}});
    }
    return cells;
}

std::string bytes_of(const Value& packed, int bytes_each) {
    std::string bytes = decode_base64(packed.text);
    for (const double number : packed.numbers) {
        const auto whole = static_cast<std::int64_t>(std::clamp(number, -5e9, 5e9));
        for (int byte = 0; byte < bytes_each; ++byte) {
            bytes += static_cast<char>(whole >> 8 * byte);
        }
    }
    return bytes;
}

/// Only polygons collide in Godot, so a name counts only for what a script may make of the layer.
Guess guess_layer(const MapLayer& layer) {
    const std::optional<Guess> named =
        guess_from_name(layer.name + " / " + join(layer.node->groups, " / "), SubjectKind::layer);
    const Meaning meaning = named ? named->meaning : Meaning::deferred;
    if (meaning == Meaning::deadly || meaning == Meaning::ladder) {
        return {meaning, "its name or its group", true, false, layer.node->groups.empty()};
    }
    return layer.collides ? Guess{Meaning::deferred, "each tile has its polygons"}
                          : Guess{Meaning::scenery, "its collision is off"};
}

Vec2 middle_of(Point cell, Size size) {
    return {(cell.x + 0.5) * size.width, (cell.y + 0.5) * size.height};
}

} // namespace

double depth_of(const Node& node) {
    const bool is_relative = node.parent != nullptr && node["z_as_relative"].truth(true);
    return node["z_index"].number() + (is_relative ? depth_of(*node.parent) : 0);
}

std::vector<MapLayer> layers_of(const Node& node) {
    std::vector<MapLayer> layers;
    within(node.path(), [&] {
        if (node.type == "TileMapLayer" && node["enabled"].truth(true)) {
            layers.push_back({&node, node.name, cells_in(bytes_of(node["tile_map_data"], 1), 2),
                              node["collision_enabled"].truth(true), depth_of(node)});
        }
        for (int index = 0; node.type == "TileMap" && index < limits::layers; ++index) {
            const std::string prefix = fmt::format("layer_{}/", index);
            const std::string& name = node[prefix + "name"].text;
            if (node[prefix + "enabled"].truth(true)) {
                layers.push_back({&node,
                                  !name.empty() ? name
                                  : index > 0   ? fmt::format("{} {}", node.name, index)
                                                : node.name,
                                  cells_in(bytes_of(node[prefix + "tile_data"], 4), 0), true,
                                  depth_of(node) + node[prefix + "z_index"].number()});
            }
        }
    });
    std::erase_if(layers, [](const MapLayer& layer) { return layer.cells.empty(); });
    return layers;
}

TileSetReader& TileMaps::reader(const Node& node) {
    const Value& set = node["tile_set"];
    return within(node.path(), [&] {
        return std::ref(
            readers_.try_emplace(set.text, game_, game_.folder.resource(set)).first->second);
    });
}

void TileMaps::place_scenes(Node& node) {
    for (Node& child : node.children) {
        place_scenes(child);
    }
    for (const MapLayer& layer : layers_of(node)) {
        const TileSetReader& set = reader(node);
        std::map<TileChoice, std::string> scenes;
        for (const PlacedCell& placed : layer.cells) {
            const auto [scene, is_new] = scenes.try_emplace(placed.tile);
            scene->second = is_new ? set.scene_of(placed.tile) : scene->second;
            if (!scene->second.empty()) {
                check_entity_count(node.children.size());
                add_scene(game_.folder, node, scene->second,
                          {.origin = middle_of(placed.cell, set.cell())});
            }
        }
    }
}

RectF TileMaps::bounds_of(const MapLayer& layer) {
    Rect cells = rect_at(layer.cells.front().cell, {1, 1});
    for (const PlacedCell& placed : layer.cells) {
        cells = cells.joined(rect_at(placed.cell, {1, 1}));
    }
    const Size size = reader(*layer.node).cell();
    const RectF own{1.0 * cells.x * size.width, 1.0 * cells.y * size.height,
                    1.0 * cells.width * size.width, 1.0 * cells.height * size.height};
    return ghostline::bounds_of(transformed(outline_of(own), layer.node->place));
}

int TileMaps::cell_size(const MapLayer& layer) {
    const double side = reader(*layer.node).cell().height * length(layer.node->place.down);
    return rounded(std::clamp<double>(side, 4, limits::grid_pixels));
}

void TileMaps::add_as_objects(const MapLayer& layer, std::size_t subject, DraftArea& result) {
    TileSetReader& set = reader(*layer.node);
    Draft& draft = game_.draft;
    const Guess of_layer = draft.subjects[subject].guess;
    for (const PlacedCell& placed : layer.cells) {
        const ReadTile* tile = set.tile(placed.tile, {});
        if (tile == nullptr) {
            continue;
        }
        const Transform place =
            layer.node->place * Transform{.origin = middle_of(placed.cell, set.cell())};
        const Sprite sprite =
            placed_sprite({{tile->key.first}, rect_at(tile->key.second, {1, 1})},
                          tile->art.extent(), place * Transform{.origin = tile->art.centre()});
        DraftObject object = object_at(game_, layer.name, sprite.box);
        object.entity.art = sprite.art;
        object.entity.art->flips = sprite.art.flips.empty() ? tile->flips : sprite.art.flips;
        object.layer = layer.name;
        object.number = fmt::format("{}@{},{}", layer.node->path(), placed.cell.x, placed.cell.y);
        for (const DraftShape& shape : tile->shapes) {
            object.shapes.push_back(transformed(shape, place));
        }
        const auto known = draft.tiles.find(tile->key);
        Guess guess =
            known != draft.tiles.end() ? draft.subjects[known->second.subject].guess : Guess{};
        guess = of_layer.meaning != Meaning::deferred ? of_layer : guess;
        guess.meaning = guess.meaning == Meaning::exported ? Meaning::solid : guess.meaning;
        add_object(draft, fmt::format("{} ({})", layer.name, name_of(guess.meaning)), guess,
                   std::move(object), result);
    }
}

void TileMaps::add(const MapLayer& layer, Area& area, DraftArea& result) {
    TileSetReader& set = reader(*layer.node);
    const Transform& place = layer.node->place;
    const int grid = cell_size(layer);
    const std::size_t subject =
        add_subject(game_.draft, SubjectKind::layer, layer.name, guess_layer(layer));
    constexpr double tolerance = 0.002;
    if (length(place.across * set.cell().width - Vec2{1.0 * grid, 0}) > tolerance ||
        length(place.down * set.cell().height - Vec2{0, 1.0 * grid}) > tolerance ||
        set.cell().width != set.cell().height) {
        add_as_objects(layer, subject, result);
        return;
    }
    // A layer's offset shifts its cells, but not which of them the area has.
    const Point corner = rounded(place.origin);
    const Point cells = floor_div(corner + Point{grid / 2, grid / 2}, grid);
    const Vec2 rest = place.origin - to_real(corner);
    const Fitting fitting{1.0 * grid / set.cell().height, length(rest) > 0.02 ? rest : Vec2{}};
    TilesLayer placed;
    for (const PlacedCell& each : layer.cells) {
        if (const ReadTile* tile = set.tile(each.tile, fitting)) {
            place_tile(placed, each.cell + cells,
                       {sheet_slot(placed, {tile->key.first}), tile->key.second, tile->flips},
                       false);
        }
    }
    const std::vector<double>& tint = (*layer.node)["modulate"].numbers;
    area.layers.push_back(
        {.id = lasting_id(game_.draft,
                          fmt::format("{} {} {}", area.id.bits, layer.node->path(), layer.name)),
         .name = layer.name,
         .visible = is_shown(*layer.node),
         .grid = grid,
         .offset = corner - cells * grid,
         .opacity = tint.size() == 4 ? std::clamp(tint[3], 0.0, 1.0) : 1,
         .kind = std::move(placed)});
    game_.draft.subjects[subject].count += count_for_subjects(game_.draft, area.layers.back());
    game_.draft.subjects[subject].aliases.insert(layer.node->name);
    result.tile_layers.push_back({area.layers.back().id, subject, {grid, grid}});
}

void TileMaps::add_terrain_layer(Area& area, int grid) {
    CellsLayer painted;
    for (const auto& [name, set] : readers_) {
        for (const Terrain& terrain : set.terrains()) {
            if (painted.terrains.size() < most_terrains) {
                painted.terrains.push_back(terrain);
                painted.terrains.back().value = static_cast<int>(painted.terrains.size());
            }
        }
    }
    join_terrains_that_meet(painted.terrains, game_.draft.project);
    give_symbols(painted.terrains);
    if (!painted.terrains.empty()) {
        area.layers.push_back(
            {.id = lasting_id(game_.draft, fmt::format("{} terrain", area.id.bits)),
             .name = "Terrain",
             .grid = grid,
             .kind = std::move(painted)});
    }
}

void TileMaps::finish() {
    for (auto& [name, set] : readers_) {
        set.finish();
    }
}

} // namespace ghostline::tscn
