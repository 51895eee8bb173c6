#include "merging/location.h"

#include <fmt/core.h>

namespace ghostline::merging {

Location Location::field(std::string_view key, Unit its_unit) const {
    Location location = *this;
    location.unit = its_unit;
    location.parts.push_back(lowercase(label_of(key)));
    return location;
}

Location Location::item(const std::string& label) const {
    Location location = *this;
    std::string& noun = location.parts.back();
    if (noun.ends_with('s')) {
        noun.pop_back();
    }
    noun += " " + label;
    return location;
}

Location Location::item(const Area& shown) const {
    Location location = item(in_quotes(shown.name));
    location.area = shown.id;
    return location;
}

Location Location::item(const Entity& entity) const {
    Location location = *this;
    const Point cell = floor_div(entity.position, cell_size);
    location.parts.back() =
        fmt::format("the {} at cell {}, {}", kind_of(entity.kind), cell.x, cell.y);
    location.pixels = bounds_of(entity);
    return location;
}

std::string Location::spelled(int number) const {
    return unit == Unit::duration ? format_seconds(number) : std::to_string(number);
}

Conflict Location::conflict(std::string_view cause) const {
    return {fmt::format("{}: {}", capitalised(join(parts, ", ")), cause), area, pixels};
}

} // namespace ghostline::merging
