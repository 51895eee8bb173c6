// What a piece of terrain is to a body: a shape and a surface. Any surface goes with any shape.
#pragma once

#include "schema/names.h"

namespace ghostline {

/// How much of its cell a terrain fills.
enum class CellShape : std::uint8_t { empty, full };

/// How a surface differs from plain ground.
enum class SurfaceTrait : std::uint8_t {
    /// It stops only what comes down on to it.
    one_way,
    /// It kills, and stops nothing.
    deadly,
};

using Surface = Flags<SurfaceTrait>;

struct Collision {
    CellShape shape = CellShape::empty;
    Surface surface;

    bool operator==(const Collision&) const = default;
    constexpr bool is_empty() const { return shape == CellShape::empty; }
    constexpr bool is_one_way() const { return surface.has(SurfaceTrait::one_way); }
    constexpr bool kills() const { return surface.has(SurfaceTrait::deadly); }
    /// It can be stood on.
    constexpr bool is_floor() const { return !is_empty() && !kills(); }
    /// It stops a body from every side.
    constexpr bool is_solid() const { return is_floor() && !is_one_way(); }

    /// Those that files and the inspector have a name for.
    static const Collision none, one_way, solid, deadly;
    static constexpr std::array<Collision, 4> choices();
};

inline constexpr Collision Collision::none{};
inline constexpr Collision Collision::one_way{CellShape::full, {SurfaceTrait::one_way}};
inline constexpr Collision Collision::solid{CellShape::full};
inline constexpr Collision Collision::deadly{CellShape::full, {SurfaceTrait::deadly}};

constexpr std::array<Collision, 4> Collision::choices() {
    return {none, one_way, solid, deadly};
}

constexpr auto names_of(Collision) {
    return names("none", "one_way", "solid", "deadly");
}

} // namespace ghostline
