// Designers' own data on entities, layers and areas. The game ignores it, and exports carry it.
#pragma once

#include "base/color.h"
#include "base/geometry.h"
#include "base/id.h"
#include "schema/field.h"

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace ghostline {

struct Entity;
struct Property;

namespace custom {

/// Beyond this a double no longer holds every whole number.
constexpr double largest_number = 9e15;

struct Text {
    static constexpr std::string_view kind = "text";
    std::string value;
    /// In a type's definition: if there are any, the only values that the inspector offers.
    std::vector<std::string> choices;

    bool operator==(const Text&) const = default;
    static constexpr auto fields() {
        return FieldTable{field(&Text::value, "value"), field(&Text::choices, "choices")};
    }
};

struct Integer {
    static constexpr std::string_view kind = "integer";
    int value = 0;

    bool operator==(const Integer&) const = default;
    static constexpr auto fields() {
        return FieldTable{field(&Integer::value, "value").range(-2147483648.0, 2147483647.0)};
    }
};

struct Number {
    static constexpr std::string_view kind = "number";
    double value = 0;

    bool operator==(const Number&) const = default;
    static constexpr auto fields() {
        return FieldTable{field(&Number::value, "value").range(-largest_number, largest_number)};
    }
};

struct Switch {
    static constexpr std::string_view kind = "switch";
    bool value = false;

    bool operator==(const Switch&) const = default;
    static constexpr auto fields() { return FieldTable{field(&Switch::value, "value")}; }
};

struct Tint {
    static constexpr std::string_view kind = "color";
    Color value = white;

    bool operator==(const Tint&) const = default;
    static constexpr auto fields() { return FieldTable{field(&Tint::value, "value")}; }
};

/// In the area's pixels.
struct Place {
    static constexpr std::string_view kind = "point";
    Point value;

    bool operator==(const Place&) const = default;
    static constexpr auto fields() {
        return FieldTable{field(&Place::value, "value").in(Unit::pixels)};
    }
};

/// An entity of any area. One that has been deleted counts as none.
struct Link {
    static constexpr std::string_view kind = "entity";
    Ref<Entity> value;

    bool operator==(const Link&) const = default;
    static constexpr auto fields() { return FieldTable{field(&Link::value, "value")}; }
};

/// An array, whose items have no names, or a record, whose items do.
struct List {
    static constexpr std::string_view kind = "list";
    std::vector<Property> value;

    bool operator==(const List& other) const;
    static constexpr auto fields() { return FieldTable{field(&List::value, "value")}; }
};

} // namespace custom

using PropertyValue = std::variant<custom::Text, custom::Integer, custom::Number, custom::Switch,
                                   custom::Tint, custom::Place, custom::Link, custom::List>;

struct Property {
    std::string name;
    PropertyValue value;

    bool operator==(const Property&) const = default;
    static constexpr auto fields() {
        return FieldTable{field(&Property::name, "name"),
                          field(&Property::value, "kind").required()};
    }
};

using Properties = std::vector<Property>;

template <class Owner>
constexpr auto properties_field(Properties Owner::*member) {
    return field(member, "fields").uninspected();
}

const Property* find_property(const Properties& properties, std::string_view name);

/// Removes the field of that name if it is text, and gives the text.
std::optional<std::string> take_text(Properties& properties, std::string_view name);

/// Those inside lists too.
void for_each_link(Properties& properties, const std::function<void(Id&)>& visit);

/// Replaces the one of the same name, or else goes last.
void set_property(Properties& properties, Property property);

} // namespace ghostline
