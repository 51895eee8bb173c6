#include "document/field_values.h"

#include "base/error.h"
#include "base/text.h"
#include "base/traits.h"
#include "document/entity_types.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

constexpr std::string_view name_field = "name";

template <class T>
concept Typable = std::is_arithmetic_v<T> || std::is_same_v<T, std::string> ||
    (std::is_enum_v<T>&& Named<T>);

/// Takes the field's label and its value as typed, and gives what it is to be if that changes.
using Retype = std::function<std::optional<std::string_view>(const FieldValue&)>;

double shown_per_stored(const FieldInfo& info) {
    return info.unit == Unit::duration ? 1.0 / ticks_per_second : 1;
}

template <Typable T>
std::string as_typed(const T& value, const FieldInfo& info) {
    if constexpr (std::is_same_v<T, std::string>) {
        return value;
    } else if constexpr (std::is_same_v<T, bool>) {
        return value ? "on" : "off";
    } else if constexpr (std::is_enum_v<T>) {
        return replaced(name_of(value), '_', ' ');
    } else {
        return fmt::format("{:.10g}", info.unit == Unit::duration
                                          ? std::round(value * shown_per_stored(info) * 1000) / 1000
                                          : value);
    }
}

double typed_number(std::string_view text, const FieldInfo& info, bool is_whole) {
    const double scale = shown_per_stored(info);
    const std::optional<double> number = parse_number<double>(trimmed(text));
    const double stored = number.value_or(0) / scale;
    const double nearest = is_whole ? std::round(stored) : stored;
    if (!number || nearest < info.min || nearest > info.max || (scale == 1 && nearest != stored)) {
        throw Error(fmt::format("expected a {} from {:.4g} to {:.10g}, found {}",
                                is_whole && scale == 1 ? "whole number" : "number",
                                info.min * scale, info.max * scale, in_quotes(text)));
    }
    return nearest;
}

template <Typable T>
T from_typed(std::string_view text, const FieldInfo& info) {
    if constexpr (std::is_same_v<T, std::string>) {
        return std::string(text);
    } else if constexpr (std::is_same_v<T, bool>) {
        return index_of_name(names("off", "on"), lowercase(trimmed(text))) == 1;
    } else if constexpr (std::is_enum_v<T>) {
        return parse_name<T>(replaced(lowercase(trimmed(text)), ' ', '_'));
    } else {
        return static_cast<T>(typed_number(text, info, std::is_integral_v<T>));
    }
}

/// With a `label`, that stands for each field's own.
template <Record T>
void retype_fields(T& record, const Retype& retype, const std::string& label = {}) {
    for_each_field<T>([&]<class Value>(const Field<T, Value>& each) {
        Value& value = record.*each.member;
        if (each.applies != nullptr && !each.applies(record)) {
            return;
        }
        if constexpr (Typable<Value>) {
            const std::string field = label.empty() ? label_of(each.info.key) : label;
            if (const auto text = retype({field, as_typed(value, each.info)})) {
                value = from_typed<Value>(*text, each.info);
            }
        } else if constexpr (Record<Value> && !std::is_same_v<Value, Path>) {
            retype_fields(value, retype);
        }
    });
}

void retype_entity(const Project& project, Entity& entity, const Retype& retype) {
    edit_actor(project, entity, [&](Entity& actor) {
        std::visit([&](auto& kind) { retype_fields(kind, retype); }, actor.kind);
        drop_idle_phase(actor);
    });
    for (const Property& old : properties_of(project, entity)) {
        Property property = old;
        std::visit([&](auto& kind) { retype_fields(kind, retype, old.name); }, property.value);
        if (property != old) {
            set_property(entity.properties, std::move(property));
        }
    }
}

} // namespace

std::vector<FieldValue> field_values_of(const Project& project, const Entity& entity) {
    std::vector<FieldValue> values;
    Entity copy = entity;
    retype_entity(project, copy, [&](const FieldValue& value) {
        values.push_back(value);
        return std::nullopt;
    });
    return values;
}

bool replace_value(const Project& project, Entity& entity, const FieldValue& old,
                   std::string_view text) {
    bool has_it = false;
    retype_entity(project, entity, [&](const FieldValue& value) {
        has_it = has_it || value == old;
        return value == old ? std::optional(text) : std::nullopt;
    });
    if (const auto* shape = std::get_if<FreeShape>(&entity.kind);
        shape != nullptr && !fault_of(*shape).empty()) {
        throw Error("a closed shape " + fault_of(*shape));
    }
    return has_it;
}

std::string name_of_entity(const Entity& entity) {
    const Property* name = find_property(entity.properties, name_field);
    const auto* text = name != nullptr ? std::get_if<custom::Text>(&name->value) : nullptr;
    return text != nullptr ? text->value : "";
}

void set_entity_name(Entity& entity, const std::string& name) {
    if (name.empty()) {
        take_text(entity.properties, name_field);
    } else {
        set_property(entity.properties, {std::string(name_field), custom::Text{name}});
    }
}

std::string title_of(const Project& project, const Area& area, const Entity& entity) {
    const std::string name = name_of_entity(entity);
    const Point cell = floor_div(entity.position, cell_size(area));
    return name.empty() ? fmt::format("{} at {}, {}", name_of_kind(project, entity), cell.x, cell.y)
                        : name;
}

} // namespace ghostline
