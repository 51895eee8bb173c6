#include "tiling/slope_art.h"

#include "model/terrain_pieces.h"
#include "sheets/blob.h"
#include "sheets/layouts.h"

namespace ghostline {
namespace {

constexpr std::size_t most_slope_pictures = 2048;
constexpr int largest_slope_tile = 512;

/// The tiles of a dual grid show parts of four cells, and are put together as whole ones.
Skin cell_by_cell(const Skin& skin) {
    if (skin.kind != AutotileKind::dual_grid) {
        return skin;
    }
    const LaidOut source = lay_out(skin);
    sheets::Generated whole = sheets::generate(source.image, source.format, sheets::full_layout());
    return {
        .sheet = {{{std::make_shared<const Image>(std::move(whole.image))}}, whole.format.geometry},
        .tiles = sheets::tiles_of(sheets::full_layout())};
}

/// Clear where an animation names a frame that is not on the sheet.
Color pixel_of_tile(const Sheet& sheet, Point tile, Point at, int tick) {
    const Image& image = *sheet.picture_at(tick);
    const Point pixel = sheet.source_at(tile, tick).origin() + at;
    return image.bounds().contains(pixel) ? image.at(pixel) : Color{};
}

/// The image's height if the column is clear.
int top_of_column(const Image& image, int x) {
    int top = 0;
    while (top < image.size().height && image.at({x, top}).alpha == 0) {
        ++top;
    }
    return top;
}

bool can_be_traced(Size tile) {
    return std::min(tile.width, tile.height) >= 2 &&
           std::max(tile.width, tile.height) <= largest_slope_tile;
}

} // namespace

SlopeArt::SlopeArt(int grid) {
    const int side = std::min(grid, largest_slope_tile);
    skin_.sheet.geometry.tile = {side, side};
}

SlopeArt::SlopeArt(const Skin& skin, Sheet sheet, std::vector<SlopeTile> drawn, bool is_thin)
    : SlopeArt(largest_slope_tile) {
    if (!can_be_traced(skin.sheet.geometry.tile)) {
        return;
    }
    skin_ = cell_by_cell(skin);
    sheet_ = std::move(sheet);
    drawn_ = std::move(drawn);
    is_thin_ = is_thin;
    for (const int mask : sheets::masks_of(AutotileKind::blob)) {
        const int nearest = nearest_mask(skin_.tiles, sheets::mask_for(skin_.kind, mask));
        tiles_[mask] = std::ranges::max(skin_.tiles, {}, [&](const AutotileTile& each) {
                           return each.mask == nearest ? each.weight : 0;
                       }).tile;
    }
    if (skin.kind == AutotileKind::dual_grid) {
        // None of them is what a cell would have had, so there are no variants to keep.
        std::ranges::for_each(skin_.tiles, [](AutotileTile& each) { each.mask = -1; });
        is_thin_ = false;
    }
}

const Picture& SlopeArt::picture(const CellOutline& outline, Point square, int tick) {
    if (pictures_.size() > most_slope_pictures) {
        pictures_.clear();
    }
    Picture& picture = pictures_[{outline, frame_key(outline, square, tick)}];
    if (!picture) {
        picture = std::make_shared<const Image>(make(outline, square, tick));
    }
    return picture;
}

bool SlopeArt::carries_fringe(CellShape shape) const {
    const Image inside = silhouette_of(shape, {4, 4});
    const bool is_floor = std::all_of(inside.row(3) + 1, inside.row(3) + 3,
                                      [](Color color) { return color.alpha != 0; });
    return is_floor && skin_.overhang.y > 0 && drawn_for(shape) == nullptr;
}

const Picture& SlopeArt::fringe(CellShape shape, int tick) {
    const Point top = tiles_[blob::reduce(255 - blob::north)];
    const TilePicture level = skin_.fringe.art_at(top, tick);
    Picture& picture =
        fringes_[hash_of(index_of(shape.form), shape.flips.bits, level.source.x, level.source.y,
                         reinterpret_cast<std::uintptr_t>(level.picture.get()))];
    if (picture) {
        return picture;
    }
    const Image inside = silhouette_of(shape, skin_.sheet.geometry.tile);
    Image image(level.source.size());
    for_each_point(Rect{0, 0, inside.size().width, skin_.overhang.y}, [&](Point at) {
        const Point pixel{at.x + skin_.overhang.x, at.y};
        if (const int drop = top_of_column(inside, at.x); drop < inside.size().height) {
            image.at(pixel + Point{0, drop}) = pixel_of_tile(skin_.fringe, top, pixel, tick);
        }
    });
    return picture = std::make_shared<const Image>(std::move(image));
}

const SlopeTile* SlopeArt::drawn_for(CellShape shape) const {
    for (const CellShape wanted : {simplest(shape), mirrored(shape, Flip::x)}) {
        const auto found = std::ranges::find(
            drawn_, wanted, [](const SlopeTile& each) { return simplest(each.shape()); });
        if (found != drawn_.end()) {
            return &*found;
        }
    }
    return nullptr;
}

std::uint64_t SlopeArt::frame_key(const CellOutline& outline, Point square, int tick) const {
    std::uint64_t key = 0;
    const auto note = [&](const Sheet& sheet, Point tile) {
        const Rect source = sheet.source_at(tile, tick);
        key = hash_of(key, reinterpret_cast<std::uintptr_t>(sheet.picture_at(tick).get()), source.x,
                      source.y);
    };
    if (!skin_.tiles.empty()) {
        note(skin_.sheet, square);
        note(skin_.sheet, tiles_[blob::reduce(255 - blob::north)]);
    }
    if (const SlopeTile* drawn = drawn_.empty() ? nullptr : drawn_for(*outline.at({}))) {
        note(sheet_, drawn->tile);
    }
    return key;
}

Image SlopeArt::make(const CellOutline& outline, Point square, int tick) const {
    const CellShape shape = *outline.at({});
    if (skin_.tiles.empty()) {
        return silhouette_of(shape, skin_.sheet.geometry.tile);
    }
    if (const SlopeTile* drawn = drawn_for(shape)) {
        return copied(*drawn, shape, tick);
    }
    return is_thin_ ? bent(shape, square, tick) : from_edges(outline, square, tick);
}

Image SlopeArt::from_edges(const CellOutline& outline, Point square, int tick) const {
    // The cell keeps its variant wherever that has the edge that is wanted.
    std::array<Point, 256> tiles = tiles_;
    for (const AutotileTile& variant : skin_.tiles) {
        if (variant.tile == square && variant.mask >= 0 && skin_.kind == AutotileKind::blob) {
            tiles[variant.mask] = square;
        }
    }
    Image image(skin_.sheet.geometry.tile);
    std::ranges::transform(
        trace_edges(outline, image.size()), image.row(0),
        [&](const std::optional<TilePixel>& from) {
            return from ? pixel_of_tile(skin_.sheet, tiles[from->mask], from->at, tick) : Color{};
        });
    return image;
}

Image SlopeArt::bent(CellShape shape, Point square, int tick) const {
    const Size tile = skin_.sheet.geometry.tile;
    const Image inside = silhouette_of(shape, tile);
    Image image({tile.width, 2 * tile.height});
    for (int x = 0; x < tile.width; ++x) {
        const int top = top_of_column(inside, x);
        const bool is_covered = top < tile.height || !shape.flips.has(Flip::diagonal);
        for (int y = 0; y < tile.height && is_covered; ++y) {
            image.at({x, top + y}) = pixel_of_tile(skin_.sheet, square, {x, y}, tick);
        }
    }
    return image;
}

Image SlopeArt::copied(const SlopeTile& drawn, CellShape shape, int tick) const {
    const Size tile = sheet_.geometry.tile;
    const bool is_mirrored = simplest(drawn.shape()) != simplest(shape);
    Image image({tile.width, (is_thin_ ? 2 : 1) * tile.height});
    for_each_point(rect_at({}, tile), [&](Point at) {
        image.at(at) = pixel_of_tile(sheet_, drawn.tile,
                                     {is_mirrored ? tile.width - 1 - at.x : at.x, at.y}, tick);
    });
    return image;
}

} // namespace ghostline
