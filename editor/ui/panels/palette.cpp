// What can be painted and placed, each shown as it looks in the area.
#include "document/entity_edits.h"
#include "document/entity_types.h"
#include "document/prefabs.h"
#include "panels/panels.h"
#include "panels/terrain_palette.h"
#include "tools/device_presets.h"
#include "view/area_picture.h"
#include "widgets/fields.h"
#include "widgets/icons.h"
#include "widgets/ink.h"
#include "widgets/panes.h"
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
    if (grid.add(name, tip, tools.tool == Tool::place && tools.entity == kind,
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

bool is_listed_as_device(const EntityKind& kind) {
    return std::ranges::count(device_presets(), kind, &DevicePreset::kind) > 0;
}

void draw_devices(const Workspace& workspace, Toolbox& tools, Painter& painter) {
    SwatchGrid grid(tools);
    for (const DevicePreset& preset : device_presets()) {
        entity_swatch(workspace, tools, painter, grid, preset.name, {preset.about}, preset.kind);
    }
}

void draw_fight_kinds(const Workspace& workspace, Toolbox& tools, const Commands& commands,
                      Painter& painter) {
    SwatchGrid grid(tools);
    const std::vector<Shared<EnemyType>>& enemies = workspace.project().enemies;
    for (const Shared<EnemyType>& type : enemies) {
        const IdScope id_scope(type->id);
        entity_swatch(workspace, tools, painter, grid, type->name, {Enemy::about},
                      Enemy{{type->id}});
    }
    for (const EntityKind& kind : every_kind<EntityKind>()) {
        if (is_for_fights(kind) && !is_listed_as_device(kind) &&
            (enemies.empty() || !std::holds_alternative<Enemy>(kind))) {
            kind_swatch(workspace, tools, commands, painter, grid, kind);
        }
    }
}

void draw_entity_kinds(Workspace& workspace, Toolbox& tools, Navigator& navigator,
                       const Commands& commands, Painter& painter) {
    SwatchGrid grid(tools);
    for (const EntityKind& kind : every_kind<EntityKind>()) {
        if (!is_for_fights(kind) && !is_listed_as_device(kind) &&
            !std::holds_alternative<Custom>(kind)) {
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
        if (grid.add(type->name, {Custom::about},
                     tools.tool == Tool::place && held != nullptr && held->type.id == type->id,
                     [&](Size size) {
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
    SwatchGrid grid(tools);
    for (const Shared<Area>& stamp : std::vector(workspace.project().stamps)) {
        const IdScope id_scope(stamp->id);
        const bool is_chosen = tools.tool == Tool::paste && tools.clip.id == stamp->id;
        if (grid.add(stamp->name,
                     {stamp->is_prefab
                          ? "A prefab: its copies follow it. Right-click to edit or delete it"
                          : "Put this down as often as you like. Right-click to delete it"},
                     is_chosen,
                     [&](Size size) { return stamp_picture(workspace, painter, *stamp, size); })) {
            tools.use_clip(clip_of_stamp(*stamp), true);
        }
        context_menu([&] {
            if (stamp->is_prefab && menu_item("Edit prefab")) {
                workspace.show_area(stamp->id);
                tools.tool = Tool::select;
            }
            if (menu_item(stamp->is_prefab ? "Delete prefab" : "Delete stamp")) {
                delete_stamp(workspace, stamp);
            }
        });
    }
}

/// The palette is longer than its pane, so a row of its headings stays in view. Returns the one
/// that was clicked.
std::string_view draw_section_links() {
    constexpr auto sections = names("Paint", "Place", "Devices", "Fight");
    const Scope scope("Go to");
    float spare = free_width();
    for (const std::string_view section : sections) {
        spare -= button_width(section);
    }
    std::string_view clicked;
    for (const std::string_view section : sections) {
        if (section != sections.front()) {
            ImGui::SameLine(0, 0);
        }
        const float width = std::floor(button_width(section) + spare / sections.size());
        if (button(section, {"Scroll the palette to this part"},
                   {.emphasis = Emphasis::flat, .width = width})) {
            clicked = section;
        }
    }
    return clicked;
}

/// A button before the row of links, which puts a field in their place.
void draw_search(std::optional<std::string>& search) {
    const bool is_clicked =
        icon_button("Search", icon::search,
                    {search ? "Show everything again" : "Search the palette"}, search.has_value());
    if (is_clicked) {
        search = search ? std::nullopt : std::optional<std::string>("");
    }
    ImGui::SameLine(0, 0);
    if (search) {
        if (is_clicked) {
            ImGui::SetKeyboardFocusHere();
        }
        text_field("Search for", *search, {"Part of a name, or of what it does"}, -FLT_MIN,
                   "Search the palette");
    }
}

void draw_sections(Workspace& workspace, Toolbox& tools, Navigator& navigator, Commands& commands,
                   Painter& painter, std::string_view wanted) {
    const auto section = [&](std::string_view name) {
        const bool is_open = folding_heading(name, true) || tools.palette_search;
        if (name == wanted) {
            ImGui::SetScrollHereY(0);
        }
        return is_open;
    };
    const bool shows_terrains = section("Paint");
    offer_terrains(workspace, tools, navigator);
    if (shows_terrains) {
        draw_terrains(workspace, tools, commands, painter);
    }
    // Many of them would push everything else out of sight.
    constexpr std::size_t few_props = 12;
    if (const std::vector<Prop> props = tools.props.props_of(workspace.project(), workspace.area());
        !props.empty() && folding_heading("Props", props.size() <= few_props)) {
        draw_props(workspace.project(), tools, props);
    }
    space(2);
    const bool shows_kinds = section("Place");
    action_icons(commands, {"new_entity_type"});
    if (shows_kinds) {
        draw_entity_kinds(workspace, tools, navigator, commands, painter);
    }
    space(2);
    if (section("Devices")) {
        draw_devices(workspace, tools, painter);
    }
    if (!workspace.project().stamps.empty() && section("Stamps")) {
        draw_stamps(workspace, tools, painter);
    }
    space(2);
    const bool shows_fight = section("Fight");
    action_icons(commands, {"new_enemy"});
    if (shows_fight) {
        draw_fight_kinds(workspace, tools, commands, painter);
    }
}

} // namespace

void draw_palette(Workspace& workspace, Toolbox& tools, Navigator& navigator, Commands& commands,
                  Painter& painter) {
    const Scope scope("Palette");
    space(2);
    const Vec2 corner = next_corner();
    ink::fill({corner.x, corner.y, free_width(), row_height()}, theme::seam.faded(0.6),
              px(theme::rounding));
    draw_search(tools.palette_search);
    const std::string_view wanted = tools.palette_search ? "" : draw_section_links();
    const Vec2 top = next_corner();
    const float height = std::max(ImGui::GetContentRegionAvail().y, px(160));
    record_text("List", {top.x, top.y, free_width(), height});
    scrolling("palette", height,
              [&] { draw_sections(workspace, tools, navigator, commands, painter, wanted); });
}

} // namespace ghostline
