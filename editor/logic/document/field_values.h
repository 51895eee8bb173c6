// The values of an entity's fields as a person would type them, to search for and to replace.
#pragma once

#include "model/project.h"

namespace ghostline {

struct FieldValue {
    /// As the inspector labels it.
    std::string field;
    std::string text;

    auto operator<=>(const FieldValue&) const = default;
};

/// Its texts, numbers, choices and switches: those of its kind, and then its own fields.
std::vector<FieldValue> field_values_of(const Project& project, const Entity& entity);

/// Returns false if it has no such value. Throws an Error if the field cannot hold `text`.
bool replace_value(const Project& project, Entity& entity, const FieldValue& old,
                   std::string_view text);

/// It is kept as the text field `name`, which is how other editors' objects bring theirs.
std::string name_of_entity(const Entity& entity);
void set_entity_name(Entity& entity, const std::string& name);

/// Its name or, with none, its kind and its cell.
std::string title_of(const Project& project, const Area& area, const Entity& entity);

} // namespace ghostline
