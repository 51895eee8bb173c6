// The inspector's part for the selected entities, their types, and the keys of their paths.
#include "base/text.h"
#include "common/custom_fields.h"
#include "document/cycle_edits.h"
#include "document/entity_edits.h"
#include "document/entity_types.h"
#include "document/field_edits.h"
#include "document/field_values.h"
#include "document/path_edits.h"
#include "enemies/definitions.h"
#include "fights/fights.h"
#include "geometry/motion.h"
#include "panels/art_fields.h"
#include "panels/kind_fields.h"
#include "panels/panels.h"
#include "widgets/fields.h"
#include "widgets/icons.h"
#include "widgets/ink.h"
#include "widgets/inspect.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

void inspect_path(Workspace& workspace, Toolbox& tools, Commands& commands, const Entity& entity) {
    const Path& path = *path_of(entity);
    const bool is_enemy = std::holds_alternative<Enemy>(entity.kind);
    if (!Path::moves(path)) {
        hint(is_enemy
                 ? "With no markers, a patrol turns at walls and ledges. Drag the + beside it on "
                   "the canvas to set one."
                 : "It stands still. Drag the + beside it on the canvas to where it should go.");
    }
    const std::optional<std::size_t> selected = tools.selected_key(workspace);
    for (std::size_t index = 0; index < path.keys.size(); ++index) {
        const PathKey& key = path.keys[index];
        const std::string detail =
            fmt::format("{}   {}", label_of(name_of(key.easing)), format_seconds(key.tick));
        if (list_row(fmt::format("Key {}", index + 1), {"Edit this key"},
                     {.detail = detail, .is_selected = index == selected})) {
            tools.select_key(entity.id, index == selected ? std::nullopt : std::optional(index));
        }
        if (index == selected) {
            const Scope scope("Key");
            draw_key_fields(workspace, entity.id, index);
            space(2);
        }
    }
    const float half = half_of(free_width());
    action_button(commands, "add_key", half);
    ImGui::SameLine();
    const Disabled disabled(!Path::moves(path));
    if (button("Constant speed", {"Retime the keys so that it never speeds up or slows down"},
               {.width = half})) {
        make_speed_constant(workspace, entity.id);
    }
}

std::string inspect_name(Entity& entity) {
    std::string name = name_of_entity(entity);
    if (!text_field("Name", name, {"Shown in lists and on the timeline, and found with Ctrl+F"},
                    property("Name"), "None")) {
        return "";
    }
    set_entity_name(entity, name);
    return "name";
}

/// What the designer has added to an entity: its art, its fields and its type.
void inspect_extras(Workspace& workspace, Commands& commands, const Project& project,
                    const Entity& entity) {
    const EntityType* type = type_of(project, entity);
    const bool can_wear_art = !std::holds_alternative<Spawn>(entity.kind) &&
                              !std::holds_alternative<Label>(entity.kind) &&
                              !std::holds_alternative<Enemy>(entity.kind) &&
                              !std::holds_alternative<Turret>(entity.kind);
    // Its name has a line of its own, unless its type has such a field.
    Entity edited = entity;
    const bool hides_name = type == nullptr || find_property(type->properties, "name") == nullptr;
    if (hides_name) {
        set_entity_name(edited, "");
    }
    std::string changed =
        can_wear_art && edit_art(project, edited.art, size_of(edited) != nullptr) ? "art" : "";
    changed +=
        edit_fields(workspace, edited.properties, type != nullptr ? type->properties : Properties{})
            ? "fields"
            : "";
    if (!changed.empty()) {
        if (hides_name && name_of_entity(edited).empty()) {
            set_entity_name(edited, name_of_entity(entity));
        }
        change_entity(workspace, changed, edited);
    }
    if (type != nullptr) {
        inspect_entity_type(workspace, commands, *type);
    }
}

void offer_definition(Navigator& navigator, const Project& project, const Entity& entity) {
    const auto* enemy = std::get_if<Enemy>(&entity.kind);
    const auto* turret = std::get_if<Turret>(&entity.kind);
    const Id definition = enemy != nullptr    ? enemy->type.id
                          : turret != nullptr ? turret->weapon.id
                                              : Id{};
    if (const std::string name = definition_name(project, definition);
        !name.empty() &&
        button("Edit " + name, {"Open it on the Enemies page"}, {.width = property("")})) {
        navigator.go_to({definition});
    }
}

void offer_to_fit_cycles(Commands& commands, const Project& project, const Area& area,
                         const std::vector<Id>& selection) {
    const auto repeats = [&](Id id) {
        return longest_cycle(actor_of(project, *find_entity(area, id))) > 0;
    };
    if (std::ranges::any_of(selection, repeats)) {
        action_button(commands, "fit_cycles", -1);
    }
}

