// The inspector: the selected entities, or else the chosen layer, or else the area.
#include "base/text.h"
#include "common/custom_fields.h"
#include "document/area_edits.h"
#include "document/field_edits.h"
#include "panels/panels.h"
#include "widgets/inspect.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

void inspect_region(const Workspace& workspace, Commands& commands) {
    std::size_t cells = 0;
    workspace.focus().region.for_each_chunk(
        [&](Point, const auto& chunk) { cells += chunk->filled; });
    const std::size_t entities = workspace.selection().size();
    title(fmt::format("{}, {} {}", counted(cells, "cell"), entities,
                      entities == 1 ? "entity" : "entities"));
    action_icons(commands, {"flip_x", "flip_y", "duplicate", "delete"});
    hint("Drag it to move it. It holds every layer that is shown and not locked.");
    for (const char* id : {"copy", "save_stamp", "save_prefab"}) {
        action_button(commands, id, -1);
    }
}

/// The optional groups of a rules layer's rules.
bool edit_options(const Project& project, Layer& layer) {
    auto* rules = std::get_if<RulesLayer>(&layer.kind);
    if (rules == nullptr) {
        return false;
    }
    bool changed = false;
    bool has_heading = false;
    for (const RuleGroup& group : (*find_shared(project.rule_sets, rules->rules.id))->groups) {
        if (group.option && !std::exchange(has_heading, true)) {
            heading("Optional rules");
        }
        const IdScope id_scope(group.option);
        bool is_on = std::ranges::count(rules->options, group.option) > 0;
        if (group.option &&
            checkbox(group.name, is_on, {"Whether this group applies in this area"})) {
            std::erase(rules->options, group.option);
            rules->options.insert(rules->options.end(), is_on ? 1 : 0, group.option);
            changed = true;
        }
    }
    return changed;
}

void inspect_layer(Workspace& workspace, Commands& commands, const Project& project,
                   const Layer& layer) {
    const IdScope id_scope(layer.id);
    title("Layer");
    action_icons(commands, {"delete_layer"});
    if (const auto* placed = std::get_if<TilesLayer>(&layer.kind);
        placed != nullptr && placed->uses_tile_shapes && layer.parallax == Vec2{1, 1}) {
        hint("A tile collides if it has a shape in its tileset.");
    } else if (layer.has_cells()) {
        hint(layer.collides() ? "Its terrains that have a collision stop the hero."
             : std::holds_alternative<TilesLayer>(layer.kind)
                 ? "Its tiles are only art. Terrain on another layer is what collides."
                 : "Nothing on this layer collides.");
    }
    if (std::holds_alternative<TilesLayer>(layer.kind)) {
        action_button(commands, "learn_terrain", -1);
    }
    Layer edited = layer;
    const Layer* inherited =
        workspace.shows_template() ? nullptr : find_layer(*project.area_template, layer.id);
    std::string changed = inspect(project, edited, inherited);
    changed += edit_options(project, edited) ? "optional_rules" : "";
    changed += edit_fields(workspace, edited.properties) ? "fields" : "";
    if (!changed.empty()) {
        change_layer(workspace, changed, edited);
    }
}

void inspect_prefab(Workspace& workspace, Commands& commands, const Project& project,
                    const Area& prefab) {
    const IdScope id_scope(prefab.id);
    title("Prefab");
    hint("Paint and place as in any area. Each copy follows, apart from what was changed in it.");
    if (std::string name = prefab.name;
        text_field("Name", name, {"Its name in the palette"}, property("Name"))) {
        draft_area_name(workspace, name);
    }
    const Rect cells = cover(prefab.bounds, cell_size(prefab));
    if (button(fmt::format("{} × {} cells", cells.width, cells.height), {"Resize the prefab"},
               {.width = property("Size")})) {
        commands.trigger("resize_area");
    }
    space(6);
    heading("Copies");
    for (const Shared<Area>& area : project.areas) {
        const IdScope area_scope(area->id);
        const auto count =
            std::ranges::count(area->copies, Ref<Area>{prefab.id}, &PrefabCopy::prefab);
        if (const std::string detail = std::to_string(count);
            count > 0 && list_row(area->name, {"Open this area"}, {.detail = detail})) {
            commands.later([&workspace, id = area->id] { workspace.show_area(id); });
        }
    }
}

} // namespace

void draw_inspector(Workspace& workspace, Toolbox& tools, Navigator& navigator, Commands& commands,
                    bool shows_everything) {
    const Project project = workspace.project();
    const Area area = workspace.area();
    if (const Layer* painted = find_layer(area, tools.brush.layer);
        paints(tools.tool) && painted != nullptr &&
        std::holds_alternative<TilesLayer>(painted->kind)) {
        draw_tile_picker(workspace, tools, commands);
        space(8);
    }
    inspect_copy(workspace, tools, commands, project, area);
    if (!workspace.focus().region.empty()) {
        inspect_region(workspace, commands);
    } else if (!workspace.selection().empty()) {
        inspect_entities(workspace, tools, navigator, commands, project, area);
    } else if (const EntityType* type = type_of(project, {.kind = tools.entity});
               type != nullptr && tools.tool == Tool::place) {
        inspect_entity_type(workspace, commands, *type);
    } else if (const Layer* layer = find_layer(area, navigator.layer)) {
        inspect_layer(workspace, commands, project, *layer);
    } else if (area.is_prefab) {
        inspect_prefab(workspace, commands, project, area);
    } else {
        inspect_area(workspace, commands, project, area, shows_everything);
    }
}

} // namespace ghostline
