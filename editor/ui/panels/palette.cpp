// What can be painted and placed, each shown as it looks in the area.
#include "document/entity_edits.h"
#include "document/entity_types.h"
#include "panels/panels.h"
#include "panels/terrain_palette.h"
#include "view/area_picture.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

DrawList entity_picture(const Workspace& workspace, Painter& painter, const EntityKind& kind,
                        Size size) {
    const bool is_label = std::holds_alternative<Label>(kind);
    const Entity entity{.kind = is_label ? Label{"Aa"} : kind};
    DrawList list(
        view_around(to_real(seen_bounds(workspace.project(), entity)), size, 2 * ui_scale()));
    draw_entity(list, painter, workspace.project(), entity, {.shows_names = false});
    return list;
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

} // namespace ghostline
