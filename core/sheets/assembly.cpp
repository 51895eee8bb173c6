#include "sheets/assembly.h"

#include "sheets/blob.h"
#include "sheets/colors.h"
#include "sheets/layouts.h"

#include <bit>
#include <limits>

namespace ghostline::sheets {
namespace {

int count_bits(int bits) {
    return std::popcount(static_cast<unsigned>(bits));
}

Image cut_out(const Image& image, const Geometry& geometry, const TilePart& cutting) {
    Image piece(cutting.part.size());
    for_each_point(piece.bounds(), [&](Point pixel) {
        piece.at(pixel) = pixel_of(image, geometry, cutting, cutting.part.origin() + pixel);
    });
    return piece;
}

/// Down to the last line of `edge` that is much unlike `fill`. At least one pixel.
int depth_of_rim(Piece piece, const Image& edge, const Image& fill) {
    const bool horizontal = piece.shape == Shape::horizontal_edge;
    std::vector<int> unlike(horizontal ? edge.size().height : edge.size().width);
    for_each_point(edge.bounds(), [&](Point pixel) {
        const Point depth = depth_from(piece.corner, edge.bounds(), pixel);
        if (contrast(premultiplied(edge.at(pixel)), premultiplied(fill.at(pixel))) > 8) {
            ++unlike[horizontal ? depth.y : depth.x];
        }
    });
    const int length = horizontal ? edge.size().width : edge.size().height;
    auto depth = static_cast<int>(unlike.size());
    while (depth > 1 && 2 * unlike[depth - 1] <= length) {
        --depth;
    }
    return depth;
}

/// Improvises the inner corner that a box or an edge set does not draw. It joins the two rims where
/// they cross, like a picture frame, and is fill beyond them. Each of the two outer sides is the
/// straight edge that it meets on a map.
Image mitred(Corner corner, const Image& horizontal, const Image& vertical, Image fill) {
    const Point rims{depth_of_rim({corner, Shape::vertical_edge}, vertical, fill),
                     depth_of_rim({corner, Shape::horizontal_edge}, horizontal, fill)};
    for_each_point(fill.bounds(), [&](Point pixel) {
        const Point depth = depth_from(corner, fill.bounds(), pixel);
        if (depth.x < rims.x && depth.y * rims.x >= depth.x * rims.y) {
            fill.at(pixel) = horizontal.at(pixel);
        } else if (depth.y < rims.y) {
            fill.at(pixel) = vertical.at(pixel);
        }
    });
    return fill;
}

/// What to show for a shape that the set lacks, best first.
std::vector<Shape> plainer_than(Shape shape) {
    if (shape == Shape::outer) {
        return {Shape::horizontal_edge, Shape::vertical_edge, Shape::fill};
    }
    return {Shape::fill, Shape::inner};
}

} // namespace

Assembly::Assembly(const Image& image, const Geometry& geometry, AutotileKind kind,
                   std::vector<AutotileTile> tiles, std::optional<Point> cut)
    : image_(&image), geometry_(geometry), kind_(kind), tiles_(std::move(tiles)) {
    if (is_dual()) {
        std::array<Point, 4> shifts;
        for (const Corner corner : values_of<Corner>()) {
            const int x = overhang_of({corner, Shape::vertical_edge});
            const int y = overhang_of({corner, Shape::horizontal_edge});
            shifts[index_of(corner)] = {is_east(corner) ? x : -x, is_south(corner) ? y : -y};
        }
        shifts_ = shifts;
    } else if (cut) {
        cut_ = Point{std::clamp(cut->x, 0, geometry.tile.width),
                     std::clamp(cut->y, 0, geometry.tile.height)};
    }
}

Recipe Assembly::recipe_for(AutotileKind kind, int mask) const {
    const Rect whole = rect_at({}, geometry_.tile);
    for (const AutotileTile& tile : tiles_) {
        if (distance(tile, kind, mask) == 0) {
            return {{.target = whole, .cuttings = {{tile, whole}}}};
        }
    }
    Recipe recipe;
    for (const Corner quarter : values_of<Corner>()) {
        const std::optional<Piece> piece = piece_in(kind, mask, quarter);
        if (const Rect target = quarter_in(kind, quarter); piece && !target.empty()) {
            recipe.push_back(patch_for(*piece, kind, mask));
            recipe.back().target = target;
        }
    }
    return recipe;
}

/// A rim goes on for as long as its lines are mostly of colours that the fill does not have.
int Assembly::rim_depth(Piece edge) const {
    constexpr int visible = 24;
    std::optional<TilePart> rim = find_plain(edge.corner, edge.shape);
    std::optional<TilePart> fill = find_plain(edge.corner, Shape::fill);
    if (!rim || !fill || is_dual() || fill->from.mask != mask_for(kind_, 255)) {
        return 0;
    }
    const Rect whole = rim->part = fill->part = rect_at({}, geometry_.tile);
    const Image plain = cut_out(*image_, geometry_, *fill);
    const std::vector<Color> colors = colors_in(plain, whole);
    const bool horizontal = edge.shape == Shape::horizontal_edge;
    std::vector<int> unlike(horizontal ? whole.height : whole.width);
    for_each_point(whole, [&](Point pixel) {
        const Point depth = depth_from(edge.corner, whole, pixel);
        const Color color = premultiplied(pixel_of(*image_, geometry_, *rim, pixel));
        unlike[horizontal ? depth.y : depth.x] += is_among(color, colors, visible) ? 0 : 1;
    });
    const int length = horizontal ? whole.width : whole.height;
    const auto is_plain = [&](int count) { return 4 * count < length; };
    return static_cast<int>(std::ranges::find_if(unlike, is_plain) - unlike.begin());
}

/// Zero for the very tile. Between grids it prefers the plainest surroundings: no stray diagonal
/// on a dual grid, and as much terrain as can be on a plain one.
int Assembly::distance(const AutotileTile& tile, AutotileKind kind, int mask) const {
    const bool wants_dual = kind == AutotileKind::dual_grid;
    if (is_dual()) {
        return wants_dual ? count_bits(tile.mask ^ mask) : 1 + count_bits(tile.mask);
    }
    const int has = blob_mask_of(kind_, tile.mask);
    return wants_dual ? 9 - count_bits(has) : blob::distance(has, blob_mask_of(kind, mask));
}

Rect Assembly::quarter_in(AutotileKind kind, Corner quarter) const {
    const Size tile = geometry_.tile;
    return cut_ ? Rect::between(*cut_, {is_east(quarter) ? tile.width : 0,
                                        is_south(quarter) ? tile.height : 0})
                : quarter_of(kind, tile, quarter);
}

/// From the tile most like the wanted one among those with the piece, so that neighbouring quarters
/// tend to come from one tile and join as they were drawn. Failing that, from its mirror image.
std::optional<TilePart> Assembly::find(Piece piece, AutotileKind kind, int mask) const {
    const Point shift = shifts_[index_of(piece.corner)];
    const bool is_corner = piece.shape == Shape::outer || piece.shape == Shape::inner;
    const Rect part =
        quarter_in(kind_, is_dual() ? opposite(piece.corner) : piece.corner)
            .moved({is_corner || piece.shape == Shape::vertical_edge ? shift.x : 0,
                    is_corner || piece.shape == Shape::horizontal_edge ? shift.y : 0});
    for (const bool is_mirrored : {false, true}) {
        const Corner drawn =
            corner_at(is_east(piece.corner) != is_mirrored, is_south(piece.corner));
        std::optional<TilePart> best;
        int least = std::numeric_limits<int>::max();
        for (const AutotileTile& tile : tiles_) {
            if (piece_in(kind_, tile.mask, is_dual() ? opposite(drawn) : drawn) ==
                    Piece{drawn, piece.shape} &&
                distance(tile, kind, mask) < least) {
                least = distance(tile, kind, mask);
                best = {tile, part, is_mirrored};
            }
        }
        if (best) {
            return best;
        }
    }
    return std::nullopt;
}

std::optional<TilePart> Assembly::find_plain(Corner corner, Shape shape) const {
    return find({corner, shape}, AutotileKind::blob, 255);
}

/// How many pixels the straight edge of a dual-grid tile reaches past the middle, into the empty
/// cell. Zero if it never ends, as on an opaque background.
int Assembly::overhang_of(Piece edge) const {
    const std::optional<TilePart> terrain = find_plain(edge.corner, edge.shape);
    const Size tile = geometry_.tile;
    const bool horizontal = edge.shape == Shape::horizontal_edge;
    int reach = 0;
    for_each_point(terrain ? rect_at({}, tile) : Rect{}, [&](Point pixel) {
        const Point depth = depth_from(edge.corner, terrain->part, pixel);
        if (pixel_of(*image_, geometry_, *terrain, pixel).alpha > 0) {
            reach = std::max(reach, horizontal ? -depth.y : -depth.x);
        }
    });
    return reach < (horizontal ? tile.height : tile.width) / 2 ? reach : 0;
}

Patch Assembly::patch_for(Piece piece, AutotileKind kind, int mask) const {
    const Corner corner = piece.corner;
    // Dual-grid art that overhangs rounds its inner corners out in the empty cell, which a plain
    // tile cannot show.
    const bool is_out_of_reach =
        piece.shape == Shape::inner && shifts_[index_of(corner)] != Point{};
    if (const std::optional<TilePart> own = find(piece, kind, mask); own && !is_out_of_reach) {
        return {.piece = piece, .cuttings = {*own}};
    }
    const std::optional<TilePart> horizontal = find_plain(corner, Shape::horizontal_edge);
    const std::optional<TilePart> vertical = find_plain(corner, Shape::vertical_edge);
    const std::optional<TilePart> fill = find_plain(corner, Shape::fill);
    if (piece.shape == Shape::inner && horizontal && vertical && fill) {
        return {.piece = piece, .cuttings = {*horizontal, *vertical, *fill}};
    }
    for (const Shape shape : plainer_than(piece.shape)) {
        if (const std::optional<TilePart> plainer = find({corner, shape}, kind, mask)) {
            return {.piece = piece, .cuttings = {*plainer}, .is_stand_in = true};
        }
    }
    const AutotileTile nearest = std::ranges::min(
        tiles_, {}, [&](const AutotileTile& tile) { return distance(tile, kind, mask); });
    const Rect part = quarter_in(kind_, is_dual() ? opposite(corner) : corner);
    return {.piece = piece, .cuttings = {{nearest, part}}, .is_stand_in = true};
}

void draw_recipe(const Image& image, const Geometry& geometry, const Recipe& recipe, Image& to,
                 Point origin) {
    for (const Patch& patch : recipe) {
        const auto cutting = [&](std::size_t index) {
            return cut_out(image, geometry, patch.cuttings[index]);
        };
        const Image piece = patch.cuttings.size() == 1
                                ? cutting(0)
                                : mitred(patch.piece->corner, cutting(0), cutting(1), cutting(2));
        copy_pixels(piece, piece.bounds(), to, origin + patch.target.origin());
    }
}

Color pixel_of(const Image& image, const Geometry& geometry, const TilePart& cutting, Point pixel) {
    const Size tile = geometry.tile;
    pixel.x = cutting.is_mirrored ? tile.width - 1 - pixel.x : pixel.x;
    const Point way{floor_div(pixel.x, tile.width), floor_div(pixel.y, tile.height)};
    const Point at = geometry.source(cutting.from.tile).origin() + pixel + way * geometry.spacing;
    return image.bounds().contains(at) ? image.at(at) : Color{};
}

} // namespace ghostline::sheets
