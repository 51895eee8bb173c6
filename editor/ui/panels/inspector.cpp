// The inspector: the selected entities, or else the chosen layer, or else the area.
#include "base/text.h"
#include "document/area_edits.h"
#include "document/movement_edits.h"
#include "document/path_edits.h"
#include "encounters/definitions.h"
#include "fights/fights.h"
#include "panels/custom_fields.h"
#include "panels/panels.h"
#include "schema/follow.h"
#include "stage/motion.h"
#include "widgets/ink.h"
#include "widgets/inspect.h"
#include "widgets/reorder.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

void inspect_path(Ui& ui, const Entity& entity) {
    const Path& path = *path_of(entity);
    space(6);
    const bool is_enemy = std::holds_alternative<Enemy>(entity.kind);
    heading(is_enemy ? "Path or patrol markers" : "Path");
    if (!Path::moves(path)) {
        hint(is_enemy
                 ? "With no markers, a patrol turns at walls and ledges. Drag the + beside it on "
                   "the canvas to set one."
                 : "It stands still. Drag the + beside it on the canvas to where it should go.");
    }
    const std::optional<std::size_t> selected = ui.editor->tools.selected_key(ui.workspace());
    for (std::size_t index = 0; index < path.keys.size(); ++index) {
        const PathKey& key = path.keys[index];
        const std::string detail =
            fmt::format("{}   {}", label_of(name_of(key.easing)), format_seconds(key.tick));
        if (list_row(fmt::format("Key {}", index + 1), {"Edit this key"},
                     {.detail = detail, .is_selected = index == selected})) {
            ui.editor->tools.select_key(entity.id,
                                        index == selected ? std::nullopt : std::optional(index));
        }
        if (index == selected) {
            const Scope scope("Key");
            draw_key_fields(ui, entity.id, index);
            space(2);
        }
    }
    const float half = half_of(ImGui::GetContentRegionAvail().x);
    action_button(ui, "add_key", half);
    ImGui::SameLine();
    const Disabled disabled(!Path::moves(path));
    if (button("Constant speed", {"Retime the keys so that it never speeds up or slows down"},
               {.width = half})) {
        ui.workspace().edit_area("Constant speed", [&](Area& area) {
            make_speed_constant(*path_of(edit_entity(area, entity.id)));
        });
    }
}

/// What the designer has added to an entity: its art, its fields and its type.
void inspect_extras(Ui& ui, const Project& project, const Entity& entity) {
    const EntityType* type = type_of(project, entity);
    const bool can_wear_art =
        !std::holds_alternative<Spawn>(entity.kind) && !std::holds_alternative<Label>(entity.kind);
    Entity edited = entity;
    std::string changed = can_wear_art && edit_art(project, edited.art) ? "art" : "";
    changed += edit_fields(ui, edited.properties, type != nullptr ? type->properties : Properties{})
                   ? "fields"
                   : "";
    if (!changed.empty()) {
        ui.workspace().adjust_area(change_label(changed),
                                   [&](Area& area) { edit_entity(area, entity.id) = edited; });
    }
    if (type != nullptr) {
        inspect_entity_type(ui, *type);
    }
}

void offer_definition(Ui& ui, const Project& project, const Entity& entity) {
    const auto* enemy = std::get_if<Enemy>(&entity.kind);
    const auto* turret = std::get_if<Turret>(&entity.kind);
    const Id definition = enemy != nullptr    ? enemy->type.id
                          : turret != nullptr ? turret->weapon.id
                                              : Id{};
    if (const std::string name = definition_name(project, definition);
        !name.empty() &&
        button("Edit " + name, {"Open it on the Enemies page"}, {.width = property("")})) {
        go_to(ui, {definition});
    }
}

void show_attacks(const Project& project, const Area& area, Abilities abilities) {
    for (const auto& [ability, attack] :
         {std::pair(Ability::slash, Attack::slash), std::pair(Ability::hammer, Attack::hammer)}) {
        if (abilities.has(ability)) {
            space(4);
            heading(label_of(name_of(ability)));
            draw_attack(project, tuning_of(project, area), attack);
        }
    }
}

