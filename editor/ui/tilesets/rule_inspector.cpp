// The inspector for a rule, a group of rules, or a whole set of them.
#include "document/lists.h"
#include "model/terrain_pieces.h"
#include "tileset_studio/rule_edits.h"
#include "tilesets/studio_panes.h"
#include "widgets/icons.h"
#include "widgets/ink.h"
#include "widgets/inspect.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// Something that an entry of a pattern can ask for.
struct PatternTerm {
    int entry = 0;
    std::string name;
    Color color;
};

/// The terrains that the open rules read, in the open area.
std::vector<Terrain> terrains_read(const Workspace& workspace, const TilesetStudio& studio) {
    const Area& area = workspace.area();
    const Layer* layer = layer_running(area, studio.rules->rule_set);
    if (layer == nullptr) {
        return {};
    }
    const Layer& source = *find_layer(area, std::get<RulesLayer>(layer->kind).source.id);
    return whole_terrains(std::get<CellsLayer>(source.kind));
}

std::vector<PatternTerm> terms_for(const std::vector<Terrain>& terrains) {
    std::vector<PatternTerm> wanted{{pattern::any_terrain, "Any terrain", theme::quiet}};
    for (const Terrain& terrain : terrains) {
        wanted.push_back({terrain.value, terrain.name, terrain.color});
        const int group = (terrain.group + 1) * pattern::group_step;
        if (terrain.group != 0 && std::ranges::count(wanted, group, &PatternTerm::entry) == 0) {
            wanted.push_back({group, terrain.name + ", or what joins it", terrain.color});
        }
    }
    return wanted;
}

bool draw_pattern_cell(Point at, bool is_middle, int& entry, int chosen,
                       const std::vector<PatternTerm>& wanted, float side) {
    const auto found = std::ranges::find(wanted, std::abs(entry), &PatternTerm::entry);
    const PatternTerm look =
        found != wanted.end()
            ? *found
            : PatternTerm{0, fmt::format("value {}", std::abs(entry)), theme::caution};
    const std::string name = fmt::format("{}, {}", at.x, at.y);
    ImGui::InvisibleButton(name.c_str(), {side, side},
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
    const std::string meaning =
        entry == 0 ? "Anything" : fmt::format("Must {}be: {}", entry < 0 ? "not " : "", look.name);
    finish_control(name, {meaning});
    const RectF box = item_rect().grown(-1);
    ink::fill(box,
              entry > 0                ? look.color
              : ImGui::IsItemHovered() ? theme::hovered
                                       : theme::control,
              px(3));
    if (entry < 0) {
        const RectF cross = box.grown(-0.28 * side);
        ink::line(cross.origin(), cross.end(), theme::danger, px(2));
        ink::line({cross.x, cross.bottom()}, {cross.right(), cross.y}, theme::danger, px(2));
    }
    if (entry != 0 && look.entry != pattern::any_terrain) {
        ink::text(box.origin() + Vec2{px(3), 0}, look.name.substr(0, 1), theme::text,
                  fonts().small);
    }
    if (is_middle) {
        ink::outline(box, theme::accent, px(3), px(2));
    }
    const int asked = ImGui::IsItemClicked(ImGuiMouseButton_Left)    ? chosen
                      : ImGui::IsItemClicked(ImGuiMouseButton_Right) ? -chosen
                                                                     : 0;
    entry = asked == 0 ? entry : asked == entry ? 0 : asked;
    return asked != 0;
}

bool edit_pattern(TilesetStudio& studio, Rule& rule, const std::vector<Terrain>& terrains) {
    const Scope scope("Pattern");
    const std::vector<PatternTerm> wanted = terms_for(terrains);
    std::vector<Choice> choices =
        choices_of(wanted, [](const PatternTerm& each) { return Choice{each.name}; });
    int& entry = studio.pattern_entry;
    int chosen =
        static_cast<int>((std::ranges::find(wanted, entry, &PatternTerm::entry) - wanted.begin()) %
                         std::ssize(wanted));
    dropdown("Asks for", choices, chosen, {"What a click on the pattern asks for"},
             property("Asks for"));
    entry = wanted[chosen].entry;

    static const std::array<Choice, 5> sizes{
        {{"1", "1 × 1"}, {"3", "3 × 3"}, {"5", "5 × 5"}, {"7", "7 × 7"}, {"9", "9 × 9"}}};
    int size = static_cast<int>(rule.pattern.size()) / 2;
    bool changed = segmented(sizes, size, property("Size"));
    resize_pattern(rule, 2 * size + 1);

    const auto count = static_cast<float>(rule.pattern.size());
    const float side = std::floor(std::min(px(28), free_width() / count));
    const float left = ImGui::GetCursorPosX() + std::floor((free_width() - side * count) / 2);
    {
        const TightRows tight;
        for_each_point(Rect{0, 0, 1, 1}.grown(size), [&](Point at) {
            at.x > -size ? ImGui::SameLine() : ImGui::SetCursorPosX(left);
            changed |= draw_pattern_cell(at, at == Point{}, rule.pattern[at.y + size][at.x + size],
                                         entry, wanted, side);
        });
    }
    space(1);
    hint(
        "Left: must be there. Right: must not. Again: anything. The outlined cell gets the tiles.");
    return changed;
}

bool edit_outside(Rule& rule, const std::vector<Terrain>& terrains) {
    ValueList<std::optional<int>> list;
    list.add(std::nullopt, "Never matches");
    list.add(0, "Counts as empty");
    for (const Terrain& terrain : terrains) {
        list.add(terrain.value, "Counts as " + terrain.name);
    }
    return list.choose("Outside", rule.outside,
                       {"What the pattern finds past the edge of the area"}, property("Outside"),
                       1);
}

bool edit_alternatives(const Workspace& workspace, const TilesetStudio& studio, Rule& rule) {
    const Scope scope("Tiles");
    heading("Tiles");
    const std::size_t before = rule.alternatives.size();
    const float side = px(40);
    const auto columns =
        static_cast<std::size_t>(std::max(1.0F, free_width() / (side + px(theme::gap))));
    std::optional<std::size_t> removed;
    for (std::size_t index = 0; index < before; ++index) {
        if (index % columns != 0) {
            ImGui::SameLine();
        }
        const std::string name = fmt::format("Choice {}", index + 1);
        removed = ImGui::InvisibleButton(name.c_str(), {side, side}) ? index : removed;
        finish_control(name, {"One of these is picked for each match. Click to remove it"});
        ink::fill(item_rect(), ImGui::IsItemHovered() ? theme::danger.faded(0.5) : theme::control,
                  px(theme::rounding));
        show_tiles(workspace, studio, rule.alternatives[index], item_rect().grown(-px(3)));
    }
    if (removed) {
        erase_at(rule.alternatives, *removed);
    }
    const std::optional<Rect> selected = studio.selected_tiles;
    if (!selected) {
        hint("Select tiles on the sheet to add them.");
    } else if (selected->extent() == Point{1, 1}) {
        if (button("Add the selected tile", {"Add it as one more choice"},
                   {.icon = icon::add, .width = -1})) {
            add_alternatives(rule, *selected, true);
        }
    } else {
        const float half = half_of(free_width());
        if (button("Add as a stamp", {"The selected tiles are put down together"},
                   {.width = half})) {
            add_alternatives(rule, *selected, true);
        }
        ImGui::SameLine();
        if (button("Add each", {"Each selected tile is a choice of its own"}, {.width = half})) {
            add_alternatives(rule, *selected, false);
        }
    }
    return rule.alternatives.size() != before;
}

std::string edit_noise(const Project& project, Rule& rule) {
    const Scope scope("Noise");
    property("");
    if (bool has_noise = rule.noise.has_value(); checkbox(
            "Only in patches", has_noise, {"Limits the rule to the patches of a noise pattern"})) {
        rule.noise = has_noise ? std::optional(Noise{rule.seed}) : std::nullopt;
        return "noise";
    }
    return rule.noise && !inspect(project, *rule.noise).empty() ? "noise" : "";
}

void inspect_rule(Workspace& workspace, TilesetStudio& studio, const Project& project, Rule rule) {
    const RuleChoice choice = *studio.rules;
    const std::vector<Terrain> terrains = terrains_read(workspace, studio);
    std::string changed = edit_pattern(studio, rule, terrains) ? "pattern" : "";
    changed += edit_outside(rule, terrains) ? "outside" : "";
    changed += edit_alternatives(workspace, studio, rule) ? "tiles" : "";
    heading("Where and how");
    changed += inspect(project, rule);
    changed += edit_noise(project, rule);
    if (!changed.empty()) {
        change_rule(workspace, choice, changed, rule);
    }
}

} // namespace

