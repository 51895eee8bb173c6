// LDtk's fields as ours.
#pragma once

#include "formats/json_place.h"
#include "import/draft.h"

namespace ghostline::ldtk {

/// The same iid always gives the same id, so links need no second pass.
Id id_from_iid(std::string_view iid);

/// The values of each enum, by its name in a field's type, such as `LocalEnum.Item`.
using Enums = std::map<std::string, std::vector<std::string>>;

Enums read_enums(const JsonPlace& definitions);

/// The `fieldInstances` of an entity or a level. A point is the middle of a cell of `layer`.
/// A field with no value is left out.
Properties read_fields(const JsonPlace& owner, const Layer& layer);

/// The `fieldDefs` of an entity's definition, with their defaults.
Properties read_field_definitions(const JsonPlace& entity, const Enums& enums);

} // namespace ghostline::ldtk
