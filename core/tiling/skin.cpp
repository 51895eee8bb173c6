#include "tiling/skin.h"

#include "sheets/blob.h"
#include "sheets/layouts.h"
#include "tiling/generated_skin.h"

namespace ghostline {
namespace {

const sheets::Layout& complete_layout(AutotileKind kind) {
    if (kind == AutotileKind::blob) {
        return sheets::full_layout();
    }
    return sheets::layout_named(goes_by_sides(kind) ? "edge16_4x4" : "corner16_4x4");
}

} // namespace

const Picture& Sheet::picture_at(int tick) const {
    int cycle = 0;
    for (const ImageFrame& frame : frames) {
        cycle += frame.ticks;
    }
    auto frame = frames.begin();
    for (tick %= cycle; tick >= frame->ticks; ++frame) {
        tick -= frame->ticks;
    }
    return frame->picture;
}

Rect Sheet::source_at(Point tile, int tick) const {
    const auto animation = std::ranges::find(animations, tile, &TileAnimation::tile);
    return geometry.source(
        animation == animations.end()
            ? tile
            : animation->shown_at(tick / animation->frame_ticks % animation->turns()));
}

Sheet sheet_of(const Project& project, const Tileset& tileset) {
    const auto image = project.images->find(tileset.image);
    return {image != project.images->end() ? image->second->frames : std::vector<ImageFrame>{},
            sheets::geometry_of(tileset), tileset.animations, tileset.offset};
}

Skin drawn_skin_of(const Project& project, const Tileset& tileset, const Autotile& autotile) {
    Skin skin{sheet_of(project, tileset), autotile.kind, autotile.tiles};
    for (AutotileTile& tile : skin.tiles) {
        tile.mask = sheets::mask_for(skin.kind, tile.mask);
    }
    std::erase_if(skin.tiles, [&](const AutotileTile& tile) {
        return std::ranges::all_of(skin.sheet.frames, [&](const ImageFrame& frame) {
            return sheets::is_blank(*frame.picture, skin.sheet.geometry, tile.tile);
        });
    });
    return skin;
}

Skin skin_of(const Project& project, const Tileset& tileset, const Autotile& autotile) {
    Skin drawn = drawn_skin_of(project, tileset, autotile);
    return autotile.is_generated ? generated_skin(drawn, autotile.cut, autotile.overhang) : drawn;
}

const Autotile* find_autotile(const Tileset& tileset, std::string_view name) {
    const auto found = std::ranges::find(tileset.autotiles, name, &Autotile::name);
    return found != tileset.autotiles.end() ? &*found : nullptr;
}

const Shared<Tileset>* tileset_for(const Project& project, const Area& area,
                                   const CellsLayer& layer, const Terrain& terrain) {
    return tileset_for(project, area, terrain.tileset.id ? terrain.tileset : layer.tileset);
}

int nearest_mask(std::span<const AutotileTile> tiles, int mask) {
    const auto distance = [mask](const AutotileTile& tile) {
        return blob::distance(tile.mask, mask);
    };
    return std::ranges::min_element(tiles, {}, distance)->mask;
}

LaidOut lay_out(const Skin& skin) {
    const AutotileKind kind = goes_by_sides(skin.kind) ? AutotileKind::edge : skin.kind;
    const sheets::Format format{&complete_layout(kind), kind, {skin.sheet.geometry.tile}};
    LaidOut result{Image(format.sheet_size()), format};
    for (const AutotileTile& slot : sheets::tiles_of(*format.layout)) {
        const auto found =
            std::ranges::find(skin.tiles, nearest_mask(skin.tiles, slot.mask), &AutotileTile::mask);
        const bool is_open_ground =
            skin.kind == AutotileKind::dual_grid && slot.mask == 0 && found->mask != 0;
        if (!is_open_ground) {
            sheets::copy_pixels(*skin.sheet.picture_at(0), skin.sheet.geometry.source(found->tile),
                                result.image, format.geometry.source(slot.tile).origin());
        }
    }
    return result;
}

} // namespace ghostline
