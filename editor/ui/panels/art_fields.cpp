#include "panels/art_fields.h"

#include "panels/terrain_palette.h"
#include "widgets/inspect.h"

namespace ghostline {
namespace {

/// With three tiles or more along a side, the outer ones are taken for its ends.
void wear_tiles(EntityArt& art, const Tileset& tileset, Rect tiles) {
    const Point tile = tileset.span_of({0, 0, 1, 1}).extent();
    art.tiles = tiles;
    art.near_border = {tiles.width >= 3 ? tile.x : 0, tiles.height >= 3 ? tile.y : 0};
    art.far_border = art.near_border;
}

bool edit_art_fit(const Project& project, EntityArt& art) {
    const auto show = [&](const char* label, std::string_view help, auto& value) {
        return inspect_value({project,
                              label,
                              {.help = help, .unit = Unit::pixels, .min = 0, .max = 8192},
                              property(label)},
                             value);
    };
    bool changed = show("Fit", "How the art fills a box of another size", art.fit);
    if (art.fit == ArtFit::repeat) {
        changed |= show("Left and top", "The borders that do not repeat", art.near_border);
        changed |= show("Right and bottom", "The borders that do not repeat", art.far_border);
    }
    return changed;
}

} // namespace

bool edit_art(const Project& project, std::optional<EntityArt>& art, bool is_resizable) {
    EntityArt edited =
        art.value_or(EntityArt{.fit = is_resizable ? ArtFit::repeat : ArtFit::stretch});
    bool changed = inspect_value(
        {project,
         "Art",
         {.help = "A tileset to take its picture from. The Sprites page changes all of a kind"},
         property("Art")},
        edited.tileset);
    if (const Tileset* tileset = find_record(project.tilesets, edited.tileset.id)) {
        const TileMark mark{edited.tiles, theme::accent};
        if (const std::optional<Rect> tiles = pick_tiles(project, *tileset, {&mark, 1});
            tiles && *tiles != edited.tiles) {
            wear_tiles(edited, *tileset, *tiles);
            changed = true;
        }
        changed |= is_resizable && edit_art_fit(project, edited);
    }
    art = !changed ? art : edited.tileset.id ? std::optional(edited) : std::nullopt;
    return changed;
}

} // namespace ghostline
