#include "merging/spot.h"

#include "base/text.h"

#include <fmt/core.h>

namespace ghostline::merging {

Spot Spot::field(std::string_view key, Unit its_unit) const {
    Spot spot = *this;
    spot.unit = its_unit;
    spot.parts.push_back(lowercase(label_of(key)));
    return spot;
}

Spot Spot::item(const std::string& label) const {
    Spot spot = *this;
    std::string& noun = spot.parts.back();
    if (noun.ends_with('s')) {
        noun.pop_back();
    }
    noun += " " + label;
    return spot;
}

Spot Spot::item(const Area& shown) const {
    Spot spot = item(in_quotes(shown.name));
    spot.area = shown.id;
    return spot;
}

Spot Spot::item(const Entity& entity) const {
    Spot spot = *this;
    const Point cell = floor_div(entity.position, cell_size);
    spot.parts.back() = fmt::format("the {} at cell {}, {}", kind_of(entity.kind), cell.x, cell.y);
    spot.pixels = bounds_of(entity);
    return spot;
}

std::string Spot::spelled(int number) const {
    return unit == Unit::duration ? format_seconds(number) : std::to_string(number);
}

std::string Spot::spelled(double number) {
    return fmt::format("{:g}", number);
}

std::string Spot::spelled(const std::string& text) {
    return in_quotes(text);
}

std::string Spot::spelled(Point point) {
    return fmt::format("({}, {})", point.x, point.y);
}

std::string Spot::spelled(Size size) {
    return fmt::format("{} × {}", size.width, size.height);
}

Conflict Spot::conflict(std::string_view cause) const {
    return {fmt::format("{}: {}", capitalised(join(parts, ", ")), cause), area, pixels};
}

} // namespace ghostline::merging
