// The pattern editor's tree, and the fields of its chosen part.
#include "base/text.h"
#include "document/field_edits.h"
#include "fights/fights.h"
#include "widgets/icons.h"
#include "widgets/inspect.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// In the order of NodeKind.
constexpr std::array<std::string_view, 5> node_names{"Emitter", "All at once", "In turn, by time",
                                                     "Phases, by health", "Another weapon"};

std::string part_title(const Project& project, const Part& part) {
    if (const Emitter* emitter = part.emitter) {
        return fmt::format("{}, {}", counted(emitter->count, name_of(emitter->look)),
                           name_of(emitter->aim));
    }
    const Weapon* named = find_weapon(project, part.node->weapon);
    return std::string(part.node->kind == NodeKind::weapon && named != nullptr
                           ? named->name
                           : node_names[static_cast<int>(part.node->kind)]);
}

/// That of the group that the part is in. A root or a child emitter is in none, and always fires.
NodeKind parent_kind(Weapon& weapon, const PartPath& path) {
    return path.empty() || part_at(weapon, path).node == nullptr
               ? NodeKind::all
               : part_at(weapon, {path.begin(), path.end() - 1}).node->kind;
}

std::string turn_of(const Part& part, NodeKind parent) {
    if (parent == NodeKind::by_health) {
        return fmt::format("from {:.0f}%", 100 * part.node->health);
    }
    return parent == NodeKind::by_time ? "for " + format_seconds(part.node->time) : "";
}

void draw_tree(EnemyEditor& editor, const Project& project, Weapon& weapon) {
    const Scope scope("Parts");
    PartPath& chosen = editor.part;
    const TightRows tight;
    for (std::uint64_t row = 0; const PartPath& path : parts_of(weapon)) {
        const IdScope id_scope({++row});
        const Part part = part_at(weapon, path);
        const std::string turn = turn_of(part, parent_kind(weapon, path));
        const bool is_emitter = part.emitter != nullptr;
        ImGui::SetCursorPosX(ImGui::GetCursorPosX() + px(14) * static_cast<float>(path.size()));
        if (list_row(part_title(project, part), {"Edit this part"},
                     {.icon = is_emitter              ? icon::bullet
                              : part.node->is_group() ? icon::tree
                                                      : icon::target,
                      .icon_color = is_emitter ? part.emitter->color : theme::quiet,
                      .detail = turn,
                      .is_selected = path == chosen})) {
            chosen = path;
        }
    }
}

void draw_add_menu(Workspace& workspace, EnemyEditor& editor, Commands& commands,
                   const Part& chosen) {
    for (const NodeKind kind : values_of<NodeKind>()) {
        if (menu_item(node_names[static_cast<int>(kind)])) {
            commands.later([&, kind] { add_part(workspace, editor, kind); });
        }
    }
    if (menu_item("Child of this emitter", {}, chosen.emitter != nullptr)) {
        commands.later([&] { add_child_emitter(workspace, editor); });
    }
}

void draw_tree_buttons(Workspace& workspace, EnemyEditor& editor, Commands& commands,
                       Weapon& weapon) {
    const PartPath& path = editor.part;
    align_right(icons_width(5));
    {
        const Disabled disabled(!can_grow(weapon));
        if (icon_button("Add part", icon::add, {"Add a part in this group, or beside this one"})) {
            ImGui::OpenPopup("add");
        }
        ImGui::SameLine();
        if (icon_button("Duplicate part", icon::duplicate, {"Duplicate this part"})) {
            commands.later([&] { duplicate_part(workspace, editor); });
        }
    }
    popup_menu("add", false,
               [&] { draw_add_menu(workspace, editor, commands, part_at(weapon, path)); });
    const Disabled disabled(path.empty());
    for (const int by : {-1, 1}) {
        const std::string name = by < 0 ? "Move part up" : "Move part down";
        ImGui::SameLine();
        if (icon_button(name, by < 0 ? icon::up : icon::down, {name})) {
            commands.later([&, by] { move_part(workspace, editor, by); });
        }
    }
    ImGui::SameLine();
    if (icon_button("Delete part", icon::remove, {"Delete this part, and what is inside it"})) {
        commands.later([&] { delete_part(workspace, editor); });
    }
}

std::string edit_node(const Project& project, WeaponNode& node, NodeKind parent, bool can_nest) {
    std::string changed;
    std::vector<Choice> choices =
        choices_of(node_names, [](std::string_view name) { return Choice{std::string(name)}; });
    {
        const Disabled disabled(!can_nest && !node.is_group());
        if (int kind = static_cast<int>(node.kind);
            dropdown("Kind", choices, kind, {get_field<0>(WeaponNode::fields()).info.help},
                     property("Kind"))) {
            change_kind(node, static_cast<NodeKind>(kind));
            changed = "kind";
        }
    }
    if (parent == NodeKind::by_time) {
        changed += inspect_member(project, node, &WeaponNode::time);
    } else if (parent == NodeKind::by_health) {
        changed += inspect_member(project, node, &WeaponNode::health);
    }
    if (node.kind == NodeKind::weapon) {
        changed += inspect_member(project, node, &WeaponNode::weapon);
    }
    return changed;
}

/// A child fires when its parent does, so it has no rhythm of its own to show.
std::string edit_child_emitter(const Project& project, Emitter& emitter) {
    std::string changed;
    for_each_field<Emitter>([&](const auto& each) {
        const std::string_view key = each.info.key;
        if (key != "rate" && key != "magazine" && key != "reload") {
            changed += inspect_if_shown(project, each, emitter);
        }
    });
    return changed;
}

} // namespace

void draw_weapon_fields(Workspace& workspace, EnemyEditor& editor, Commands& commands,
                        const Project& project, const Weapon& weapon) {
    Weapon edited = weapon;
    std::string changed = inspect(project, edited);
    space(6);
    heading("Parts");
    draw_tree_buttons(workspace, editor, commands, edited);
    draw_tree(editor, project, edited);
    space(6);

    const PartPath& path = editor.part;
    const Scope scope("Part");
    const Part part = part_at(edited, path);
    if (part.node == nullptr) {
        changed += edit_child_emitter(project, *part.emitter);
    } else {
        changed += edit_node(project, *part.node, parent_kind(edited, path), can_grow(weapon));
        changed += part.emitter != nullptr ? inspect(project, *part.emitter) : "";
    }
    if (!changed.empty()) {
        change_weapon(workspace, changed, edited);
    }
}

} // namespace ghostline
