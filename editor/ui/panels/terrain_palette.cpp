#include "panels/terrain_palette.h"

#include "sheets/sheet_geometry.h"
#include "tileset_studio/sheet_edits.h"
#include "tileset_studio/surfaces.h"
#include "tools/raster.h"
#include "view/area_picture.h"
#include "view/layer_view.h"
#include "widgets/icons.h"
#include "widgets/ink.h"
#include "widgets/inspect.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

DrawList terrain_picture(const Workspace& workspace, Painter& painter, const Brush& brush,
                         std::size_t slot, Size size) {
    Area area = workspace.area();
    Layer& layer = *find_layer(area, brush.layer);
    auto& painted = std::get<CellsLayer>(layer.kind);
    const Surface surface = surface_of(*find_terrain(painted, brush.terrain));
    const bool is_thin = surface.collision == Collision::one_way || surface.finish > Finish::ice;
    const Rect cells{1, 1, surface.collision == Collision::ladder ? 1 : 3, is_thin ? 1 : 2};
    painted.cells = {};
    painted.cells.fill(cells, brush.terrain);
    layer.id = {~std::uint64_t{1} - slot};

    area.bounds = {0, 0, 5 * layer.grid, 4 * layer.grid};
    DrawList list(view_around(to_real(layer.pixels_of(cells)), size));
    draw_layer(list, painter, workspace.project(), area, layer);
    return list;
}

std::string_view describe(Surface surface) {
    constexpr std::array finishes{"", "Slippery", "Carries the hero to the left",
                                  "Carries the hero to the right",
                                  "Gives way soon after it is stood on, and comes back"};
    static_assert(finishes.size() == names_of(Finish{}).size());
    constexpr std::array words{"Scenery: the hero passes it by",
                               "A floor that can be jumped through from below",
                               "Solid on every side",
                               "Kills on touch",
                               "Climbed with up and down",
                               "The hero swims in it"};
    static_assert(words.size() == names_of(Collision{}).size());
    return surface.finish != Finish::plain ? finishes[index_of(surface.finish)]
                                           : words[index_of(surface.collision)];
}

void draw_slope_options(SlopeBrush& slope) {
    const Scope scope("Slope");
    static const std::array<Choice, 5> inclines{
        {{"Any", "Whichever is nearest to the drag. A straight drag lays half cells"},
         {"45°", "One cell up for each cell across"},
         {"2:1", "One cell up for two across"},
         {"1:2", "Two cells up for one across: too steep to walk up"},
         {"Half", "Half cells. Drag up or down for the left or right half"}}};
    static const std::array<Choice, 2> sides{
        {{"Floor", "It faces up, and is filled below (Y switches)"},
         {"Ceiling", "It faces down, and is filled above (Y switches)"}}};
    segmented(inclines, slope.incline);
    segmented(sides, slope.is_ceiling);
}

} // namespace

void offer_terrains(Workspace& workspace, Toolbox& tools, Navigator& navigator) {
    const bool opens = corner_button("More terrain", icon::add, {"Add a terrain to paint with"});
    popup_menu("surfaces", opens, [&] {
        for (const Terrain& surface : missing_surfaces(workspace.project(), workspace.area())) {
            if (!menu_item(surface.name)) {
                continue;
            }
            if (const std::optional<TerrainPlace> place = add_surface(workspace, surface)) {
                tools.use_terrain({place->layer, static_cast<CellValue>(place->value)});
            }
        }
        if (menu_item("Your own, in the tileset studio")) {
            navigator.page = Page::studio;
            workspace.notify("Choose a set, or drop in a sheet. Then press the + beside Terrains.");
        }
    });
}

void draw_terrains(Workspace& workspace, Toolbox& tools, const Commands& commands,
                   Painter& painter) {
    const Area& area = workspace.area();
    const std::vector<Brush> brushes = terrain_brushes(area);
    if (tools.tool == Tool::slope) {
        draw_slope_options(tools.slope);
    }
    SwatchGrid grid(tools);
    for (std::size_t slot = 0; slot < brushes.size(); ++slot) {
        const Brush& brush = brushes[slot];
        const IdScope id_scope({slot});
        const Terrain& terrain =
            *find_terrain(std::get<CellsLayer>(find_layer(area, brush.layer)->kind), brush.terrain);
        const bool is_chosen = paints(tools.tool) && tools.brush.layer == brush.layer &&
                               tools.brush.terrain == brush.terrain;
        const std::string_view key =
            slot < 9 ? commands.shortcut(fmt::format("terrain_{}", slot + 1)) : "";
        const std::string about = fmt::format("{}. On the layer {}", describe(surface_of(terrain)),
                                              find_layer(area, brush.layer)->name);
        if (grid.add(terrain.name, {about, key}, is_chosen, [&](Size size) {
                return terrain_picture(workspace, painter, brush, slot, size);
            })) {
            tools.use_terrain(brush);
        }
    }
    if (brushes.empty()) {
        hint("This area has no terrain layer.");
    }
}

