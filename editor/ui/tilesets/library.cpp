// The studio's lists: tilesets with their sets, terrains, and decoration rules.
#include "tileset_studio/rule_edits.h"
#include "tileset_studio/terrain_edits.h"
#include "tilesets/studio_panes.h"
#include "widgets/icons.h"
#include "widgets/reorder.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

constexpr float list_indent = 14;

void draw_sets(Ui& ui, const Project& project, const Tileset& tileset) {
    TilesetStudio& studio = ui.editor->studio;
    const Scope scope(tileset.name);
    ImGui::Indent(px(list_indent));
    for (std::size_t index = 0; index < tileset.autotiles.size(); ++index) {
        const Autotile& autotile = tileset.autotiles[index];
        const IdScope id_scope({index});
        const std::string detail =
            autotile.source ? "generated" : std::to_string(autotile.tiles.size());
        const bool is_open = index == studio.autotile && !studio.terrain && !studio.rules;
        if (list_row(autotile.name, {"An autotile set on this sheet"},
                     {.icon = icon::cells, .detail = detail, .is_selected = is_open})) {
            studio.open_tileset(project, tileset.id);
            studio.autotile = index;
        }
    }
    ImGui::Unindent(px(list_indent));
}

void draw_tilesets(Ui& ui, const Project& project) {
    TilesetStudio& studio = ui.editor->studio;
    const Scope scope("Tilesets");
    heading("Tilesets");
    align_right(icons_width(2));
    action_icon(ui, "import_sheet");
    ImGui::SameLine();
    action_icon(ui, "new_tileset");
    const TightRows tight;
    for (const Shared<Tileset>& tileset : project.tilesets) {
        const IdScope id_scope(tileset->id);
        const bool has_problem = project.images->at(tileset->image)->is_missing ||
                                 !ui.editor->art.problem_with(tileset->image).empty();
        const bool is_open = tileset->id == studio.tileset;
        const RowLook look{
            .icon = has_problem ? icon::warning : icon::image,
            .icon_color = has_problem ? theme::caution
                          : is_open   ? theme::accent
                                      : theme::quiet,
            .detail = tileset->id == ui.workspace().area().settings.tileset.id ? "this area" : "",
            .is_selected = is_open && tileset->autotiles.empty()};
        if (list_row(tileset->name, {tileset->image.path}, look)) {
            studio.open_tileset(project, tileset->id);
        }
        if (is_open) {
            draw_sets(ui, project, *tileset);
        }
    }
}

/// The layer of cells that new terrains and decorations go with, if the area has one.
Id terrain_layer(const Ui& ui) {
    const Area& area = ui.workspace().area();
    const std::optional<TerrainPlace>& open = ui.editor->studio.terrain;
    const Layer* layer = find_layer(area, open ? open->layer : ui.editor->tools.brush.layer);
    if (layer == nullptr || !std::holds_alternative<CellsLayer>(layer->kind)) {
        layer = main_layer(area);
    }
    return layer != nullptr ? layer->id : Id{};
}

void draw_terrain_list(Ui& ui) {
    const Scope scope("Terrains");
    const Area area = ui.workspace().area();
    heading("Terrains");
    align_right(icons_width(1));
    {
        const Disabled disabled(!terrain_layer(ui));
        if (icon_button("New terrain", icon::add,
                        {"Add a terrain to paint with, drawn with the open set"})) {
            add_terrain(ui.workspace(), ui.editor->studio, terrain_layer(ui));
        }
    }
    const TightRows tight;
    for (const Brush& brush : terrain_brushes(area)) {
        const TerrainPlace place{brush.layer, brush.terrain};
        const Terrain& terrain = *find_terrain(area, place);
        const IdScope id_scope({hash_of(place.layer.bits, place.value)});
        if (list_row(terrain.name, {"Something to paint with"},
                     {.icon = icon::swatch,
                      .icon_color = terrain.color,
                      .is_selected = place == ui.editor->studio.terrain})) {
            ui.editor->studio.open_terrain(ui.workspace(), place);
        }
    }
}

/// The row of a rule or a group, with its switch.
void draw_switched_row(Ui& ui, const RuleChoice& choice, const std::string& name, RowLook look,
                       bool is_active) {
    look.is_selected = choice == ui.editor->studio.rules;
    look.is_dim = !is_active;
    look.buttons = 1;
    if (list_row(name,
                 {choice.rule ? "Edit this rule"
                              : "A group of rules, which can be switched off together"},
                 look)) {
        ui.editor->studio.open_rules(ui.workspace(), choice);
    }
    const Scope scope(name);
    ImGui::SameLine();
    if (icon_button("Active", is_active ? icon::on : icon::off,
                    {is_active ? "Switch this off" : "Switch this on"})) {
        set_rules_active(ui.workspace(), choice, !is_active);
    }
}

void draw_rule_group(Ui& ui, const RuleSet& rules, std::size_t index) {
    const RuleGroup& group = rules.groups[index];
    const IdScope id_scope({index});
    draw_switched_row(ui, {rules.id, index}, group.name, {.icon = icon::folder}, group.active);
    const Scope scope(group.name);
    ImGui::Indent(px(list_indent));
    for (std::size_t rule = 0; rule < group.rules.size(); ++rule) {
        const RuleChoice choice{rules.id, index, rule};
        const Vec2 corner = from_imgui(ImGui::GetCursorScreenPos());
        draw_switched_row(ui, choice, fmt::format("Rule {}", rule + 1), {.icon = " "},
                          group.rules[rule].active);
        if (const auto& alternatives = group.rules[rule].alternatives; !alternatives.empty()) {
            show_tiles(ui, alternatives.front(),
                       {corner.x + px(4), corner.y + px(2), px(22), px(22)});
        }
    }
    ImGui::Unindent(px(list_indent));
}

void draw_rule_sets(Ui& ui, const Project& project) {
    TilesetStudio& studio = ui.editor->studio;
    const Scope scope("Decoration");
    heading("Decoration");
    align_right(icons_width(1));
    {
        const Id source = terrain_layer(ui);
        const Disabled disabled(!source);
        if (icon_button("New decoration", icon::add,
                        {"Add a layer of rules over the layer that you last painted on"})) {
            add_rule_set(ui.workspace(), studio, source);
        }
    }
    if (project.rule_sets.empty()) {
        hint("Rules put vents, lights and pipes wherever the terrain has a place for them.");
    }
    const TightRows tight;
    for (const Shared<RuleSet>& rules : project.rule_sets) {
        const IdScope id_scope(rules->id);
        if (list_row(rules->name, {"A layer of decoration rules"},
                     {.icon = icon::rules, .is_selected = studio.rules == RuleChoice{rules->id}})) {
            studio.open_rules(ui.workspace(), {rules->id});
        }
        if (studio.rules && studio.rules->rule_set == rules->id) {
            ImGui::Indent(px(list_indent));
            for (std::size_t group = 0; group < rules->groups.size(); ++group) {
                draw_rule_group(ui, *rules, group);
            }
            ImGui::Unindent(px(list_indent));
        }
    }
}

} // namespace

void draw_library(Ui& ui) {
    const Project project = ui.workspace().project();
    draw_tilesets(ui, project);
    space(8);
    draw_terrain_list(ui);
    space(8);
    draw_rule_sets(ui, project);
}

} // namespace ghostline
