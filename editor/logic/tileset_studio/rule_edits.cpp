#include "tileset_studio/rule_edits.h"

#include "document/lists.h"

namespace ghostline {
namespace {

int random_seed(Workspace& workspace) {
    return static_cast<int>(workspace.new_id().bits % 1'000'000);
}

Rule floor_rule(Workspace& workspace) {
    constexpr int any = pattern::any_terrain;
    return {.seed = random_seed(workspace), .pattern = {{0, 0, 0}, {0, -any, 0}, {0, any, 0}}};
}

std::vector<RuleGroup>& groups_of(Project& project, const RuleChoice& choice) {
    return edit_shared(project.rule_sets, choice.rule_set).groups;
}

template <class T>
void swap_with_neighbour(std::vector<T>& items, std::size_t& index, int by) {
    if (const std::size_t other = index + by; other < items.size()) {
        std::swap(items[index], items[other]);
        index = other;
    }
}

void insert_rule(Workspace& workspace, TilesetStudio& studio, std::string label, const Rule& rule) {
    RuleChoice choice = *studio.rules;
    workspace.edit(std::move(label), [&](Project& project) {
        std::vector<RuleGroup>& groups = groups_of(project, choice);
        if (groups.empty()) {
            groups.push_back({"Group"});
        }
        choice.group = choice.group.value_or(groups.size() - 1);
        std::vector<Rule>& rules = groups[*choice.group].rules;
        choice.rule = choice.rule ? *choice.rule + 1 : rules.size();
        insert_at(rules, *choice.rule, rule);
    });
    studio.open_rules(workspace, choice);
}

} // namespace

void add_rule_set(Workspace& workspace, TilesetStudio& studio, Id source) {
    const std::string name = unused_name_among(workspace.project().rule_sets, "Decoration");
    const RuleSet rules{
        workspace.new_id(), name, {{"Group", true, {floor_rule(workspace)}}}, {studio.tileset}};
    const Id layer_id = workspace.new_id();
    workspace.edit("Add decoration", [&](Project& project) {
        project.rule_sets.emplace_back(rules);
        for_each_area(project, [&](Shared<Area>& area) {
            if (const Layer* below = find_layer(*area, source);
                below != nullptr && area->layers.size() < limits::layers) {
                const Layer layer{.id = layer_id,
                                  .name = name,
                                  .in_front = below->in_front,
                                  .grid = below->grid,
                                  .offset = below->offset,
                                  .parallax = below->parallax,
                                  .kind = RulesLayer{{source}, {rules.id}}};
                const std::size_t index = below - area->layers.data() + 1;
                insert_at(area.edit().layers, index, layer);
            }
        });
    });
    studio.open_rules(workspace, {rules.id, 0, 0});
}

void add_rule_group(Workspace& workspace, TilesetStudio& studio) {
    RuleChoice choice{studio.rules->rule_set};
    workspace.edit("Add group", [&](Project& project) {
        std::vector<RuleGroup>& groups = groups_of(project, choice);
        choice.group = groups.size();
        groups.push_back({unused_name("Group", [&](const std::string& name) {
            return std::ranges::count(groups, name, &RuleGroup::name) > 0;
        })});
    });
    studio.open_rules(workspace, choice);
}

void add_rule(Workspace& workspace, TilesetStudio& studio) {
    insert_rule(workspace, studio, "Add rule", floor_rule(workspace));
}

void duplicate_rule(Workspace& workspace, TilesetStudio& studio) {
    Rule copy = *studio.rule_in(workspace.project());
    copy.seed = random_seed(workspace);
    insert_rule(workspace, studio, "Duplicate rule", copy);
}

void remove_rule_set(Project& project, Id rule_set) {
    std::erase_if(project.rule_sets,
                  [&](const Shared<RuleSet>& set) { return set->id == rule_set; });
    for_each_area(project, [&](Shared<Area>& area) {
        while (const Layer* layer = layer_running(*area, rule_set)) {
            std::erase_if(area.edit().layers,
                          [id = layer->id](const Layer& each) { return each.id == id; });
        }
    });
}

void delete_open_rules(Workspace& workspace, TilesetStudio& studio) {
    const RuleChoice choice = *studio.rules;
    workspace.edit("Delete rules", [&](Project& project) {
        std::vector<RuleGroup>& groups = groups_of(project, choice);
        if (choice.rule) {
            erase_at(groups[*choice.group].rules, *choice.rule);
        } else if (choice.group) {
            erase_at(groups, *choice.group);
        } else {
            remove_rule_set(project, choice.rule_set);
        }
    });
    studio.rules = RuleChoice{choice.rule_set, choice.rule ? choice.group : std::nullopt};
    studio.follow(workspace);
}

void move_open_rules(Workspace& workspace, TilesetStudio& studio, int by) {
    RuleChoice& choice = *studio.rules;
    workspace.edit("Reorder rules", [&](Project& project) {
        if (choice.rule) {
            swap_with_neighbour(groups_of(project, choice)[*choice.group].rules, *choice.rule, by);
        } else if (choice.group) {
            swap_with_neighbour(groups_of(project, choice), *choice.group, by);
        }
    });
}

void resize_pattern(Rule& rule, int side) {
    const int old_side = static_cast<int>(rule.pattern.size());
    const int shift = (old_side - side) / 2;
    std::vector<std::vector<int>> resized(side, std::vector<int>(side));
    for_each_point(
        Rect{0, 0, side, side}.clipped({-shift, -shift, old_side, old_side}),
        [&](Point at) { resized[at.y][at.x] = rule.pattern[at.y + shift][at.x + shift]; });
    rule.pattern = std::move(resized);
}

void add_alternatives(Rule& rule, Rect tiles, bool as_stamp) {
    for_each_point(tiles, [&](Point tile) {
        if (!as_stamp || tile == tiles.origin()) {
            rule.alternatives.emplace_back();
        }
        rule.alternatives.back().push_back(tile);
    });
}

void rename_rules(Workspace& workspace, const RuleChoice& choice, const std::string& name) {
    workspace.adjust({"Rename rules", "rules_name"}, [&](Project& project) {
        RuleSet& rules = edit_shared(project.rule_sets, choice.rule_set);
        if (choice.group) {
            rules.groups[*choice.group].name = name;
            return;
        }
        for_each_area(project, [&](Shared<Area>& area) {
            if (const Layer* layer = layer_running(*area, rules.id);
                layer != nullptr && layer->name == rules.name) {
                const Id id = layer->id;
                find_layer(area.edit(), id)->name = name;
            }
        });
        rules.name = name;
    });
}

void change_rules_tileset(Workspace& workspace, Id rule_set, Ref<Tileset> tileset) {
    workspace.edit("Change the rules' tileset", [&](Project& project) {
        edit_shared(project.rule_sets, rule_set).tileset = tileset;
    });
}

void change_rule(Workspace& workspace, const RuleChoice& choice, const std::string& field,
                 const Rule& rule) {
    workspace.adjust(change_of("rule_" + field), [&](Project& project) {
        groups_of(project, choice)[*choice.group].rules[*choice.rule] = rule;
    });
}

void set_rules_active(Workspace& workspace, const RuleChoice& choice, bool is_active) {
    workspace.edit(is_active ? "Switch rules on" : "Switch rules off", [&](Project& project) {
        RuleGroup& group = groups_of(project, choice)[*choice.group];
        (choice.rule ? group.rules[*choice.rule].active : group.active) = is_active;
    });
}

void set_group_optional(Workspace& workspace, const RuleChoice& choice, bool is_optional) {
    const Id option = is_optional ? workspace.new_id() : Id{};
    workspace.edit("Change optional", [&](Project& project) {
        groups_of(project, choice)[*choice.group].option = option;
    });
}

} // namespace ghostline
