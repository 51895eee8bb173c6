#include "tiling/skin.h"

#include "sheets/blob.h"
#include "sheets/layouts.h"

namespace ghostline {
namespace {

/// A tile must have quarters, and 47 of it must fit in an image.
constexpr int smallest_generated = 2;
constexpr int largest_generated = 512;

Skin generated_skin(const Sheet& drawn, const Tileset& tileset, const Autotile& autotile) {
    Skin skin;
    for (const ImageFrame& frame : drawn.frames) {
        const std::optional<LaidOut> source = cut_out_source(*frame.picture, tileset, autotile);
        if (!source) {
            return {};
        }
        sheets::Generated generated =
            sheets::generate(source->image, source->format, sheets::full_layout());
        skin.sheet.frames.push_back(
            {std::make_shared<const Image>(std::move(generated.image)), frame.ticks});
        skin.sheet.geometry = generated.format.geometry;
        skin.improvised = std::move(generated.improvised);
        skin.tiles = sheets::tiles_of(sheets::full_layout());
    }
    return skin;
}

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

Skin skin_of(const Project& project, const Tileset& tileset, const Autotile& autotile) {
    Skin skin{sheet_of(project, tileset), autotile.kind, autotile.tiles};
    if (autotile.source) {
        skin = generated_skin(skin.sheet, tileset, autotile);
    }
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

std::optional<LaidOut> cut_out_source(const Image& image, const Tileset& tileset,
                                      const Autotile& autotile) {
    const sheets::Layout& layout = sheets::layout_named(autotile.source->layout);
    const Rect pixels = tileset.span_of(sheets::cells_of(*autotile.source));
    const auto [shorter, longer] = std::minmax(tileset.tile_size.width, tileset.tile_size.height);
    if (pixels.clipped(image.bounds()) != pixels || shorter < smallest_generated ||
        longer > largest_generated) {
        return std::nullopt;
    }
    const bool is_dual =
        autotile.kind == AutotileKind::dual_grid && layout.kind == AutotileKind::corner;
    LaidOut source{
        Image(pixels.size()),
        {&layout, is_dual ? autotile.kind : layout.kind, {tileset.tile_size, 0, tileset.spacing}}};
    sheets::copy_pixels(image, pixels, source.image, {});
    return source;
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
