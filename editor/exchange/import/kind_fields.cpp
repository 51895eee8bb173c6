#include "import/kind_fields.h"

#include "base/error.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

constexpr std::string_view acting_property = "ghostline.acts_as";

using MarkedKind = std::variant<Spring, Refill, Key, KeyLock, Wind, Teleporter, Lever, Gate,
                                Breakable, Upgrade, Pickup, CameraZone>;

template <class Kind>
constexpr bool is_marked = std::is_constructible_v<MarkedKind, std::in_place_type_t<Kind>>;

/// An import knows these by their names, in anyone's map.
template <class Kind>
constexpr bool is_guessed =
    std::is_same_v<Kind, Killzone> || std::is_same_v<Kind, Platform> || std::is_same_v<Kind, Exit>;

/// A size, a path and a destination each have a form of their own.
template <class Value>
constexpr bool is_plain_value =
    Named<Value> || std::is_arithmetic_v<Value> || std::is_same_v<Value, std::string>;

template <class Value>
constexpr bool is_group = Record<Value> && !std::is_same_v<Value, Path>;

template <class Value>
PropertyValue property_value(const Value& value) {
    if constexpr (Named<Value>) {
        return custom::Text{std::string(name_of(value))};
    } else if constexpr (std::is_same_v<Value, bool>) {
        return custom::Switch{value};
    } else if constexpr (std::is_same_v<Value, int>) {
        return custom::Integer{value};
    } else if constexpr (std::is_same_v<Value, double>) {
        return custom::Number{value};
    } else {
        return custom::Text{value};
    }
}

template <class Kind>
const auto& expect_value(const PropertyValue& value, std::string_view wanted) {
    if (!std::holds_alternative<Kind>(value)) {
        throw Error(fmt::format("expected {}", wanted));
    }
    return std::get<Kind>(value).value;
}

template <class Value>
Value field_value(const PropertyValue& value, const FieldInfo& info) {
    if constexpr (Named<Value>) {
        return parse_name<Value>(expect_value<custom::Text>(value, "a string"));
    } else if constexpr (std::is_same_v<Value, bool>) {
        return expect_value<custom::Switch>(value, "a bool");
    } else if constexpr (std::is_arithmetic_v<Value>) {
        const std::optional<double> number = number_of(value);
        if (!number || *number < info.min || *number > info.max ||
            static_cast<Value>(*number) != *number) {
            throw Error(fmt::format("expected a {}number from {} to {}",
                                    std::is_integral_v<Value> ? "whole " : "", info.min, info.max));
        }
        return static_cast<Value>(*number);
    } else {
        return expect_value<custom::Text>(value, "a string");
    }
}

template <class Value>
void take_field(Properties& fields, const std::string& name, const FieldInfo& info, Value& value) {
    const auto found = std::ranges::find(fields, name, &Property::name);
    if (found != fields.end()) {
        value = within(name, [&] { return field_value<Value>(found->value, info); });
        fields.erase(found);
    }
}

template <class T>
void take_record(Properties& fields, std::string_view prefix, T& record) {
    for_each_field<T>([&]<class Value>(const Field<T, Value>& each) {
        const std::string name = fmt::format("{}.{}", prefix, each.info.key);
        if constexpr (is_group<Value>) {
            take_record(fields, name, record.*each.member);
        } else if constexpr (is_plain_value<Value>) {
            take_field(fields, name, each.info, record.*each.member);
        }
    });
}

/// Those that differ from `usual` and, with `is_whole`, all others that have any effect.
template <class T>
void add_record(Properties& fields, std::string_view prefix, const T& record, const T& usual,
                bool is_whole) {
    for_each_field<T>([&]<class Value>(const Field<T, Value>& each) {
        const Value& value = record.*each.member;
        const bool applies = each.applies == nullptr || each.applies(record);
        if (value == usual.*each.member && !(is_whole && applies)) {
            return;
        }
        const std::string name = fmt::format("{}.{}", prefix, each.info.key);
        if constexpr (is_group<Value>) {
            add_record(fields, name, value, usual.*each.member, true);
        } else if constexpr (is_plain_value<Value>) {
            set_property(fields, {name, property_value(value)});
        }
    });
}

