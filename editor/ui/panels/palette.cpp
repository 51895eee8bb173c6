// What can be painted and placed, each shown as it looks in the area.
#include "document/entity_edits.h"
#include "document/entity_types.h"
#include "panels/panels.h"
#include "tileset_studio/sheet_edits.h"
#include "tools/raster.h"
#include "view/area_picture.h"
#include "view/layer_view.h"
#include "widgets/ink.h"
#include "widgets/inspect.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// Lays swatches out in as many columns as fit.
class SwatchGrid {
public:
    SwatchGrid() {
        constexpr float narrowest = 66;
        const float gap = ImGui::GetStyle().ItemSpacing.x;
        const float room = free_width() + gap;
        columns_ = std::max(1, static_cast<int>(room / (px(narrowest) + gap)));
        width_ = std::floor(room / static_cast<float>(columns_) - gap);
    }

    /// The width of the next one.
    float next() {
        if (count_++ % columns_ != 0) {
            ImGui::SameLine();
        }
        return width_;
    }

private:
    int columns_ = 1;
    int count_ = 0;
    float width_ = 0;
};

DrawList terrain_picture(const Workspace& workspace, Painter& painter, const Brush& brush,
                         std::size_t slot, Size size) {
    Area area = workspace.area();
    Layer& layer = *find_layer(area, brush.layer);
    auto& painted = std::get<CellsLayer>(layer.kind);
    const bool is_thin = find_terrain(painted, brush.terrain)->collision.is_one_way();
    const Rect cells{1, 1, 3, is_thin ? 1 : 2};
    painted.cells = {};
    painted.cells.fill(cells, brush.terrain);
    layer.id = {~std::uint64_t{1} - slot};

    area.bounds = {0, 0, 5 * layer.grid, 4 * layer.grid};
    DrawList list(view_around(to_real(layer.pixels_of(cells)), size));
    draw_layer(list, painter, workspace.project(), area, layer);
    return list;
}

DrawList entity_picture(const Workspace& workspace, Painter& painter, const EntityKind& kind,
                        Size size) {
    const bool is_label = std::holds_alternative<Label>(kind);
    const Entity entity{.kind = is_label ? Label{"Aa"} : kind};
    DrawList list(
        view_around(to_real(seen_bounds(workspace.project(), entity)), size, 2 * ui_scale()));
    draw_entity(list, painter, workspace.project(), entity, {.shows_names = false});
    return list;
}

std::string_view describe(Collision collision) {
    constexpr std::array words{"Scenery: the hero passes it by",
                               "A floor that can be jumped through from below",
                               "Solid on every side", "Kills on touch"};
    static_assert(words.size() == Collision::choices().size());
    return words[index_of(collision)];
}

void draw_terrains(const Workspace& workspace, Toolbox& tools, const Commands& commands,
                   Painter& painter) {
    const Area& area = workspace.area();
    const std::vector<Brush> brushes = terrain_brushes(area);
    SwatchGrid grid;
    for (std::size_t slot = 0; slot < brushes.size(); ++slot) {
        const Brush& brush = brushes[slot];
        const IdScope id_scope({slot});
        const Terrain& terrain =
            *find_terrain(std::get<CellsLayer>(find_layer(area, brush.layer)->kind), brush.terrain);
        const bool is_chosen = paints(tools.tool) && tools.brush.layer == brush.layer &&
                               tools.brush.terrain == brush.terrain;
        const std::string_view key =
            slot < 9 ? commands.shortcut(fmt::format("terrain_{}", slot + 1)) : "";
        const std::string about = fmt::format("{}. On the layer {}", describe(terrain.collision),
                                              find_layer(area, brush.layer)->name);
        if (swatch(terrain.name, {about, key}, is_chosen, grid.next(), [&](Size size) {
                return terrain_picture(workspace, painter, brush, slot, size);
            })) {
            tools.use_terrain(brush);
        }
    }
    if (brushes.empty()) {
        hint("This area has no terrain layer.");
    }
}

void entity_swatch(const Workspace& workspace, Toolbox& tools, Painter& painter, SwatchGrid& grid,
                   std::string_view name, Tip tip, const EntityKind& kind) {
    if (swatch(name, tip, tools.tool == Tool::place && tools.entity == kind, grid.next(),
               [&](Size size) { return entity_picture(workspace, painter, kind, size); })) {
        tools.use_entity(kind);
    }
}

void kind_swatch(const Workspace& workspace, Toolbox& tools, const Commands& commands,
                 Painter& painter, SwatchGrid& grid, const EntityKind& kind) {
    const Action& action = commands.actions[fmt::format("place_{}", kind_of(kind))];
    const std::string_view about = std::visit([](const auto& each) { return each.about; }, kind);
    entity_swatch(workspace, tools, painter, grid, action.label, {about, shown_shortcut(action)},
                  kind);
}