/// Shows the first one's fields. A change goes to all of them, apart from their places.
void inspect_entities(Ui& ui, const Project& project, const Area& area) {
    const std::vector<Id> selection = ui.workspace().selection();
    const Entity& first = *find_entity(area, selection.front());
    const bool are_alike = std::ranges::all_of(selection, [&](Id id) {
        return find_entity(area, id)->kind.index() == first.kind.index();
    });
    const Identified identified(first.id);
    const bool is_single = selection.size() == 1;
    if (is_single) {
        title(name_of_kind(project, first));
    } else {
        title(are_alike ? counted(selection.size(), kind_of(first.kind))
                        : fmt::format("{} entities", selection.size()));
    }
    align_right(icons_width(2));
    action_icon(ui, "duplicate");
    ImGui::SameLine();
    action_icon(ui, "delete");
    if (!are_alike) {
        hint("Select entities of one kind to edit their fields together.");
        return;
    }

    Entity edited = first;
    std::string changed = is_single ? inspect(project, edited)
                                    : inspect_field<EntityKind>(project, {}, edited.kind, nullptr);
    offer_definition(ui, project, first);
    if (const auto* upgrade = std::get_if<Upgrade>(&first.kind)) {
        show_attacks(project, area, upgrade->given().abilities);
    }
    if (!std::holds_alternative<Door>(first.kind) && !std::holds_alternative<Spawn>(first.kind)) {
        space(4);
        heading("Variants");
        changed += inspect(project, edited.variation);
    }
    if (!changed.empty()) {
        ui.workspace().adjust_area(change_label(changed), [&](Area& next) {
            for (const Id id : selection) {
                copy_changes(edit_entity(next, id), first, edited);
            }
        });
    }
    if (is_single && path_of(first) != nullptr) {
        inspect_path(ui, first);
    }
    if (is_single) {
        inspect_extras(ui, project, first);
    }
}

void inspect_region(Ui& ui) {
    std::size_t cells = 0;
    ui.workspace().focus().region.for_each_chunk(
        [&](Point, const auto& chunk) { cells += chunk->filled; });
    const std::size_t entities = ui.workspace().selection().size();
    title(fmt::format("{}, {} {}", counted(cells, "cell"), entities,
                      entities == 1 ? "entity" : "entities"));
    align_right(icons_width(4));
    for (const char* id : {"flip_x", "flip_y", "duplicate"}) {
        action_icon(ui, id);
        ImGui::SameLine();
    }
    action_icon(ui, "delete");
    hint("Drag it to move it. It holds every layer that is shown and not locked.");
    for (const char* id : {"copy", "save_stamp"}) {
        action_button(ui, id, -1);
    }
}

