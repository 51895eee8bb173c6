// The Enemies page: its lists of definitions, and an enemy's behaviours and rules.
#include "base/text.h"
#include "document/field_edits.h"
#include "document/lists.h"
#include "enemies/definitions.h"
#include "fights/fights.h"
#include "view/fight_view.h"
#include "widgets/icons.h"
#include "widgets/inspect.h"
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

/// Returns the key of what changed, as `inspect` does.
std::string edit_enemy_rules(const Project& project, std::vector<EnemyRule>& rules) {
    space(6);
    heading("Rules");
    if (corner_button("Add rule", icon::add, {"Swap a behaviour in play"},
                      std::ssize(rules) < limits::enemy_rules)) {
        rules.emplace_back();
        return "rules";
    }
    if (rules.empty()) {
        hint("A rule swaps a behaviour in play: when its health is low, when the player is near, "
             "or after a time.");
    }
    std::string changed;
    for (std::size_t index = 0; index < rules.size(); ++index) {
        const std::string name = fmt::format("Rule {}", index + 1);
        const Scope scope(name);
        title(name);
        if (corner_button("Delete rule", icon::remove, {"Delete this rule"})) {
            erase_at(rules, index);
            return "rules";
        }
        changed += inspect(project, rules[index]);
        space(4);
    }
    return changed;
}

void draw_enemy_fields(Workspace& workspace, Toolbox& tools, EnemyEditor& editor,
                       Navigator& navigator, const Project& project, const EnemyType& type) {
    EnemyType edited = type;
    std::string changed = inspect(project, edited);
    if (edited.look != type.look && type.size == natural_size(type.look)) {
        edited.size = natural_size(edited.look);
    }
    space(2);
    const float half = half_of(free_width());
    if (button("Place it", {"Go to the level with this enemy in hand"}, {.width = half})) {
        tools.use_entity(Enemy{{type.id}});
        navigator.page = Page::level;
    }
    ImGui::SameLine();
    {
        const Disabled disabled(find_weapon(project, type.weapon) == nullptr);
        if (button("Edit its weapon", {"Open the pattern that it fires"}, {.width = half})) {
            editor.open(type.weapon.id);
        }
    }
    changed += edit_enemy_rules(project, edited.rules);
    if (!changed.empty()) {
        change_enemy(workspace, changed, edited);
    }
}

} // namespace

void draw_definition_lists(EnemyEditor& editor, Navigator& navigator, Commands& commands,
                           const Project& project, const std::vector<Mention>& faults) {
    heading("Enemies");
    action_icons(commands, {"new_enemy"});
    draw_definitions(editor, project.enemies, icon::enemy, faults);
    if (project.enemies.empty()) {
        hint("Define an enemy once, and place it many times.");
    }
    space(6);
    heading("Weapons");
    action_icons(commands, {"new_weapon"});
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
            hint(capitalised(fault.text) + ".", theme::caution);
        }
    }
    type != nullptr ? draw_enemy_fields(workspace, tools, editor, navigator, project, *type)
                    : draw_weapon_fields(workspace, editor, commands, project, *weapon);
}

} // namespace ghostline