bool is_for_fights(const EntityKind& kind) {
    return kind.index() >= EntityKind(Enemy{}).index() && !std::holds_alternative<Custom>(kind);
}

void draw_fight_kinds(const Workspace& workspace, Toolbox& tools, const Commands& commands,
                      Painter& painter) {
    SwatchGrid grid;
    const std::vector<Shared<EnemyType>>& enemies = workspace.project().enemies;
    for (const Shared<EnemyType>& type : enemies) {
        const IdScope id_scope(type->id);
        entity_swatch(workspace, tools, painter, grid, type->name, {Enemy::about},
                      Enemy{{type->id}});
    }
    for (const EntityKind& kind : every_kind<EntityKind>()) {
        if (is_for_fights(kind) && (enemies.empty() || !std::holds_alternative<Enemy>(kind))) {
            kind_swatch(workspace, tools, commands, painter, grid, kind);
        }
    }
}

void draw_entity_kinds(Workspace& workspace, Toolbox& tools, Navigator& navigator,
                       const Commands& commands, Painter& painter) {
    SwatchGrid grid;
    for (const EntityKind& kind : every_kind<EntityKind>()) {
        if (!is_for_fights(kind) && !std::holds_alternative<Custom>(kind)) {
            kind_swatch(workspace, tools, commands, painter, grid, kind);
        }
    }
    entity_swatch(workspace, tools, painter, grid, "Rising",
                  {"A platform that rises when it is stepped on, and returns"}, rising_platform());
    entity_swatch(workspace, tools, painter, grid, "Falling",
                  {"A platform that shakes when it is stepped on, falls, and comes back"},
                  falling_platform());
    for (const Shared<EntityType>& type : workspace.project().entity_types) {
        const IdScope id_scope(type->id);
        const auto* held = std::get_if<Custom>(&tools.entity);
        if (swatch(type->name, {Custom::about},
                   tools.tool == Tool::place && held != nullptr && held->type.id == type->id,
                   grid.next(), [&](Size size) {
                       return entity_picture(workspace, painter, instance_of(*type), size);
                   })) {
            workspace.select({});
            navigator.tab = SideTab::inspector;
            tools.use_entity(instance_of(*type));
        }
    }
}

DrawList stamp_picture(const Workspace& workspace, Painter& painter, const Area& stamp, Size size) {
    const Project& project = workspace.project();
    Area shown = stamp;
    shown.settings = {workspace.area().settings.tileset, {}};
    for (Layer& layer : shown.layers) {
        layer.id = {hash_of(stamp.id.bits, layer.id.bits)};
    }
    DrawList list(view_around(to_real(stamp.bounds), size));
    draw_area(list, painter, project, shown, {});
    return list;
}

void draw_stamps(Workspace& workspace, Toolbox& tools, Painter& painter) {
    SwatchGrid grid;
    for (const Shared<Area>& stamp : std::vector(workspace.project().stamps)) {
        const IdScope id_scope(stamp->id);
        const bool is_chosen = tools.tool == Tool::paste && tools.clip.id == stamp->id;
        if (swatch(stamp->name, {"Put this down as often as you like. Right-click to delete it"},
                   is_chosen, grid.next(),
                   [&](Size size) { return stamp_picture(workspace, painter, *stamp, size); })) {
            tools.use_clip(*stamp, true);
        }
        context_menu([&] {
            if (menu_item("Delete stamp")) {
                delete_stamp(workspace, stamp);
            }
        });
    }
}

} // namespace

void draw_palette(Workspace& workspace, Toolbox& tools, Navigator& navigator, Commands& commands,
                  Painter& painter) {
    const Scope scope("Palette");
    space(6);
    if (folding_heading("Paint", true)) {
        draw_terrains(workspace, tools, commands, painter);
    }
    space(2);
    const bool shows_kinds = folding_heading("Place", true);
    action_icons(commands, {"new_entity_type"});
    if (shows_kinds) {
        draw_entity_kinds(workspace, tools, navigator, commands, painter);
    }
    if (!workspace.project().stamps.empty() && folding_heading("Stamps", true)) {
        draw_stamps(workspace, tools, painter);
    }
    space(2);
    const bool shows_fight = folding_heading("Fight", true);
    action_icons(commands, {"new_enemy"});
    if (shows_fight) {
        draw_fight_kinds(workspace, tools, commands, painter);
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
    const Tileset& tileset = **found;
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
    if (const std::optional<Point> last = tile_at(ImGui::GetMousePos());
        ImGui::IsItemActive() && first && last) {
        brush = {brush.tileset, cells_between(*first, *last)};
        tools.use_terrain({tools.brush.layer});
    }
    const Rect chosen = list.to_output(to_real(tileset.span_of(brush.tiles)));
    show_scene(std::move(list), corner);
    ink::outline(to_real(chosen).moved(corner), theme::accent, 0, px(2));
}

} // namespace ghostline
