#include "sheets/generate.h"

#include "base/text.h"
#include "image/image.h"
#include "sheets/blob.h"
#include "sheets/colors.h"

#include <fmt/core.h>

#include <bit>

namespace ghostline::sheets {
namespace {

/// Three quarters of an image, all of one size and for the same corner of a cell.
struct MitreParts {
    Rect horizontal_edge;
    Rect vertical_edge;
    Rect fill;
};

/// How deep a rim is: down to the last line that is much unlike the fill. At least one pixel.
int rim_depth(const Image& source, Piece piece, Rect edge, Rect fill) {
    const bool horizontal = piece.shape == Shape::horizontal_edge;
    std::vector<int> unlike(horizontal ? edge.height : edge.width);
    for_each_point(edge, [&](Point pixel) {
        const Point depth = depth_from(piece.corner, edge, pixel);
        const Color plain = source.at(fill.origin() + pixel - edge.origin());
        if (contrast(premultiplied(source.at(pixel)), premultiplied(plain)) > 8) {
            ++unlike[horizontal ? depth.y : depth.x];
        }
    });
    const int length = horizontal ? edge.width : edge.height;
    auto depth = static_cast<int>(unlike.size());
    while (depth > 1 && 2 * unlike[depth - 1] <= length) {
        --depth;
    }
    return depth;
}

Rect part_at(const MitreParts& parts, Point rims, Point depth) {
    if (depth.x >= rims.x) {
        return depth.y >= rims.y ? parts.fill : parts.vertical_edge;
    }
    return depth.y * rims.x >= depth.x * rims.y ? parts.horizontal_edge : parts.vertical_edge;
}

/// Improvises the inner corner that a box or an edge set does not draw. It joins the two rims where
/// they cross, like a picture frame, and is fill beyond them. Each of the two outer sides is the
/// straight edge that it meets on a map.
Image mitre_inner_corner(const Image& source, Corner corner, const MitreParts& parts) {
    const Point rims{
        rim_depth(source, {corner, Shape::vertical_edge}, parts.vertical_edge, parts.fill),
        rim_depth(source, {corner, Shape::horizontal_edge}, parts.horizontal_edge, parts.fill)};
    Image piece(parts.fill.size());
    for_each_point(piece.bounds(), [&](Point pixel) {
        const Rect part = part_at(parts, rims, depth_from(corner, piece.bounds(), pixel));
        piece.at(pixel) = source.at(part.origin() + pixel);
    });
    return piece;
}

/// The tiles that may be copied or cut up.
struct SourceTiles {
    Format format;
    std::vector<AutotileTile> tiles;

    bool is_dual() const { return format.kind == AutotileKind::dual_grid; }
};

/// A tile to make.
struct WantedTile {
    AutotileKind kind;
    int mask = 0;

