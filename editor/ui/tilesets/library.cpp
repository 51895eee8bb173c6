// The studio's lists: tilesets with their sets, terrains, and decoration rules.
#include "tileset_studio/rule_edits.h"
#include "tileset_studio/terrain_edits.h"
#include "tilesets/studio_panes.h"
#include "widgets/icons.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

constexpr float list_indent = 14;

void draw_sets(TilesetStudio& studio, const Project& project, const Tileset& tileset) {
    const Scope scope(tileset.name);
    ImGui::Indent(px(list_indent));
    for (std::size_t index = 0; index < tileset.autotiles.size(); ++index) {
        const Autotile& autotile = tileset.autotiles[index];
        const IdScope id_scope({index});
        const std::string detail =
            autotile.transition && autotile.transition->inside != autotile.name ? "transition"
            : autotile.is_generated                                             ? "generated"
                                    : std::to_string(autotile.tiles.size());
        const bool is_open = index == studio.autotile && !studio.terrain && !studio.rules;
        if (list_row(autotile.name, {"An autotile set on this sheet"},
                     {.icon = icon::cells, .detail = detail, .is_selected = is_open})) {
            studio.open_tileset(project, tileset.id);
            studio.autotile = index;
        }
    }
    ImGui::Unindent(px(list_indent));
}

void draw_tilesets(const Workspace& workspace, TilesetStudio& studio, const ArtWatcher& art,
                   Commands& commands, const Project& project) {
    const Scope scope("Tilesets");
    heading("Tilesets");
    action_icons(commands, {"import_sheet", "new_tileset"});
    const TightRows tight;
    for (const Shared<Tileset>& tileset : project.tilesets) {
        const IdScope id_scope(tileset->id);
        const bool has_problem = project.images->at(tileset->image)->is_missing ||
                                 !art.problem_with(tileset->image).empty();
        const bool is_open = tileset->id == studio.tileset;
        const RowLook look{
            .icon = has_problem ? icon::warning : icon::image,
            .icon_color = has_problem ? theme::caution
                          : is_open   ? theme::accent
                                      : theme::quiet,
            .detail = tileset->id == workspace.area().settings.tileset.id ? "this area" : "",
            .is_selected = is_open && tileset->autotiles.empty()};
        if (list_row(tileset->name, {tileset->image.path}, look)) {
            studio.open_tileset(project, tileset->id);
        }
        if (is_open) {
            draw_sets(studio, project, *tileset);
        }
    }
}

/// The layer of cells that new terrains and decorations go with, if the area has one.
Id terrain_layer(const Workspace& workspace, const Toolbox& tools, const TilesetStudio& studio) {
    const Area& area = workspace.area();
    const std::optional<TerrainPlace>& open = studio.terrain;
    const Layer* layer = find_layer(area, open ? open->layer : tools.brush.layer);
    if (layer == nullptr || !std::holds_alternative<CellsLayer>(layer->kind)) {
        layer = main_layer(area);
    }
    return layer != nullptr ? layer->id : Id{};
}

void draw_terrain_list(Workspace& workspace, const Toolbox& tools, TilesetStudio& studio) {
    const Scope scope("Terrains");
    const Area area = workspace.area();
    heading("Terrains");
    const Id layer = terrain_layer(workspace, tools, studio);
    if (corner_button("New terrain", icon::add,
                      {"Add a terrain to paint with, drawn with the open set"}, layer != Id{})) {
        add_terrain(workspace, studio, layer);
    }
    const TightRows tight;
    for (const Brush& brush : terrain_brushes(area)) {
        const TerrainPlace place{brush.layer, brush.terrain};
        const Terrain& terrain = *find_terrain(area, place);
        const IdScope id_scope({hash_of(place.layer.bits, place.value)});
        if (list_row(terrain.name, {"Something to paint with"},
                     {.icon = icon::swatch,
                      .icon_color = terrain.color,
                      .is_selected = place == studio.terrain})) {
            studio.open_terrain(workspace, place);
        }
    }
}

/// The row of a rule or a group, with its switch.
void draw_switched_row(Workspace& workspace, TilesetStudio& studio, const RuleChoice& choice,
                       const std::string& name, RowLook look, bool is_active) {
    look.is_selected = choice == studio.rules;
    look.is_dim = !is_active;
    look.buttons = 1;
    if (list_row(name,
                 {choice.rule ? "Edit this rule"
                              : "A group of rules, which can be switched off together"},
                 look)) {
        studio.open_rules(workspace, choice);
    }
    const Scope scope(name);
    ImGui::SameLine();
    if (icon_button("Active", is_active ? icon::on : icon::off,
                    {is_active ? "Switch this off" : "Switch this on"})) {
        set_rules_active(workspace, choice, !is_active);
    }
}

void draw_rule_group(Workspace& workspace, TilesetStudio& studio, const RuleSet& rules,
                     std::size_t index) {
    const RuleGroup& group = rules.groups[index];
    const IdScope id_scope({index});
    draw_switched_row(workspace, studio, {rules.id, index}, group.name, {.icon = icon::folder},
                      group.active);
    const Scope scope(group.name);
    ImGui::Indent(px(list_indent));
    for (std::size_t rule = 0; rule < group.rules.size(); ++rule) {
        const RuleChoice choice{rules.id, index, rule};
        const Vec2 corner = next_corner();
        draw_switched_row(workspace, studio, choice,
                          group.rules[rule].name.empty() ? fmt::format("Rule {}", rule + 1)
                                                         : group.rules[rule].name,
                          {.icon = " "}, group.rules[rule].active);
        if (const auto& alternatives = group.rules[rule].alternatives; !alternatives.empty()) {
            show_tiles(workspace, studio, alternatives.front(),
                       {corner.x + px(4), corner.y + px(2), px(22), px(22)});
        }
    }
    ImGui::Unindent(px(list_indent));
}

void draw_rule_sets(Workspace& workspace, const Toolbox& tools, TilesetStudio& studio,
                    const Project& project) {
    const Scope scope("Decoration");
    heading("Decoration");
    const Id source = terrain_layer(workspace, tools, studio);
    if (corner_button("New decoration", icon::add,
                      {"Add a layer of rules over the layer that you last painted on"},
                      source != Id{})) {
        add_rule_set(workspace, studio, source);
    }
    if (project.rule_sets.empty()) {
        hint("Rules put vents, lights and pipes wherever the terrain has a place for them.");
    }
    const TightRows tight;
    for (const Shared<RuleSet>& rules : project.rule_sets) {
        const IdScope id_scope(rules->id);
        if (list_row(rules->name, {"A layer of decoration rules"},
                     {.icon = icon::rules, .is_selected = studio.rules == RuleChoice{rules->id}})) {
            studio.open_rules(workspace, {rules->id});
        }
        if (studio.rules && studio.rules->rule_set == rules->id) {
            ImGui::Indent(px(list_indent));
            for (std::size_t group = 0; group < rules->groups.size(); ++group) {
                draw_rule_group(workspace, studio, *rules, group);
            }
            ImGui::Unindent(px(list_indent));
        }
    }
}

} // namespace

void draw_library(Workspace& workspace, const Toolbox& tools, TilesetStudio& studio,
                  const ArtWatcher& art, Commands& commands) {
    const Project project = workspace.project();
    draw_tilesets(workspace, studio, art, commands, project);
    space(8);
    draw_terrain_list(workspace, tools, studio);
    space(8);
    draw_rule_sets(workspace, tools, studio, project);
}

} // namespace ghostline
