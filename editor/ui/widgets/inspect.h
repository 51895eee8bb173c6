// Controls for anything with a field table.
#pragma once

#include "base/traits.h"
#include "model/project.h"
#include "widgets/fields.h"

namespace ghostline {

/// One field being shown.
struct ShownField {
    const Project& project;
    std::string label;
    FieldInfo info;
    float width = 0;
};

bool inspect_value(const ShownField& field, bool& value);
bool inspect_value(const ShownField& field, int& value);
bool inspect_value(const ShownField& field, double& value);
bool inspect_value(const ShownField& field, std::string& value);
bool inspect_value(const ShownField& field, Point& value);
bool inspect_value(const ShownField& field, Vec2& value);
bool inspect_value(const ShownField& field, Size& value);
bool inspect_value(const ShownField& field, Color& value);
bool inspect_value(const ShownField& field, Ref<Area>& value);
bool inspect_value(const ShownField& field, Ref<Tileset>& value);

bool inspect_value(const ShownField& field, Ref<EntityType>& value);
bool inspect_value(const ShownField& field, Ref<Loadout>& value);
bool inspect_value(const ShownField& field, Ref<EnemyType>& value);
bool inspect_value(const ShownField& field, Ref<Weapon>& value);
bool inspect_choice(const ShownField& field, std::span<const std::string_view> names, int& index);

/// A switch for each ability that does anything in the moveset.
bool inspect_abilities(Abilities& abilities, Moveset moveset, std::string_view help, float width);

/// Follows a field whose value is not the inherited one. True if it was clicked.
bool reset_button(std::string_view label, std::string_view tip);

template <Named T>
bool inspect_value(const ShownField& field, T& value) {
    int index = static_cast<int>(index_of(value));
    const bool changed = inspect_choice(field, names_of(value), index);
    value = values_of<T>()[index];
    return changed;
}

/// Shows every inspected field, and returns the key of the one that changed, or nothing.
/// A field that differs from `inherited`, if there is one, can be reset to it.
template <Record T>
std::string inspect(const Project& project, T& record, const T* inherited = nullptr);

template <class Value>
std::string inspect_field(const Project& project, const FieldInfo& info, Value& value,
                          const Value* inherited) {
    if constexpr (Record<Value>) {
        return inspect(project, value, inherited);
    } else if constexpr (is_a<Value, std::variant>) {
        return std::visit(
            [&]<class Kind>(Kind& kind) {
                return inspect(project, kind, std::get_if<Kind>(inherited));
            },
            value);
    } else if constexpr (requires(const ShownField& field) { inspect_value(field, value); }) {
        const std::string label = label_of(info.key);
        const bool is_own = inherited != nullptr && value != *inherited;
        const bool is_checkbox = std::is_same_v<Value, bool>;
        bool changed = inspect_value(
            {project, label, info, property(is_checkbox ? "" : label, is_own ? 1 : 0)}, value);
        if (is_own &&
            reset_button(label, "This differs from the template. Follow the template again")) {
            value = *inherited;
            changed = true;
        }
        return std::string(changed ? info.key : "");
    } else {
        return {};
    }
}

template <Record T, class Value>
std::string inspect_if_shown(const Project& project, const Field<T, Value>& each, T& record,
                             const T* inherited = nullptr) {
    if (!each.info.inspected || (each.applies != nullptr && !each.applies(record))) {
        return {};
    }
    const Value* base = inherited != nullptr ? &(inherited->*each.member) : nullptr;
    return inspect_field(project, each.info, record.*each.member, base);
}

template <Record T>
std::string inspect(const Project& project, T& record, const T* inherited) {
    std::string changed;
    for_each_field<T>(
        [&](const auto& each) { changed += inspect_if_shown(project, each, record, inherited); });
    return changed;
}

/// One field alone.
template <Record T, class Value>
std::string inspect_member(const Project& project, T& record, Value T::*member) {
    const auto each = get_field<Field<T, Value>>(T::fields());
    return inspect_field<Value>(project, each.info, record.*member, nullptr);
}

} // namespace ghostline
