// A kind of entity that a designer defines, or that an import brings along.
#pragma once

#include "image/draw_list.h"
#include "model/device_kinds.h"
#include "model/property.h"
#include "model/tileset.h"

namespace ghostline {

/// How art fills a box of another size.
enum class ArtFit : std::uint8_t {
    stretch,
    /// These keep its proportions: as large as fits, and as small as covers the box.
    inside,
    cover,
    /// These keep its size.
    cropped,
    uncropped,
    repeat,
};

constexpr auto names_of(ArtFit) {
    return names("stretch", "inside", "cover", "cropped", "uncropped", "repeat");
}

/// Tiles that an entity is drawn with, in place of the built-in sprite.
struct EntityArt {
    Ref<Tileset> tileset;
    /// Columns and rows.
    Rect tiles{0, 0, 1, 1};
    Flips flips;
    double opacity = 1;
    ArtFit fit = ArtFit::stretch;
    /// The point of the art that lies on the same point of the box: 0, 0 is the top left.
    Vec2 pivot;
    /// Of art that repeats, the pixels that stay at the box's sides: left and top, right and
    /// bottom.
    Point near_border;
    Point far_border;

    bool operator==(const EntityArt&) const = default;
    static constexpr auto fields() {
        return FieldTable{
            field(&EntityArt::tileset, "tileset").required(),
            field(&EntityArt::tiles, "tiles").range(0, last_sheet_cell + 1).required(),
            field(&EntityArt::flips, "flips"),
            field(&EntityArt::opacity, "opacity").range(0, 1),
            field(&EntityArt::fit, "fit"),
            field(&EntityArt::pivot, "pivot").range(0, 1),
            field(&EntityArt::near_border, "near_border").range(0, 8192),
            field(&EntityArt::far_border, "far_border").range(0, 8192),
        };
    }
};

struct EntityType {
    Id id;
    std::string name;
    Color color = rgb(0x7fb2f0);
    Size size{16, 16};
    std::optional<EntityArt> art;
    /// With the values that its entities have until they are given their own.
    Properties properties;
    Acting acts_as;

    bool operator==(const EntityType&) const = default;
    static constexpr auto fields() {
        return FieldTable{
            field(&EntityType::id, "id").required().uninspected(),
            field(&EntityType::name, "name", "Its name in the palette and in exports").required(),
            field(&EntityType::color, "color", "Its outline in the editor, if it has no art"),
            field(&EntityType::size, "size", "The size of a new one")
                .in(Unit::pixels)
                .range(1, limits::area_pixels),
            field(&EntityType::art, "art").uninspected(),
            properties_field(&EntityType::properties),
            field(&EntityType::acts_as, "acts_as").uninspected(),
        };
    }
};

} // namespace ghostline
