// The Enemies page's layout, and its lists of definitions.
#include "base/text.h"
#include "enemies/definitions.h"
#include "fights/fights.h"
#include "widgets/icons.h"
#include "widgets/reorder.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

constexpr std::size_t most_uses_named = 6;

void ask_to_delete_definition(Workspace& workspace, Commands& commands, Id definition) {
    const Project& project = workspace.project();
    const std::vector<Mention> uses = uses_of(project, definition);
    const auto remove = [&workspace, definition] { delete_definition(workspace, definition); };
    if (uses.empty()) {
        commands.later(remove);
        return;
    }
    std::string words = "It is used by:\n";
    for (std::size_t index = 0; index < std::min(uses.size(), most_uses_named); ++index) {
        words += fmt::format("•  {}\n", capitalised(uses[index].text));
    }
    if (uses.size() > most_uses_named) {
        words += fmt::format("•  {} more\n", uses.size() - most_uses_named);
    }
    words += find_enemy(project, {definition}) != nullptr
                 ? "\nIts placements and its squads are deleted with it."
                 : "\nThey are left with no weapon.";
    ask(commands, fmt::format("Delete {}?", in_quotes(definition_name(project, definition))), words,
        {{"Cancel"}, {"Delete", Emphasis::danger, remove}});
}

template <class Definition>
void draw_definitions(EnemyEditor& editor, const std::vector<Shared<Definition>>& all,
                      std::string_view icon, const std::vector<Mention>& faults) {
    const TightRows tight;
    for (const Shared<Definition>& each : all) {
        const IdScope id_scope(each->id);
        const bool is_faulty = std::ranges::any_of(
            faults, [&](const Mention& fault) { return fault.where.definition == each->id; });
        if (list_row(each->name, {"Edit it"},
                     {.icon = icon,
                      .detail = is_faulty ? icon::warning : "",
                      .detail_color = theme::caution,
                      .is_selected = each->id == editor.definition})) {
            editor.open(each->id);
        }
    }
}

void draw_uses(const EnemyEditor& editor, Navigator& navigator, Commands& commands,
               const Project& project) {
    const std::vector<Mention> uses = uses_of(project, editor.definition);
    heading("Used by");
    if (uses.empty()) {
        hint("Nothing yet.");
    }
    const TightRows tight;
    for (std::size_t index = 0; index < uses.size(); ++index) {
        const IdScope id_scope({index});
        const std::string words = capitalised(uses[index].text);
        if (wrapped_row(words, {"Click to go there"}, icon::on_to, theme::quiet)) {
            commands.later([&navigator, to = uses[index].where] { navigator.go_to(to); });
        }
    }
}

} // namespace

void draw_definition_lists(EnemyEditor& editor, Navigator& navigator, Commands& commands,
                           const Project& project, const std::vector<Mention>& faults) {
    heading("Enemies");
    align_right(icons_width(1));
    action_icon(commands, "new_enemy");
    draw_definitions(editor, project.enemies, icon::enemy, faults);
    if (project.enemies.empty()) {
        hint("Define an enemy once, and place it many times.");
    }
    space(6);
    heading("Weapons");
    align_right(icons_width(1));
    action_icon(commands, "new_weapon");
    draw_definitions(editor, project.weapons, icon::target, faults);
    if (project.weapons.empty()) {
        hint("A weapon is a pattern of bullets, for enemies, turrets and a hero who flies.");
    }
    if (editor.definition) {
        space(6);
        draw_uses(editor, navigator, commands, project);
    }
}

void draw_definition(Workspace& workspace, Toolbox& tools, EnemyEditor& editor,
                     Navigator& navigator, Commands& commands, const Project& project,
                     const std::vector<Mention>& faults) {
    const Id id = editor.definition;
    const EnemyType* type = find_enemy(project, {id});
    const Weapon* weapon = find_weapon(project, {id});
    if (type == nullptr && weapon == nullptr) {
        hint("Add an enemy or a weapon with a + on the left.");
        return;
    }
    const IdScope id_scope(id);
    title(type != nullptr ? "Enemy" : "Weapon");
    align_right(icons_width(2));
    if (icon_button("Duplicate", icon::duplicate, {"Make a copy of it"})) {
        editor.open(duplicate_definition(workspace, id));
        return;
    }
    ImGui::SameLine();
    if (icon_button("Delete", icon::remove, {"Delete it. If it is in use, you are asked first"})) {
        ask_to_delete_definition(workspace, commands, id);
    }
    for (const Mention& fault : faults) {
        if (fault.where.definition == id) {
            paragraph(capitalised(fault.text) + ".", theme::caution, fonts().small);
        }
    }
    type != nullptr ? draw_enemy_fields(workspace, tools, editor, navigator, project, *type)
                    : draw_weapon_fields(workspace, editor, commands, project, *weapon);
}

} // namespace ghostline
