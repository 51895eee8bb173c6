#include "tileset_studio/sheet_import.h"

#include "base/error.h"
#include "import/scaling.h"
#include "sheets/contacts.h"
#include "sheets/props.h"
#include "sheets/template_sheet.h"
#include "tileset_studio/reskinning.h"
#include "tileset_studio/set_looks.h"
#include "tileset_studio/terrain_edits.h"
#include "tileset_studio/tileset_edits.h"
#include "tiling/generated_skin.h"

namespace ghostline {
namespace {

constexpr std::string_view props_layer_name = "Props";

/// Sets by sides and dual grids are whole with 16 tiles. Corners on a plain grid have no tile for
/// anything one cell thick.
bool needs_generating(AutotileKind kind, std::span<const AutotileTile> tiles) {
    return kind == AutotileKind::corner ||
           (kind != AutotileKind::dual_grid &&
            std::ranges::any_of(sheets::masks_of(kind), [&](int mask) {
                return std::ranges::count(tiles, mask, &AutotileTile::mask) == 0;
            }));
}

/// The square tile nearest `usual` that the sheet is a whole number of, if there is one.
Size dividing_tile(Size sheet, Size usual) {
    for (int distance = 0; distance <= usual.width / 2; ++distance) {
        for (const int side : {usual.width + distance, usual.width - distance}) {
            if (sheet.width % side == 0 && sheet.height % side == 0) {
                return {side, side};
            }
        }
    }
    return usual;
}

void offer(SheetImport& sheet, OfferedSet offered) {
    Autotile& set = offered.set;
    set.name = name_for_new_set(*sheet.image.picture(), sheet.tileset({}, false), set);
    if (set.is_generated) {
        set.cut = cut_between_rims({{sheet.image.frames, sheet.geometry}, set.kind, set.tiles});
    }
    sheet.sets.push_back(std::move(offered));
}

void offer(SheetImport& sheet, const sheets::FoundSet& found) {
    const Point end = sheets::cells_of(found.tiles).end();
    if (std::max(end.x, end.y) <= last_sheet_cell) {
        offer(sheet, {autotile_from(found), found.label, found.rect, found.is_confident});
    }
}

void mark_transitions(SheetImport& sheet) {
    std::vector<Autotile> sets = sheet.tileset({}, false).autotiles;
    std::ranges::for_each(sets, [](Autotile& set) { set.transition.reset(); });
    sheets::find_transitions(*sheet.image.picture(), sheet.geometry, sets);
    for (std::size_t index = 0; index < sets.size(); ++index) {
        sheet.sets[index].set.transition = sets[index].transition;
    }
}

/// Returns the first of those terrains. A sheet's only set gives its terrain the sheet's name.
std::optional<TerrainPlace> give_sets_to_terrains(Project& project, const SheetImport& sheet,
                                                  const Tileset& tileset, Id layer) {
    std::optional<TerrainPlace> first;
    for (const OfferedSet& offered : sheet.sets) {
        if (offered.is_wanted && !offered.is_transition()) {
            const std::string name =
                sheet.sets.size() == 1 ? tileset.name
                                       : name_by_look(*sheet.image.picture(), tileset, offered.set);
            const std::optional<TerrainPlace> place = give_set_to_terrain(
                project, tileset.id, offered.set, layer, offered.replaces, name);
            first = first ? first : place;
        }
    }
    return first;
}

/// Behind the terrain of every area. Sheets with one size of tile share a layer.
void add_props_layer(Project& project, const Tileset& tileset, Id id) {
    const int grid =
        std::min({tileset.tile_size.width, tileset.tile_size.height, limits::grid_pixels});
    for_each_area(project, [&](Shared<Area>& shared) {
        if (grid < finest_grid(*shared) || shared->layers.size() >= limits::layers) {
            return;
        }
        std::vector<Layer>& layers = shared.edit().layers;
        auto layer = std::ranges::find_if(layers, [&](const Layer& each) {
            return each.name == props_layer_name && each.grid == grid &&
                   std::holds_alternative<TilesLayer>(each.kind);
        });
        if (layer == layers.end()) {
            layer = layers.insert(std::ranges::find_if(layers, &Layer::collides),
                                  {.id = id,
                                   .name = std::string(props_layer_name),
                                   .grid = grid,
                                   .kind = TilesLayer{}});
        }
        if (auto& placed = std::get<TilesLayer>(layer->kind);
            placed.tilesets.size() < PlacedTile::most_sheets) {
            sheet_slot(placed, {tileset.id});
        }
    });
}

} // namespace

void SheetImport::find_sets(const std::optional<sheets::Geometry>& grid) {
    sets.clear();
    geometry = grid.value_or(geometry);
    is_grid_confident = grid.has_value();
    try {
        const sheets::WholeSheet found = sheets::read_whole_sheet(
            *image.picture(), grid ? sheets::KnownGeometry{grid->tile, grid->margin, grid->spacing}
                                   : sheets::KnownGeometry{});
        geometry = found.geometry;
        is_grid_confident = is_grid_confident || found.is_grid_confident;
        for (const sheets::FoundSet& set : found.sets) {
            offer(*this, set);
        }
        mark_transitions(*this);
    } catch (const Error&) {
        // It has no grid, so the artist types one in or uses it as a backdrop.
        geometry.tile = grid ? grid->tile : dividing_tile(image.picture()->size(), geometry.tile);
    }
}

void SheetImport::read_as(const sheets::Format& format) {
    const std::optional<TerrainPlace> replaces = sets.size() == 1 ? sets[0].replaces : std::nullopt;
    sets.clear();
    geometry = format.geometry;
    offer(*this, {.set = autotile_from(*format.layout, format.kind),
                  .label = std::string(format.layout->label),
                  .rect = rect_at({}, format.layout->cells),
                  .replaces = replaces});
}

void SheetImport::leave_to_mark() {
    sets.clear();
    offer(*this, OfferedSet{.label = "To be marked"});
}

void SheetImport::add_set_in(Rect cells) {
    std::erase_if(sets, [&](const OfferedSet& old) {
        return old.rect.empty() || cells.contains(old.rect.centre());
    });
    offer(*this, sheets::read_set_in(*image.picture(), geometry, cells));
    mark_transitions(*this);
}

Tileset SheetImport::tileset(Id id, bool only_wanted) const {
    Tileset made{id, name, path, geometry.tile, geometry.margin, geometry.spacing};
    for (const OfferedSet& offered : sets) {
        made.autotiles.insert(made.autotiles.end(), offered.is_wanted || !only_wanted ? 1 : 0,
                              offered.set);
    }
    return made;
}

Autotile autotile_from(const sheets::Layout& layout, AutotileKind kind, Point origin) {
    return autotile_from({.kind = kind, .tiles = sheets::tiles_of(layout, origin)});
}

Autotile autotile_from(const sheets::FoundSet& found) {
    return {.kind = found.kind,
            .tiles = found.tiles,
            .is_generated = needs_generating(found.kind, found.tiles),
            .slopes = found.slopes};
}

SheetImport template_import(const Workspace& workspace, const sheets::Format& format) {
    SheetImport sheet{.name = unused_tileset_name(workspace.project(), "My tiles")};
    sheet.path = unused_image_path(workspace, sheet.name, ".png");
    sheet.image.frames = {{std::make_shared<const Image>(sheets::draw_template(format))}};
    sheet.read_as(format);
    return sheet;
}

bool fits_other_cells(const Workspace& workspace, const SheetImport& sheet) {
    const Size tile = sheet.geometry.tile;
    return tile.width != cell_size(workspace.area()) && tile.width == tile.height &&
           tile.width >= smallest_new_cell && tile.width <= 2 * largest_new_cell;
}

std::optional<TerrainPlace> accept_sheet(Workspace& workspace, TilesetStudio& studio,
                                         const SheetImport& sheet) {
    Tileset tileset = sheet.tileset(workspace.new_id());
    tileset.name = unused_tileset_name(workspace.project(), sheet.name);
    const Image& image = *sheet.image.picture();
    const Id props_layer = workspace.new_id();
    const Id layer =
        main_layer(workspace.area()) != nullptr ? main_layer(workspace.area())->id : Id{};
    const int cell = cell_size(workspace.area());
    std::optional<TerrainPlace> first;
    workspace.finish();
    workspace.redraft_everywhere({"Add tileset"}, [&](Project& project) {
        if (sheet.reskins) {
            drop_built_in_decoration(project);
        }
        if (sheet.changes_cells) {
            drop_starter_rules(project);
            change_cell_size(project, cell, tileset.tile_size.width);
        }
        add_image(project, sheet.path, sheet.image);
        project.tilesets.emplace_back(tileset);
        first = give_sets_to_terrains(project, sheet, tileset, layer);
        if (sheet.reskins) {
            reskin_other_terrains(project, tileset);
        }
        join_transitions(project, tileset);
        const bool is_one_set =
            sheet.sets.size() == 1 && (sheet.sets[0].rect.empty() ||
                                       sheet.sets[0].rect.size() == tileset.cells_in(image.size()));
        if (!is_one_set && !sheets::props_on(image, tileset).empty()) {
            add_props_layer(project, tileset, props_layer);
        }
    });
    workspace.finish();
    studio.open_tileset(workspace.project(), tileset.id);
    return first;
}

Project with_offered_sheet(Project project, const SheetImport& sheet) {
    project.images.edit()[sheet.path] = sheet.image;
    project.tilesets.emplace_back(sheet.tileset(Id{1ULL << 62}, false));
    return project;
}

} // namespace ghostline
