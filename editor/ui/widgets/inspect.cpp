#include "widgets/inspect.h"

#include "widgets/buttons.h"
#include "widgets/icons.h"
#include "widgets/text.h"

namespace ghostline {
namespace {

template <class Number>
bool inspect_pair(const ShownField& field, std::string_view first_name, Number& first,
                  std::string_view second_name, Number& second) {
    const Scope scope(field.label);
    const float half = half_of(field.width);
    const bool first_changed = number_field(first_name, first, field.info, half);
    ImGui::SameLine();
    return number_field(second_name, second, field.info, half) || first_changed;
}

/// `unset` says what no reference means.
template <class Target>
bool inspect_reference(const ShownField& field, const std::vector<Shared<Target>>& targets,
                       std::string unset, Ref<Target>& value) {
    ValueList<Id> list;
    list.add({}, std::move(unset));
    for (const Shared<Target>& target : targets) {
        list.add(target->id, target->name);
    }
    return list.choose(field.label, value.id, {field.info.help}, field.width);
}

} // namespace

bool inspect_value(const ShownField& field, bool& value) {
    return checkbox(field.label, value, {field.info.help});
}

bool inspect_value(const ShownField& field, int& value) {
    return number_field(field.label, value, field.info, field.width);
}

bool inspect_value(const ShownField& field, double& value) {
    return number_field(field.label, value, field.info, field.width);
}

bool inspect_value(const ShownField& field, std::string& value) {
    if (field.info.unit == Unit::lines) {
        // Under its label, as sentences need the whole width.
        ImGui::NewLine();
        return lines_field(field.label, value, {field.info.help}, free_width());
    }
    return text_field(field.label, value, {field.info.help}, field.width);
}

bool inspect_value(const ShownField& field, Point& value) {
    return inspect_pair(field, "X", value.x, "Y", value.y);
}

bool inspect_value(const ShownField& field, Vec2& value) {
    return inspect_pair(field, "X", value.x, "Y", value.y);
}

bool inspect_value(const ShownField& field, Size& value) {
    return inspect_pair(field, "Width", value.width, "Height", value.height);
}

bool inspect_value(const ShownField& field, Color& value) {
    return color_field(field.label, value, {field.info.help}, field.width);
}

bool inspect_value(const ShownField& field, Ref<Area>& value) {
    return inspect_reference(field, field.project.areas, "Whatever comes next", value);
}

bool inspect_value(const ShownField& field, Ref<Tileset>& value) {
    return inspect_reference(field, field.project.tilesets, "None of its own", value);
}

bool inspect_value(const ShownField& field, Ref<EntityType>& value) {
    return inspect_reference(field, field.project.entity_types, "None", value);
}

bool inspect_choice(const ShownField& field, std::span<const std::string_view> names, int& index) {
    const auto choices =
        choices_of(names, [](std::string_view name) { return Choice{label_of(name)}; });
    return dropdown(field.label, choices, index, {field.info.help}, field.width);
}

bool inspect_value(const ShownField& field, Ref<Loadout>& value) {
    return inspect_reference(field, field.project.loadouts, "No upgrades", value);
}

bool inspect_value(const ShownField& field, Ref<EnemyType>& value) {
    return inspect_reference(field, field.project.enemies, "None", value);
}

bool inspect_value(const ShownField& field, Ref<Weapon>& value) {
    return inspect_reference(field, field.project.weapons, "None", value);
}

bool inspect_abilities(Abilities& abilities, Moveset moveset, std::string_view help, float width) {
    const Scope scope("Abilities");
    const Abilities before = abilities;
    const float half = half_of(width);
    int shown = 0;
    ImGui::BeginGroup();
    for (const Ability ability : values_of<Ability>()) {
        const bool is_on = abilities.has(ability);
        if (!is_on && !abilities_of(moveset).has(ability)) {
            continue;
        }
        if (shown++ % 2 == 1) {
            ImGui::SameLine();
        }
        if (button(ability_label(ability, moveset), {help}, {.width = half, .is_on = is_on})) {
            abilities.set(ability, !is_on);
        }
    }
    ImGui::EndGroup();
    return abilities != before;
}

bool reset_button(std::string_view label, std::string_view tip) {
    const Scope scope(label);
    return corner_button("Reset", icon::undo, {tip});
}

} // namespace ghostline