/// The share of the way against the share of the time.
void draw_easing_preview(Easing easing) {
    constexpr int pieces = 24;
    const RectF box = reserve(property(""), px(52));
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

/// The text fields of a type can be limited to a few values.
bool edit_choices(Properties& fields) {
    bool changed = false;
    for (Property& field : fields) {
        auto* text = std::get_if<custom::Text>(&field.value);
        if (text == nullptr) {
            continue;
        }
        std::string typed = join(text->choices, ", ");
        const std::string label = field.name + " choices";
        if (text_field(label, typed, {"With commas between them. With none, any text can be typed"},
                       property(label), "Any text")) {
            text->choices.clear();
            for (const std::string_view choice : split(typed, ",")) {
                text->choices.emplace_back(trimmed(choice));
            }
            changed = true;
        }
    }
    return changed;
}

void ask_to_delete_type(Workspace& workspace, Commands& commands, const EntityType& type) {
    const std::size_t count = count_entities_of(workspace.project(), type.id);
    ask(commands, "Delete this type?",
        fmt::format("{} is placed {}. Those entities are deleted with it.", in_quotes(type.name),
                    counted(count, "time")),
        {{"Cancel"}, {"Delete", Emphasis::danger, [&workspace, id = type.id] {
                          delete_entity_type(workspace, id);
                      }}});
}

} // namespace

void inspect_entities(Workspace& workspace, Toolbox& tools, Navigator& navigator,
                      Commands& commands, const Project& project, const Area& area) {
    const std::vector<Id> selection = workspace.selection();
    const Entity& first = *find_entity(area, selection.front());
    const bool are_alike = std::ranges::all_of(selection, [&](Id id) {
        return find_entity(area, id)->kind.index() == first.kind.index();
    });
    const IdScope id_scope(first.id);
    const bool is_single = selection.size() == 1;
    if (is_single) {
        title(name_of_kind(project, first));
    } else {
        title(are_alike ? counted(selection.size(), kind_of(first.kind))
                        : fmt::format("{} entities", selection.size()));
    }
    action_icons(commands, {"duplicate", "delete"});
    if (!is_single) {
        offer_to_fit_cycles(commands, project, area, selection);
    }
    if (!are_alike) {
        hint("Select entities of one kind to edit their fields together.");
        return;
    }

    Entity edited = first;
    std::string changed = is_single ? inspect_name(edited) : "";
    changed += is_single ? inspect_member(project, edited, &Entity::position) : "";
    changed += inspect_kind(project, edited.kind);
    offer_definition(navigator, project, first);
    if (const auto* upgrade = std::get_if<Upgrade>(&first.kind)) {
        draw_attacks(project, area, upgrade->given().abilities);
    }
    if (is_one_of<FreeShape>(first)) {
        hint("Drag its points on the canvas. Drag the ring on a side to add one, and Alt+click one "
             "to delete it.");
    }
    if (is_single) {
        inspect_wires(workspace, project, area, first);
    }
    if (can_move(project, first) && (is_single || moves(first))) {
        space(4);
        heading(is_one_of<Enemy>(first) ? "Path or patrol markers" : "Path");
        changed += inspect_repeats(project, edited);
        if (is_single) {
            inspect_path(workspace, tools, commands, first);
        }
    }
    if (!is_one_of<Door, Spawn>(first)) {
        space(4);
        heading("Variants");
        changed += inspect(project, edited.variation);
    }
    if (!changed.empty()) {
        change_selected(workspace, changed, first, edited);
    }
    if (is_single) {
        inspect_extras(workspace, commands, project, first);
    }
}

void draw_key_fields(Workspace& workspace, Id owner, std::size_t key) {
    PathKey edited = path_of(*find_entity(workspace.area(), owner))->keys[key];
    const std::string changed = inspect(workspace.project(), edited);
    draw_easing_preview(edited.easing);
    if (!changed.empty()) {
        draft_key(workspace, owner, key, changed, edited);
    }
}

void inspect_entity_type(Workspace& workspace, Commands& commands, const EntityType& type) {
    const Scope scope("Type");
    const IdScope id_scope(type.id);
    const Project project = workspace.project();
    space(10);
    title("Type");
    if (corner_button("Delete", icon::remove, {"Delete this type, and its entities"})) {
        ask_to_delete_type(workspace, commands, type);
    }
    hint(fmt::format("Shared by every {}.", type.name));
    EntityType edited = type;
    std::string changed = inspect(project, edited);
    changed += inspect_acting(project, edited.acts_as);
    changed += edit_art(project, edited.art, true) ? "art" : "";
    changed += edit_fields(workspace, edited.properties) ? "fields" : "";
    changed += edit_choices(edited.properties) ? "choices" : "";
    if (!changed.empty()) {
        change_entity_type(workspace, changed, edited);
    }
}

} // namespace ghostline
