// What each edge of an area is to the hero.
#pragma once

#include "schema/field.h"
#include "schema/names.h"

namespace ghostline {

enum class Edge : std::uint8_t { wall, open, deadly, exit };

constexpr auto names_of(Edge) {
    return names("wall", "open", "deadly", "exit");
}

/// The defaults are those of a sketch, and of a file that names none.
struct Edges {
    Edge left = Edge::open;
    Edge right = Edge::open;
    Edge top = Edge::open;
    Edge bottom = Edge::deadly;
    /// Solid cells that touch the top go on upwards for ever.
    bool extends_terrain = false;

    bool operator==(const Edges&) const = default;
    bool has(Edge kind) const {
        return left == kind || right == kind || top == kind || bottom == kind;
    }
    static constexpr auto fields() {
        return FieldTable{
            field(&Edges::left, "left", "What the hero meets at the left edge"),
            field(&Edges::right, "right", "What the hero meets at the right edge"),
            field(&Edges::top, "top", "What the hero meets at the top edge"),
            field(&Edges::bottom, "bottom",
                  "What the hero meets at the bottom edge. A long fall through open air kills too"),
            field(&Edges::extends_terrain, "extends_terrain",
                  "Solid cells that touch the top go on upwards, so nobody runs over the roof"),
        };
    }
};

/// Those of new and imported areas.
constexpr Edges enclosed_edges{Edge::wall, Edge::wall, Edge::open, Edge::deadly, true};

} // namespace ghostline
