// The Enemies page's layout, and its lists of definitions.
#include "base/text.h"
#include "enemies/definitions.h"
#include "fights/fights.h"
#include "shell/pages.h"
#include "widgets/icons.h"
#include "widgets/ink.h"
#include "widgets/panes.h"
#include "widgets/reorder.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

constexpr std::size_t most_uses_named = 6;

void ask_to_delete_definition(Ui& ui, Id definition) {
    const Project& project = ui.workspace().project();
    const std::vector<Mention> uses = uses_of(project, definition);
    const auto remove = [definition](Ui& later) {
        delete_definition(later.workspace(), definition);
    };
    if (uses.empty()) {
        ui.deferred.emplace_back(remove);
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
    ui.dialogs.open(
        question(fmt::format("Delete {}?", in_quotes(definition_name(project, definition))), words,
                 {{"Cancel"}, {"Delete", Emphasis::danger, remove}}));
}

template <class Definition>
void draw_definitions(Ui& ui, const std::vector<Shared<Definition>>& all, std::string_view icon,
                      const std::vector<Mention>& faults) {
    EnemyEditor& enemy_editor = ui.editor->enemy_editor;
    const TightRows tight;
    for (const Shared<Definition>& each : all) {
        const IdScope id_scope(each->id);
        const bool is_faulty = std::ranges::any_of(
            faults, [&](const Mention& fault) { return fault.where.definition == each->id; });
        if (list_row(each->name, {"Edit it"},
                     {.icon = icon,
                      .detail = is_faulty ? icon::warning : "",
                      .detail_color = theme::caution,
                      .is_selected = each->id == enemy_editor.definition})) {
            enemy_editor.open(each->id);
        }
    }
}

void draw_uses(Ui& ui, const Project& project) {
    const std::vector<Mention> uses = uses_of(project, ui.editor->enemy_editor.definition);
    heading("Used by");
    if (uses.empty()) {
        hint("Nothing yet.");
    }
    const TightRows tight;
    for (std::size_t index = 0; index < uses.size(); ++index) {
        const IdScope id_scope({index});
        const std::string words = capitalised(uses[index].text);
        if (wrapped_row(words, {"Click to go there"}, icon::on_to, theme::quiet)) {
            ui.deferred.emplace_back([to = uses[index].where](Ui& later) { go_to(later, to); });
        }
    }
}

void draw_definition_lists(Ui& ui, const Project& project, const std::vector<Mention>& faults) {
    heading("Enemies");
    align_right(icons_width(1));
    action_icon(ui, "new_enemy");
    draw_definitions(ui, project.enemies, icon::enemy, faults);
    if (project.enemies.empty()) {
        hint("Define an enemy once, and place it many times.");
    }
    space(6);
    heading("Weapons");
    align_right(icons_width(1));
    action_icon(ui, "new_weapon");
    draw_definitions(ui, project.weapons, icon::target, faults);
    if (project.weapons.empty()) {
        hint("A weapon is a pattern of bullets, for enemies, turrets and a hero who flies.");
    }
    if (ui.editor->enemy_editor.definition) {
        space(6);
        draw_uses(ui, project);
    }
}

void draw_definition(Ui& ui, const Project& project, const std::vector<Mention>& faults) {
    const Id id = ui.editor->enemy_editor.definition;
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
        ui.editor->enemy_editor.open(duplicate_definition(ui.workspace(), id));
        return;
    }
    ImGui::SameLine();
    if (icon_button("Delete", icon::remove, {"Delete it. If it is in use, you are asked first"})) {
        ask_to_delete_definition(ui, id);
    }
    for (const Mention& fault : faults) {
        if (fault.where.definition == id) {
            paragraph(capitalised(fault.text) + ".", theme::caution, fonts().small);
        }
    }
    type != nullptr ? draw_enemy_fields(ui, project, *type)
                    : draw_weapon_fields(ui, project, *weapon);
}

} // namespace

RectF draw_enemies_page(Ui& ui, RectF rest) {
    const Project project = ui.workspace().project();
    const std::vector<Mention> faults = definition_faults(project);
    ui.editor->enemy_editor.follow(project);
    pane("Definitions", cut_left_column(ui, rest), PaneStyle::panel,
         [&] { draw_definition_lists(ui, project, faults); });
    pane("Definition", cut_right_column(ui, rest), PaneStyle::panel,
         [&] { draw_definition(ui, project, faults); });
    pane("Preview", cut(rest, PaneEdge::top, px(38)), PaneStyle::bar, [&] { draw_range_bar(ui); });
    pane("Range", rest, PaneStyle::bare, [&] { draw_range_canvas(ui); });
    return rest;
}

void go_to(Ui& ui, const Whereabouts& where) {
    if (where.definition) {
        ui.editor->enemy_editor.open(where.definition);
        ui.panes.page = Page::enemies;
        return;
    }
    if (find_area(ui.workspace().project(), where.area) == nullptr) {
        ui.toasts.add("That is a stamp. It is in the level's palette.");
        return;
    }
    ui.workspace().show_area(where.area);
    ui.workspace().select({where.entity});
    ui.editor->tools.tool = Tool::select;
    ui.editor->tools.choose_wave(ui.workspace(), where.wave);
    ui.panes.page = Page::level;
    ui.panes.tab = where.wave ? SideTab::waves : SideTab::inspector;
}

void add_fight_actions(Actions& actions) {
    actions.add_group("Tools/Place",
                      {{"new_enemy",
                        "New enemy",
                        icon::add,
                        {},
                        [](Ui& ui) { go_to(ui, {add_enemy(ui.workspace())}); }},
                       {"new_weapon",
                        "New weapon",
                        icon::add,
                        {},
                        [](Ui& ui) { go_to(ui, {add_weapon(ui.workspace())}); }}},
                      When::editing);
}

} // namespace ghostline