void draw_rule_inspector(Workspace& workspace, TilesetStudio& studio, Commands& commands) {
    const Project project = workspace.project();
    const RuleChoice choice = *studio.rules;
    const RuleSet& rules = **find_shared(project.rule_sets, choice.rule_set);
    const IdScope id_scope(
        {hash_of(rules.id.bits, choice.group.value_or(~0U), choice.rule.value_or(~0U))});

    title(choice.rule    ? fmt::format("Rule {}", *choice.rule + 1)
          : choice.group ? "Group"
                         : "Decoration");
    action_icons(commands,
                 {"rule_earlier", "rule_later", "add_rule", "duplicate_rule", "delete_rules"});
    if (const Rule* rule = studio.rule_in(project)) {
        inspect_rule(workspace, studio, project, *rule);
        return;
    }
    std::string name = choice.group ? rules.groups[*choice.group].name : rules.name;
    if (text_field("Name", name, {"Its name in the list"}, property("Name"))) {
        rename_rules(workspace, choice, name);
    }
    if (Ref<Tileset> tileset = rules.tileset;
        !choice.group &&
        inspect_value(
            {project, "Tileset", {.help = "The sheet that its tiles are on"}, property("Tileset")},
            tileset)) {
        change_rules_tileset(workspace, rules.id, tileset);
        studio.open_rules(workspace, choice);
    }
    if (bool is_optional = choice.group && rules.groups[*choice.group].option;
        choice.group &&
        checkbox("Optional", is_optional,
                 {"It then applies only in areas that switch it on, in their layer's inspector"})) {
        set_group_optional(workspace, choice, is_optional);
    }
    hint("Rules are tried from the top of the list. Earlier ones win a cell, and are drawn in "
         "front.");
    action_button(commands, "add_rule", -1);
    action_button(commands, "add_rule_group", -1);
}

} // namespace ghostline
