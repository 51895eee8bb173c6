// A kind of entity that a designer defines, or that an import brings along.
#pragma once

#include "image/draw_list.h"
#include "model/device_kinds.h"
#include "model/property.h"
#include "model/tileset.h"

namespace ghostline {

/// Tiles that an entity is drawn with, in place of the built-in sprite.
struct EntityArt {
    Ref<Tileset> tileset;
    /// Columns and rows.
    Rect tiles{0, 0, 1, 1};
    Flips flips;
    double opacity = 1;

    bool operator==(const EntityArt&) const = default;
    static constexpr auto fields() {
        return FieldTable{
            field(&EntityArt::tileset, "tileset").required(),
            field(&EntityArt::tiles, "tiles").range(0, last_sheet_cell + 1).required(),
            field(&EntityArt::flips, "flips"),
            field(&EntityArt::opacity, "opacity").range(0, 1),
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
