// The surface of a piece of terrain: what it does to a body. Any surface goes with any shape.
#pragma once

#include "schema/field.h"
#include "schema/names.h"

namespace ghostline {

enum class Collision : std::uint8_t {
    none,
    /// It stops only what comes down on to it.
    one_way,
    solid,
    /// It kills, and stops nothing.
    deadly,
    /// Its top is a one-way floor.
    ladder,
    water,
};

constexpr auto names_of(Collision) {
    return names("none", "one_way", "solid", "deadly", "ladder", "water");
}

/// It can be stood on.
constexpr bool is_floor(Collision collision) {
    return collision == Collision::one_way || collision == Collision::solid;
}

/// How a floor differs from plain ground.
enum class Finish : std::uint8_t { plain, ice, conveyor_left, conveyor_right, crumbling };

constexpr auto names_of(Finish) {
    return names("plain", "ice", "conveyor_left", "conveyor_right", "crumbling");
}

/// A conveyor the other way. Any other is the same.
constexpr Finish reversed(Finish finish) {
    if (finish == Finish::conveyor_left || finish == Finish::conveyor_right) {
        return finish == Finish::conveyor_left ? Finish::conveyor_right : Finish::conveyor_left;
    }
    return finish;
}

struct Surface {
    Collision collision = Collision::none;
    Finish finish = Finish::plain;

    auto operator<=>(const Surface&) const = default;
    constexpr bool is_floor() const { return ghostline::is_floor(collision); }
    constexpr bool is_solid() const { return collision == Collision::solid; }
};

/// Of a record with those two fields. Only a floor has a finish.
constexpr Surface surface_of(const auto& record) {
    return {record.collision, is_floor(record.collision) ? record.finish : Finish::plain};
}

template <class Owner>
constexpr auto finish_field(Finish Owner::*member) {
    return field(member, "finish", "Ice is slippery, a conveyor carries, and crumbling gives way")
        .only_if([](const Owner& owner) { return is_floor(owner.collision); });
}

} // namespace ghostline
