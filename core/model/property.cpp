#include "model/property.h"

namespace ghostline {

bool custom::List::operator==(const List& other) const = default;

const Property* find_property(const Properties& properties, std::string_view name) {
    const auto found = std::ranges::find(properties, name, &Property::name);
    return found != properties.end() ? &*found : nullptr;
}

void set_property(Properties& properties, Property property) {
    const auto found = std::ranges::find(properties, property.name, &Property::name);
    (found != properties.end() ? *found : properties.emplace_back()) = std::move(property);
}

} // namespace ghostline