/// The share of the way against the share of the time.
void draw_easing_preview(Easing easing) {
    constexpr int pieces = 24;
    ImGui::Dummy({property(""), px(52)});
    const RectF box = item_rect();
    ink::fill(box, theme::canvas, px(theme::rounding));
    const RectF plot = box.grown(-px(7));
    std::vector<Vec2> curve;
    for (int piece = 0; piece <= pieces; ++piece) {
        const double share =
            static_cast<double>(ease(easing, piece * fixed_one / pieces)) / fixed_one;
        curve.push_back(
            {plot.x + plot.width * piece / pieces, plot.bottom() - plot.height * share});
    }
    ink::polyline(curve, theme::accent, px(2));
    record_text("Easing preview", box);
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
        const Identified identified(group.option);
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

void inspect_layer(Ui& ui, const Project& project, const Layer& layer) {
    const Identified identified(layer.id);
    title("Layer");
    align_right(icons_width(1));
    action_icon(ui, "delete_layer");
    if (layer.has_cells()) {
        hint(layer.collides() ? "Its terrains that have a collision stop the hero."
                              : "Nothing on this layer collides.");
    }
    Layer edited = layer;
    const Layer* inherited =
        ui.workspace().shows_template() ? nullptr : find_layer(*project.area_template, layer.id);
    std::string changed = inspect(project, edited, inherited);
    changed += edit_options(project, edited) ? "optional rules" : "";
    changed += edit_fields(ui, edited.properties) ? "fields" : "";
    if (!changed.empty()) {
        ui.workspace().adjust_area(change_label(changed),
                                   [&](Area& area) { *find_layer(area, layer.id) = edited; });
    }
}

bool edit_abilities(AreaSettings& settings, const AreaSettings& inherited) {
    const bool is_own =
        settings.moveset == inherited.moveset && settings.abilities != inherited.abilities;
    const bool changed =
        inspect_abilities(settings.abilities, settings.moveset, "What the hero can do here",
                          property("Abilities", is_own ? 1 : 0));
    if (is_own &&
        reset_button("Abilities", "This differs from the template. Follow the template again")) {
        settings.abilities = inherited.abilities;
        return true;
    }
    return changed;
}

void inspect_area(Ui& ui, const Project& project, const Area& area) {
    Workspace& workspace = ui.workspace();
    const Identified identified(area.id);
    const bool is_template = workspace.shows_template();
    title(is_template ? "Template" : "Area");
    if (is_template) {
        hint("New areas start as a copy of this. They go on following its settings and its layers' "
             "settings, until they are given their own.");
    } else if (std::string name = area.name;
               text_field("Name", name, {"What players and commands call it"}, property("Name"))) {
        draft_area_name(workspace, name);
    }
    const Rect cells = cover(area.bounds, cell_size(area));
    if (button(fmt::format("{} × {} cells", cells.width, cells.height), {"Resize the area"},
               {.width = property("Size")})) {
        trigger(ui, "resize_area");
    }
    AreaSettings settings = area.settings;
    std::string changed =
        inspect(project, settings, is_template ? nullptr : &project.area_template->settings);
    set_moveset(settings, std::exchange(settings.moveset, area.settings.moveset));
    changed += edit_abilities(settings, project.area_template->settings) ? "abilities" : "";
    if (!changed.empty()) {
        workspace.adjust_area(change_label(changed), [&](Area& next) { next.settings = settings; });
    }

    show_attacks(project, area,
                 area.settings.abilities | loadout_of(project, area).upgrades.abilities);

    if (Properties fields = area.properties; edit_fields(ui, fields)) {
        workspace.adjust_area("Change fields", [&](Area& next) { next.properties = fields; });
    }

    space(8);
    const Scope scope("Project");
    title("Project");
    if (std::string name = project.name;
        text_field("Name", name, {"The game's name"}, property("Name"))) {
        workspace.adjust("Rename project", [&](Project& next) { next.name = name; });
    }
    if (Sprites sprites = project.sprites; !inspect(project, sprites).empty()) {
        workspace.adjust("Change hero scale", [&](Project& next) { next.sprites = sprites; });
    }
    space(8);
    hint("Select an entity or a layer to edit it here.");
}

} // namespace

void draw_key_fields(Ui& ui, Id owner, std::size_t key) {
    Workspace& workspace = ui.workspace();
    const Project project = workspace.project();
    const PathKey before = path_of(*find_entity(workspace.area(), owner))->keys[key];
    PathKey edited = before;
    const std::string changed = inspect(project, edited);
    draw_easing_preview(edited.easing);
    if (changed.empty()) {
        return;
    }
    // Redrafted, since a typed time passes through others on its way, which move the later keys.
    workspace.redraft_area(change_label("key " + changed), [&](Area& area) {
        Path& path = *path_of(edit_entity(area, owner));
        path.keys[key].offset = edited.offset;
        path.keys[key].easing = edited.easing;
        path.keys[key].bend = edited.bend;
        const bool passes_next =
            key + 1 < path.keys.size() && edited.tick >= path.keys[key + 1].tick;
        retime_key(path, key, edited.tick, passes_next);
    });
}

void draw_inspector(Ui& ui) {
    const Project project = ui.workspace().project();
    const Area area = ui.workspace().area();
    const Toolbox& tools = ui.editor->tools;
    if (const Layer* painted = find_layer(area, tools.brush.layer);
        paints(tools.tool) && painted != nullptr &&
        std::holds_alternative<TilesLayer>(painted->kind)) {
        draw_tile_picker(ui);
        space(8);
    }
    if (!ui.workspace().focus().region.empty()) {
        inspect_region(ui);
    } else if (!ui.workspace().selection().empty()) {
        inspect_entities(ui, project, area);
    } else if (const EntityType* type = type_of(project, {.kind = tools.entity});
               type != nullptr && tools.tool == Tool::place) {
        inspect_entity_type(ui, *type);
    } else if (const Layer* layer = find_layer(area, ui.panes.layer)) {
        inspect_layer(ui, project, *layer);
    } else {
        inspect_area(ui, project, area);
    }
}

} // namespace ghostline
