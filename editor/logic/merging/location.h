// Where in a project a merge has got to, in the words that a conflict there is told in.
#pragma once

#include "base/text.h"
#include "merging/merge.h"

#include <fmt/core.h>

namespace ghostline::merging {

struct Location {
    /// From the outside in, such as `area "Docks"`, `settings`, `background`.
    std::vector<std::string> parts;
    Id area;
    /// That area's.
    int cell_size = 1;
    std::optional<Rect> pixels;
    /// Of the field that is here.
    Unit unit = Unit::none;

    /// A field of what is here, by its key.
    Location field(std::string_view key, Unit its_unit = Unit::none) const;

    /// An item of the list that is here: `layers` becomes `layer "Terrain"`.
    Location item(const std::string& label) const;
    Location item(const Area& shown) const;
    Location item(const Entity& entity) const;

    // A value that is here, as the inspector shows it.
    std::string spelled(int number) const;
    static std::string spelled(double number) { return fmt::format("{:g}", number); }
    static std::string spelled(const std::string& text) { return in_quotes(text); }
    static std::string spelled(Point point) { return fmt::format("({}, {})", point.x, point.y); }
    static std::string spelled(Size size) {
        return fmt::format("{} × {}", size.width, size.height);
    }
    template <Named Enum>
    static std::string spelled(Enum value) {
        return label_of(name_of(value));
    }

    Conflict conflict(std::string_view cause) const;
};

} // namespace ghostline::merging
