// Draws the devices that come from the built-in sheets.
#pragma once

#include "drawing/own_art.h"
#include "drawing/sprite_painter.h"
#include "view/condition.h"

namespace ghostline {

/// Draws one device in its box.
struct DevicePass {
    DrawList& list;
    const Project& project;
    RectF box;
    EntityCondition condition;
    int tick = 0;
    Color tint = white;

    void draw(const Spring& spring) const;
    void draw(const Refill& refill) const;
    void draw(const Key& key) const;
    void draw(const KeyLock& lock) const;
    void draw(const Wind& wind) const;
    void draw(const Teleporter& teleporter) const;
    void draw(const Lever& lever) const;
    void draw(const Breakable& block) const;
    /// Bars along the box's length, which draw back into its ends.
    void draw_gate() const;
    /// A padlock for a signal, and a skull for a fight.
    void draw_padlock(const Lock& lock) const;
    /// A signal takes the first set away, and brings the second.
    void draw_swap_block(bool is_second) const;

    /// The user's art for the slot, or else the built-in art.
    void centre(const SlotKey& key, Vec2 middle, Color shade) const;

    /// The tint, with what the condition does to it.
    Color faded() const { return tint.faded(opacity_of(condition, tick)); }
    OwnArt own(Color shade) const { return {list, project, tick, shade}; }
};

/// Which way a sprite that points up is turned.
constexpr Flips turned_towards(Direction direction) {
    return std::array<Flips, 4>{
        {{}, {Flip::y}, {Flip::diagonal}, {Flip::diagonal, Flip::x}}}[index_of(direction)];
}

/// For a signal or a pair of teleporters. Names that follow each other get different ones.
Color color_of_name(std::string_view name);

/// How things that wait to be picked up rise and fall.
Vec2 bob_at(int tick);

} // namespace ghostline
