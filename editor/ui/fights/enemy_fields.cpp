// An enemy's behaviours and rules.
#include "document/field_edits.h"
#include "fights/fights.h"
#include "view/fight_view.h"
#include "widgets/icons.h"
#include "widgets/inspect.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// Returns the key of what changed, as `inspect` does.
std::string edit_enemy_rules(const Project& project, std::vector<EnemyRule>& rules) {
    space(6);
    heading("Rules");
    align_right(icons_width(1));
    {
        const Disabled disabled(std::ssize(rules) >= limits::enemy_rules);
        if (icon_button("Add rule", icon::add, {"Swap a behaviour in play"})) {
            rules.emplace_back();
            return "rules";
        }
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
        align_right(icons_width(1));
        if (icon_button("Delete rule", icon::remove, {"Delete this rule"})) {
            rules.erase(rules.begin() + static_cast<std::ptrdiff_t>(index));
            return "rules";
        }
        changed += inspect(project, rules[index]);
        space(4);
    }
    return changed;
}

} // namespace

void draw_enemy_fields(Workspace& workspace, Toolbox& tools, EnemyEditor& editor,
                       Navigator& navigator, const Project& project, const EnemyType& type) {
    EnemyType edited = type;
    std::string changed = inspect(project, edited);
    if (edited.look != type.look && type.size == natural_size(type.look)) {
        edited.size = natural_size(edited.look);
    }
    space(2);
    const float half = half_of(ImGui::GetContentRegionAvail().x);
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

} // namespace ghostline
