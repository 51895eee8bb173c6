#include "sheets/generate.h"

#include "sheets/mitre.h"
#include "tiling/blob.h"

#include <fmt/core.h>

#include <bit>

namespace ghostline::sheets {
namespace {

/// The tiles that may be copied or cut up.
struct Stock {
    Format format;
    std::vector<AutotileTile> tiles;

    bool is_dual() const { return format.kind == AutotileKind::dual_grid; }
};

/// A tile to make.
struct Wanted {
    AutotileKind kind;
    int mask = 0;

    bool is_dual() const { return kind == AutotileKind::dual_grid; }
};

/// Zero for the very tile. Between grids it prefers the plainest surroundings: no stray diagonal
/// on a dual grid, and as much terrain as can be on a plain one.
int unlikeness(const Stock& stock, const AutotileTile& tile, Wanted wanted) {
    const auto count = [](int bits) { return std::popcount(static_cast<unsigned>(bits)); };
    if (stock.is_dual()) {
        return wanted.is_dual() ? count(tile.mask ^ wanted.mask) : 1 + count(tile.mask);
    }
    const int has = blob_mask_of(stock.format.kind, tile.mask);
    if (wanted.is_dual()) {
        return 9 - count(has);
    }
    return blob::distance(has, blob_mask_of(wanted.kind, wanted.mask));
}

std::optional<Point> find_whole_tile(const Stock& stock, Wanted wanted) {
    const auto tile = std::ranges::find_if(stock.tiles, [&](const AutotileTile& each) {
        return unlikeness(stock, each, wanted) == 0;
    });
    return tile == stock.tiles.end() ? std::nullopt : std::optional(tile->tile);
}

Corner quarter_holding(const Stock& stock, Piece piece) {
    return stock.is_dual() ? opposite(piece.corner) : piece.corner;
}

/// The tile most like the wanted one among those with the piece, so that neighbouring quarters
/// tend to come from one tile and join as they were drawn.
std::optional<Point> find_piece(const Stock& stock, Piece piece, Wanted wanted) {
    std::optional<Point> best;
    int least = std::numeric_limits<int>::max();
    for (const AutotileTile& tile : stock.tiles) {
        if (piece_in(stock.format.kind, tile.mask, quarter_holding(stock, piece)) == piece &&
            unlikeness(stock, tile, wanted) < least) {
            least = unlikeness(stock, tile, wanted);
            best = tile.tile;
        }
    }
    return best;
}

/// Every layout draws straight edges and fill; only inner corners can be absent.
Point find_plain_piece(const Stock& stock, Corner corner, Shape shape) {
    return find_piece(stock, {corner, shape}, {AutotileKind::blob, 255}).value_or(Point{});
}

Improvised improvise(const Stock& stock, Piece piece) {
    return {piece, find_plain_piece(stock, piece.corner, Shape::horizontal_edge),
            find_plain_piece(stock, piece.corner, Shape::vertical_edge)};
}

Rect pixels_of(const Stock& stock, Point cell, Piece piece) {
    const Geometry& geometry = stock.format.geometry;
    return quarter_of(stock.format.kind, geometry.tile, quarter_holding(stock, piece))
        .moved(geometry.source(cell).origin());
}

/// How many pixels the straight edge of a dual-grid tile reaches past the middle, into the empty
/// cell. Zero if it never ends, as on an opaque background.
int overhang_of(const Image& image, const Stock& stock, Piece edge) {
    const Point cell = find_plain_piece(stock, edge.corner, edge.shape);
    const Rect tile = stock.format.geometry.source(cell);
    const Rect terrain = pixels_of(stock, cell, edge);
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

Overhangs overhangs_of(const Image& image, const Stock& stock) {
    Overhangs overhangs;
    for (const Corner corner : values_of<Corner>()) {
        const int x = overhang_of(image, stock, {corner, Shape::vertical_edge});
        const int y = overhang_of(image, stock, {corner, Shape::horizontal_edge});
        overhangs[static_cast<int>(corner)] = {is_east(corner) ? x : -x, is_south(corner) ? y : -y};
    }
    return overhangs;
}

struct Workshop {
    const Image& source;
    Stock stock;
    Overhangs overhangs;
    Generated result;
};

Rect cut_for(const Workshop& workshop, Point cell, Piece piece) {
    const Point overhang = workshop.overhangs[static_cast<int>(piece.corner)];
    const bool is_corner = piece.shape == Shape::outer || piece.shape == Shape::inner;
    return pixels_of(workshop.stock, cell, piece)
        .moved({is_corner || piece.shape == Shape::vertical_edge ? overhang.x : 0,
                is_corner || piece.shape == Shape::horizontal_edge ? overhang.y : 0});
}

void draw_improvised(Workshop& workshop, const Improvised& recipe, Point origin) {
    const Corner corner = recipe.piece.corner;
    const Point fill = find_plain_piece(workshop.stock, corner, Shape::fill);
    const Image piece = mitre_inner_corner(
        workshop.source, corner,
        {.horizontal_edge =
             cut_for(workshop, recipe.horizontal_edge, {corner, Shape::horizontal_edge}),
         .vertical_edge = cut_for(workshop, recipe.vertical_edge, {corner, Shape::vertical_edge}),
         .fill = cut_for(workshop, fill, {corner, Shape::fill})});
    copy_pixels(piece, piece.bounds(), workshop.result.image, origin);
}

/// Dual-grid art that overhangs rounds its inner corners out in the empty cell, which a plain tile
/// cannot show.
bool is_out_of_reach(const Workshop& workshop, Piece piece) {
    return piece.shape == Shape::inner &&
           workshop.overhangs[static_cast<int>(piece.corner)] != Point{};
}

void draw_piece(Workshop& workshop, Piece piece, Wanted wanted, Rect target) {
    const std::optional<Point> cell = find_piece(workshop.stock, piece, wanted);
    if (cell && !is_out_of_reach(workshop, piece)) {
        copy_pixels(workshop.source, cut_for(workshop, *cell, piece), workshop.result.image,
                    target.origin());
        return;
    }
    const Improvised recipe = improvise(workshop.stock, piece);
    draw_improvised(workshop, recipe, target.origin());
    if (std::ranges::count(workshop.result.improvised, recipe) == 0) {
        workshop.result.improvised.push_back(recipe);
    }
}

void draw_tile(Workshop& workshop, Wanted wanted, Point origin) {
    const Geometry& geometry = workshop.stock.format.geometry;
    if (const std::optional<Point> cell = find_whole_tile(workshop.stock, wanted)) {
        copy_pixels(workshop.source, geometry.source(*cell), workshop.result.image, origin);
        return;
    }
    for (const Corner quarter : values_of<Corner>()) {
        const std::optional<Piece> piece = piece_in(wanted.kind, wanted.mask, quarter);
        const Rect target = quarter_of(wanted.kind, geometry.tile, quarter).moved(origin);
        if (piece && !target.empty()) {
            draw_piece(workshop, *piece, wanted, target);
        }
    }
}

std::string in_words(std::string_view name) {
    std::string words(name);
    std::ranges::replace(words, '_', ' ');
    return words;
}

} // namespace

std::string describe(const Improvised& improvised) {
    return fmt::format("the {} {} corner, mitred from the edges of tiles ({}, {}) and ({}, {})",
                       in_words(name_of(improvised.piece.corner)), name_of(improvised.piece.shape),
                       improvised.horizontal_edge.x, improvised.horizontal_edge.y,
                       improvised.vertical_edge.x, improvised.vertical_edge.y);
}

Generated generate(const Image& source, const Format& from, const Layout& to, bool dual_grid) {
    check_holds(source, from);
    const Format format{&to, dual_grid ? kinds_of(to).back() : to.kind, {from.geometry.tile}};
    Workshop workshop{
        source, {from, tiles_of(*from.layout)}, {}, {Image(format.sheet_size()), format}};
    if (workshop.stock.is_dual()) {
        workshop.overhangs = overhangs_of(source, workshop.stock);
    }
    for_each_point(rect_at({}, to.cells), [&](Point cell) {
        if (const int mask = to.mask_at(cell); mask != unused_cell) {
            draw_tile(workshop, {format.kind, mask}, format.geometry.source(cell).origin());
        }
    });
    std::ranges::sort(workshop.result.improvised, {}, &Improvised::piece);
    return std::move(workshop.result);
}

} // namespace ghostline::sheets
