#include "model/property.h"

namespace ghostline {

bool custom::List::operator==(const List& other) const {
    return value == other.value;
}

const Property* find_property(const Properties& properties, std::string_view name) {
    const auto found = std::ranges::find(properties, name, &Property::name);
    return found != properties.end() ? &*found : nullptr;
}

std::optional<std::string> take_text(Properties& properties, std::string_view name) {
    const auto found = std::ranges::find(properties, name, &Property::name);
    if (found == properties.end() || !std::holds_alternative<custom::Text>(found->value)) {
        return std::nullopt;
    }
    std::string text = std::get<custom::Text>(found->value).value;
    properties.erase(found);
    return text;
}

void for_each_link(Properties& properties, const std::function<void(Id&)>& visit) {
    for (Property& property : properties) {
        if (auto* link = std::get_if<custom::Link>(&property.value)) {
            visit(link->value.id);
        } else if (auto* list = std::get_if<custom::List>(&property.value)) {
            for_each_link(list->value, visit);
        }
    }
}

void set_property(Properties& properties, Property property) {
    const auto found = std::ranges::find(properties, property.name, &Property::name);
    (found != properties.end() ? *found : properties.emplace_back()) = std::move(property);
}

} // namespace ghostline