    bool is_dual() const { return kind == AutotileKind::dual_grid; }
};

/// Zero for the very tile. Between grids it prefers the plainest surroundings: no stray diagonal
/// on a dual grid, and as much terrain as can be on a plain one.
int mask_distance(const SourceTiles& given, const AutotileTile& tile, WantedTile wanted) {
    const auto count = [](int bits) { return std::popcount(static_cast<unsigned>(bits)); };
    if (given.is_dual()) {
        return wanted.is_dual() ? count(tile.mask ^ wanted.mask) : 1 + count(tile.mask);
    }
    const int has = blob_mask_of(given.format.kind, tile.mask);
    if (wanted.is_dual()) {
        return 9 - count(has);
    }
    return blob::distance(has, blob_mask_of(wanted.kind, wanted.mask));
}

std::optional<Point> find_whole_tile(const SourceTiles& given, WantedTile wanted) {
    const auto tile = std::ranges::find_if(given.tiles, [&](const AutotileTile& each) {
        return mask_distance(given, each, wanted) == 0;
    });
    return tile == given.tiles.end() ? std::nullopt : std::optional(tile->tile);
}

Corner quarter_holding(const SourceTiles& given, Piece piece) {
    return given.is_dual() ? opposite(piece.corner) : piece.corner;
}

/// The tile most like the wanted one among those with the piece, so that neighbouring quarters
/// tend to come from one tile and join as they were drawn.
std::optional<Point> find_piece(const SourceTiles& given, Piece piece, WantedTile wanted) {
    std::optional<Point> best;
    int least = std::numeric_limits<int>::max();
    for (const AutotileTile& tile : given.tiles) {
        if (piece_in(given.format.kind, tile.mask, quarter_holding(given, piece)) == piece &&
            mask_distance(given, tile, wanted) < least) {
            least = mask_distance(given, tile, wanted);
            best = tile.tile;
        }
    }
    return best;
}

/// Every layout draws straight edges and fill; only inner corners can be absent.
Point find_plain_piece(const SourceTiles& given, Corner corner, Shape shape) {
    return find_piece(given, {corner, shape}, {AutotileKind::blob, 255}).value_or(Point{});
}

Improvised improvise(const SourceTiles& given, Piece piece) {
    return {piece, find_plain_piece(given, piece.corner, Shape::horizontal_edge),
            find_plain_piece(given, piece.corner, Shape::vertical_edge)};
}

Rect pixels_of(const SourceTiles& given, Point cell, Piece piece) {
    const Geometry& geometry = given.format.geometry;
    return quarter_of(given.format.kind, geometry.tile, quarter_holding(given, piece))
        .moved(geometry.source(cell).origin());
}

/// How many pixels the straight edge of a dual-grid tile reaches past the middle, into the empty
/// cell. Zero if it never ends, as on an opaque background.
int overhang_of(const Image& image, const SourceTiles& given, Piece edge) {
    const Point cell = find_plain_piece(given, edge.corner, edge.shape);
    const Rect tile = given.format.geometry.source(cell);
    const Rect terrain = pixels_of(given, cell, edge);
    const bool horizontal = edge.shape == Shape::horizontal_edge;
    int reach = 0;
    for_each_point(tile, [&](Point pixel) {
        const Point depth = depth_from(edge.corner, terrain, pixel);
        if (image.at(pixel).alpha > 0) {
            reach = std::max(reach, horizontal ? -depth.y : -depth.x);
        }
    });
    return reach < (horizontal ? tile.height : tile.width) / 2 ? reach : 0;
}

/// For each corner, how far to move the cut so that a plain tile keeps the whole outline.
using Overhangs = std::array<Point, 4>;

Overhangs overhangs_of(const Image& image, const SourceTiles& given) {
    Overhangs overhangs;
    for (const Corner corner : values_of<Corner>()) {
        const int x = overhang_of(image, given, {corner, Shape::vertical_edge});
        const int y = overhang_of(image, given, {corner, Shape::horizontal_edge});
        overhangs[static_cast<int>(corner)] = {is_east(corner) ? x : -x, is_south(corner) ? y : -y};
    }
    return overhangs;
}

struct Generation {
    const Image& source;
    SourceTiles given;
    Overhangs overhangs;
    Generated result;
};

Rect cut_for(const Generation& generation, Point cell, Piece piece) {
    const Point overhang = generation.overhangs[static_cast<int>(piece.corner)];
    const bool is_corner = piece.shape == Shape::outer || piece.shape == Shape::inner;
    return pixels_of(generation.given, cell, piece)
        .moved({is_corner || piece.shape == Shape::vertical_edge ? overhang.x : 0,
                is_corner || piece.shape == Shape::horizontal_edge ? overhang.y : 0});
}

void draw_improvised(Generation& generation, const Improvised& recipe, Point origin) {
    const Corner corner = recipe.piece.corner;
    const Point fill = find_plain_piece(generation.given, corner, Shape::fill);
    const Image piece = mitre_inner_corner(
        generation.source, corner,
        {.horizontal_edge =
             cut_for(generation, recipe.horizontal_edge, {corner, Shape::horizontal_edge}),
         .vertical_edge = cut_for(generation, recipe.vertical_edge, {corner, Shape::vertical_edge}),
         .fill = cut_for(generation, fill, {corner, Shape::fill})});
    copy_pixels(piece, piece.bounds(), generation.result.image, origin);
}

/// Dual-grid art that overhangs rounds its inner corners out in the empty cell, which a plain tile
/// cannot show.
bool is_out_of_reach(const Generation& generation, Piece piece) {
    return piece.shape == Shape::inner &&
           generation.overhangs[static_cast<int>(piece.corner)] != Point{};
}

void draw_piece(Generation& generation, Piece piece, WantedTile wanted, Rect target) {
    const std::optional<Point> cell = find_piece(generation.given, piece, wanted);
    if (cell && !is_out_of_reach(generation, piece)) {
        copy_pixels(generation.source, cut_for(generation, *cell, piece), generation.result.image,
                    target.origin());
        return;
    }
    const Improvised recipe = improvise(generation.given, piece);
    draw_improvised(generation, recipe, target.origin());
    if (std::ranges::count(generation.result.improvised, recipe) == 0) {
        generation.result.improvised.push_back(recipe);
    }
}

void draw_tile(Generation& generation, WantedTile wanted, Point origin) {
    const Geometry& geometry = generation.given.format.geometry;
    if (const std::optional<Point> cell = find_whole_tile(generation.given, wanted)) {
        copy_pixels(generation.source, geometry.source(*cell), generation.result.image, origin);
        return;
    }
    for (const Corner quarter : values_of<Corner>()) {
        const std::optional<Piece> piece = piece_in(wanted.kind, wanted.mask, quarter);
        const Rect target = quarter_of(wanted.kind, geometry.tile, quarter).moved(origin);
        if (piece && !target.empty()) {
            draw_piece(generation, *piece, wanted, target);
        }
    }
}

} // namespace

std::string describe(const Improvised& improvised) {
    return fmt::format("the {} {} corner, mitred from the edges of tiles ({}, {}) and ({}, {})",
                       replaced(name_of(improvised.piece.corner), '_', ' '),
                       name_of(improvised.piece.shape), improvised.horizontal_edge.x,
                       improvised.horizontal_edge.y, improvised.vertical_edge.x,
                       improvised.vertical_edge.y);
}

Generated generate(const Image& source, const Format& from, const Layout& to, bool dual_grid) {
    check_holds(source, from);
    const Format format{&to, dual_grid ? kinds_of(to).back() : to.kind, {from.geometry.tile}};
    Generation generation{
        source, {from, tiles_of(*from.layout)}, {}, {Image(format.sheet_size()), format}};
    if (generation.given.is_dual()) {
        generation.overhangs = overhangs_of(source, generation.given);
    }
    for_each_point(rect_at({}, to.cells), [&](Point cell) {
        if (const int mask = to.mask_at(cell); mask != unused_cell) {
            draw_tile(generation, {format.kind, mask}, format.geometry.source(cell).origin());
        }
    });
    std::ranges::sort(generation.result.improvised, {}, &Improvised::piece);
    return std::move(generation.result);
}

} // namespace ghostline::sheets