void draw_props(const Project& project, Toolbox& tools, const std::vector<Prop>& props) {
    const Scope scope("Props");
    SwatchGrid grid(tools);
    for (const Prop& prop : props) {
        const Tileset& tileset = *prop.tileset;
        const IdScope id_scope({hash_of(tileset.id.bits, prop.tiles.x, prop.tiles.y)});
        const TileBrush& held = tools.brush.tiles;
        const bool is_chosen = paints(tools.tool) && tools.brush.layer == prop.layer &&
                               held.tileset.id == tileset.id && held.tiles == prop.tiles;
        const auto picture = [&](Size size) {
            const sheets::Geometry packed{tileset.tile_size};
            const Rect all = packed.source(prop.tiles.origin())
                                 .joined(packed.source(prop.tiles.end() - Point{1, 1}));
            DrawList list(view_around(to_real(all), size, 3 * ui_scale()));
            for_each_point(prop.tiles, [&](Point tile) {
                list.draw(picture_of(project, tileset.image), tileset.source(tile),
                          to_real(packed.source(tile)));
            });
            return list;
        };
        if (grid.add(fmt::format("{}, {}", prop.tiles.x, prop.tiles.y),
                     {"A prop from " + tileset.name + ". Click to place it"}, is_chosen, picture)) {
            tools.brush.tiles = {{tileset.id}, prop.tiles};
            tools.use_terrain({prop.layer});
        }
    }
}

void draw_tile_picker(const Workspace& workspace, Toolbox& tools, Commands& commands) {
    const Scope scope("Tiles");
    const Project& project = workspace.project();
    TileBrush& brush = tools.brush.tiles;
    title("Tiles");
    action_icons(commands, {"flip_x", "flip_y", "turn_right"});
    inspect_value({project,
                   "Tileset",
                   {.help = "With none of its own, the tiles are reskinned with the area"},
                   property("Tileset")},
                  brush.tileset);

    const Shared<Tileset>* found = tileset_for(project, workspace.area(), brush.tileset);
    if (found == nullptr) {
        hint("Add a tileset to place tiles from.");
        return;
    }
    const std::array marks{TileMark{brush.tiles, theme::accent}};
    if (const std::optional<Rect> picked = pick_tiles(project, **found, marks)) {
        brush = {brush.tileset, *picked};
        tools.use_terrain({tools.brush.layer});
    }
}

std::optional<Rect> pick_tiles(const Project& project, const Tileset& tileset,
                               std::span<const TileMark> marks) {
    const Picture image = picture_of(project, tileset.image);
    const Size size = image->size();
    const double fitting = free_width() / static_cast<double>(size.width);
    const double zoom = fitting >= 1 ? std::floor(fitting) : fitting;
    DrawList list({{}, zoom, {rounded(size.width * zoom), rounded(size.height * zoom)}});
    list.fill(to_real(image->bounds()), theme::hovered);
    list.draw(image, image->bounds(), to_real(image->bounds()));

    ImGui::InvisibleButton("sheet", {std::max(1.0F, static_cast<float>(list.view().size.width)),
                                     std::max(1.0F, static_cast<float>(list.view().size.height))});
    finish_control("Sheet", {"Click a tile, or drag over several"});
    const Vec2 corner = item_rect().origin();
    const auto tile_at = [&](ImVec2 window) {
        return tile_under(tileset, *image, floored((from_imgui(window) - corner) / zoom));
    };
    const std::optional<Point> first =
        tile_at(ImGui::GetIO().MouseClickedPos[ImGuiMouseButton_Left]);
    const std::optional<Point> last = tile_at(ImGui::GetMousePos());
    const bool is_picking = ImGui::IsItemActive() && first && last;
    const View view = list.view();
    show_scene(std::move(list), corner);
    for (const TileMark& mark : marks) {
        const Rect pixels = DrawList(view).to_output(to_real(tileset.span_of(mark.tiles)));
        ink::outline(to_real(pixels).moved(corner), mark.color, 0, px(2));
    }
    return is_picking ? std::optional(cells_between(*first, *last)) : std::nullopt;
}

} // namespace ghostline