/// A look and a surface have short names, which are read in anyone's map.
template <class Kind>
void add_guessed(Properties& fields, const Kind& kind) {
    Kind usual;
    if constexpr (std::is_same_v<Kind, Killzone>) {
        usual.look = kind.look;
        set_property(fields, {"look", property_value(kind.look)});
    } else if constexpr (std::is_same_v<Kind, Platform>) {
        usual.surface = kind.surface;
        set_property(fields, {"surface", property_value(kind.surface)});
    }
    add_record(fields, Kind::kind, kind, usual, false);
}

void add_acting(Properties& fields, const Acting& acting) {
    set_property(fields,
                 {std::string(acting_property), custom::Text{std::string(kind_of(acting.kind))}});
    std::visit(
        [&]<class Kind>(const Kind& kind) { add_record(fields, Kind::kind, kind, Kind{}, true); },
        acting.kind);
}

} // namespace

Property kind_mark(std::string_view kind) {
    return {std::string(kind_property), custom::Text{std::string(kind)}};
}

bool has_kind_mark(const Properties& fields) {
    return std::ranges::any_of(fields, [](const Property& field) {
        return (field.name == kind_property || field.name == acting_property) &&
               std::holds_alternative<custom::Text>(field.value);
    });
}

void add_kind_fields(const Project& project, const Entity& entity, Properties& fields) {
    take_text(fields, kind_property);
    take_text(fields, acting_property);
    const auto add = [&]<class Kind>(const Kind& kind) {
        if constexpr (is_marked<Kind>) {
            fields.push_back(kind_mark(Kind::kind));
            add_record(fields, Kind::kind, kind, Kind{}, true);
        } else if constexpr (is_guessed<Kind>) {
            add_guessed(fields, kind);
        } else if constexpr (std::is_same_v<Kind, FreeShape>) {
            for (Property& field : surface_fields({kind.collision, kind.finish})) {
                set_property(fields, std::move(field));
            }
        } else if constexpr (std::is_same_v<Kind, Custom>) {
            const EntityType* type = type_of(project, entity);
            add_acting(fields, kind.acts_as.value_or(type != nullptr ? type->acts_as : Acting{}));
        }
    };
    std::visit(add, entity.kind);
}

void take_kind_mark(Entity& entity) {
    if (const std::optional<std::string> name = take_text(entity.properties, acting_property)) {
        Acting& acting = std::get<Custom>(entity.kind).acts_as.emplace();
        within(std::string(acting_property), [&] { become(acting.kind, *name); });
        std::visit(
            [&]<class Kind>(Kind& kind) { take_record(entity.properties, Kind::kind, kind); },
            acting.kind);
    } else if (const std::optional<std::string> own = take_text(entity.properties, kind_property)) {
        MarkedKind marked;
        within(std::string(kind_property), [&] { become(marked, *own); });
        std::visit([&](const auto& kind) { entity.kind = kind; }, marked);
    }
}

void take_kind_fields(Entity& entity) {
    const auto take = [&]<class Kind>(Kind& kind) {
        if constexpr (is_marked<Kind> || is_guessed<Kind>) {
            take_record(entity.properties, Kind::kind, kind);
        }
    };
    std::visit(take, entity.kind);
}

Properties surface_fields(Surface surface) {
    return {kind_mark(FreeShape::kind),
            {"shape.collision", property_value(surface.collision)},
            {"shape.finish", property_value(surface.finish)}};
}

std::optional<Surface> take_surface(Properties& fields) {
    if (std::erase(fields, kind_mark(FreeShape::kind)) == 0) {
        return std::nullopt;
    }
    Surface surface{Collision::solid};
    take_field(fields, "shape.collision", {}, surface.collision);
    take_field(fields, "shape.finish", {}, surface.finish);
    return surface_of(surface);
}

std::optional<double> number_of(const PropertyValue& value) {
    if (const auto* whole = std::get_if<custom::Integer>(&value)) {
        return whole->value;
    }
    const auto* real = std::get_if<custom::Number>(&value);
    return real != nullptr ? std::optional(real->value) : std::nullopt;
}

} // namespace ghostline
