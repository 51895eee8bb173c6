#include "tileset_studio/previews.h"

#include "model/terrain_pieces.h"
#include "tileset_studio/tileset_edits.h"
#include "tools/raster.h"

namespace ghostline {
namespace {

/// It has the 16 corners of a dual grid too.
constexpr std::array<std::string_view, 7> board_rows{
    ".#.##.###.###.#..", //
    "#########..#.###.", //
    "##.###.##.#.#.#.#", //
    "####.#####.######", //
    ".#####.#.###.####", //
    "####.########.#.#", //
    "###....###.#.##..", //
};
constexpr Rect scratch_cells{0, 0, 32, 14};
constexpr Color preview_background = rgb(0x3a4157);

// Layers that are in no project. Real ids have 48 bits.
constexpr Id board_layer{1ULL << 60};
constexpr Id matches_layer{1ULL << 61};

Area one_terrain_area(const Tileset& tileset, const std::string& autotile, Rect cells,
                      const CellGrid& grid) {
    const int size = std::min(tileset.tile_size.width, limits::grid_pixels);
    const Terrain terrain{.name = label_of(autotile), .autotile = autotile, .color = rgb(0x59627a)};
    return {.bounds = Rect::between(cells.origin() * size, cells.end() * size),
            .settings = {{tileset.id}, preview_background},
            .layers = {{.id = board_layer, .grid = size, .kind = CellsLayer{{}, {terrain}, grid}}}};
}

/// The scratch pad's cells, with `fallback` for any value that the layer has no terrain for.
CellGrid scratch_for(const TilesetStudio& studio, const std::vector<Terrain>& terrains,
                     int fallback) {
    CellGrid cells;
    for_each_point(scratch_cells, [&](Point cell) {
        const int value = studio.scratch.at(cell);
        const bool is_known =
            value == 0 || std::ranges::count(terrains, value, &Terrain::value) > 0;
        cells.set(cell, static_cast<CellValue>(is_known ? value : fallback));
    });
    return cells;
}

/// The cells layer of the open terrain, or the one that the open rules read. May be null.
const Layer* layer_in_hand(const Area& area, const TilesetStudio& studio) {
    if (studio.terrain) {
        return find_layer(area, studio.terrain->layer);
    }
    const Layer* running = studio.rules ? layer_running(area, studio.rules->rule_set) : nullptr;
    return running != nullptr ? find_layer(area, std::get<RulesLayer>(running->kind).source.id)
                              : nullptr;
}

/// That layer with the scratch pad's cells, and the decoration that follows it.
Area scratch_of_layer(const Area& open, const Layer& source, const TilesetStudio& studio) {
    Area area{.bounds = source.pixels_of(scratch_cells),
              .settings = {open.settings.tileset, preview_background}};
    for (const Layer& layer : open.layers) {
        const auto* rules = std::get_if<RulesLayer>(&layer.kind);
        if (layer.id == source.id || (rules != nullptr && rules->source.id == source.id)) {
            area.layers.push_back(layer);
            area.layers.back().visible = true;
        }
    }
    auto& painted = std::get<CellsLayer>(find_layer(area, source.id)->kind);
    painted.terrains = whole_terrains(painted);
    painted.cells = scratch_for(studio, painted.terrains,
                                painted.terrains.empty() ? 0 : painted.terrains.front().value);
    return area;
}

Area board_of(const Tileset& tileset, const std::string& autotile,
              std::span<const std::string_view> rows) {
    const Rect cells{0, 0, static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
    CellGrid grid;
    for_each_point(cells, [&](Point cell) { grid.set(cell, rows[cell.y][cell.x] == '#' ? 1 : 0); });
    return one_terrain_area(tileset, autotile, cells.grown(1), grid);
}

} // namespace

Area cases_board(const Tileset& tileset, const std::string& autotile) {
    return board_of(tileset, autotile, board_rows);
}

Area sample_board(const Tileset& tileset, const Autotile& autotile) {
    Area board =
        board_of(tileset, autotile.name,
                 autotile.kind == AutotileKind::strip ? names("###..#", "......", ".#####")
                                                      : names("###..#", "###...", "######"));
    // Several are shown at once, and their tiles are cached by area.
    board.id = {hash_of(std::hash<std::string>{}(autotile.name), tileset.id.bits)};
    return board;
}

Area preview_area(const Workspace& workspace, const TilesetStudio& studio) {
    const Tileset* tileset = studio.tileset_in(workspace.project());
    if (studio.preview == PreviewKind::area || tileset == nullptr) {
        Area area = workspace.area();
        // A tileset that nothing uses yet is tried on, as a reskin would show it.
        if (tileset != nullptr && !studio.rules && !studio.terrain &&
            user_of(workspace.project(), tileset->id).empty()) {
            area.settings.tileset = {tileset->id};
        }
        return area;
    }
    const Autotile* autotile = studio.autotile_in(workspace.project());
    const std::string name = autotile != nullptr ? autotile->name : "";
    if (studio.preview == PreviewKind::cases) {
        return cases_board(*tileset, name);
    }
    if (const Layer* layer = layer_in_hand(workspace.area(), studio)) {
        return scratch_of_layer(workspace.area(), *layer, studio);
    }
    return one_terrain_area(*tileset, name, scratch_cells, scratch_for(studio, {}, 1));
}

void paint_scratch(TilesetStudio& studio, Point from, Point to, bool erases) {
    const int value = studio.terrain ? studio.terrain->value : 1;
    for (const Point cell : line_between(from, to)) {
        studio.scratch.fill(rect_at(cell, {1, 1}).clipped(scratch_cells),
                            static_cast<CellValue>(erases ? 0 : value));
    }
}

RuleMatches find_matches(TileCache& cache, const Project& project, const Area& area,
                         const TilesetStudio& studio, Rect visible) {
    const Rule* rule = studio.rule_in(project);
    const Layer* running = rule != nullptr ? layer_running(area, studio.rules->rule_set) : nullptr;
    RuleMatches matches;
    if (running == nullptr) {
        return matches;
    }
    const auto cell_of = [&](const Tile& tile) {
        return running->pixels_of(rect_at(tile.cell, {1, 1}));
    };
    const Rect pixels = visible.moved(running->offset * -1);
    const RuleSet& rules = **find_shared(project.rule_sets, studio.rules->rule_set);
    for (const Tile& tile : cache.of(project, area, *running).tiles_in(pixels)) {
        const bool is_open = rule_of_order(rules, tile.order) ==
                             RulePlace{*studio.rules->group, *studio.rules->rule};
        if (is_open && (matches.used.empty() || matches.used.back() != cell_of(tile))) {
            matches.used.push_back(cell_of(tile));
        }
    }

    const Rule bare{.pattern = rule->pattern,
                    .outside = rule->outside,
                    .alternatives = {{Point{}}},
                    .flip_x = rule->flip_x,
                    .flip_y = rule->flip_y};
    Project alone = project;
    alone.rule_sets = {RuleSet{rules.id, {}, {{{}, true, {bare}}}}};
    Layer layer = *running;
    layer.id = matches_layer;
    std::ranges::transform(cache.of(alone, area, layer).tiles_in(pixels),
                           std::back_inserter(matches.fitting), cell_of);
    return matches;
}

} // namespace ghostline
