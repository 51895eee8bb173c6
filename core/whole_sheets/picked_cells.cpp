#include "whole_sheets/picked_cells.h"

#include "whole_sheets/blocks.h"
#include "whole_sheets/find_sets.h"

#include <algorithm>
#include <iterator>
#include <optional>
#include <set>
#include <utility>

namespace ghostline::sheets {
namespace {

/// A fill may have the backdrop's colour, and then only the art all round it shows that it is one.
std::vector<Point> cells_with_art(const SheetTiles& sheet) {
    std::vector<Point> cells;
    for_each_point(sheet.cells(), [&](Point cell) {
        const bool is_enclosed = std::ranges::none_of(
            all_sides, [&](const TileSide& side) { return sheet.is_blank(cell + side.outwards); });
        if (!sheet.is_blank(cell) || (is_enclosed && sheet.at(cell).opacity == 1)) {
            cells.push_back(cell);
        }
    });
    return cells;
}

/// The cells as one piece of terrain, with any blank columns and rows between them closed up.
TileGroup tiles_by_position(const std::vector<Point>& cells) {
    std::set<int> columns;
    std::set<int> rows;
    for (const Point cell : cells) {
        columns.insert(cell.x);
        rows.insert(cell.y);
    }
    if (columns.size() == 1 && rows.size() == 2) {
        return {{top_role, cells[0]}, {fill_role, cells[1]}};
    }
    std::vector<Point> closed_up(cells.size());
    std::ranges::transform(cells, closed_up.begin(), [&](Point cell) {
        return Point{static_cast<int>(std::distance(columns.begin(), columns.find(cell.x))),
                     static_cast<int>(std::distance(rows.begin(), rows.find(cell.y)))};
    });
    TileGroup tiles = terrain_shape(closed_up);
    for (std::size_t index = 0; index < tiles.size(); ++index) {
        tiles[index].tile = cells[index];
    }
    return tiles;
}

Seed seed_however_faint(const SheetTiles& sheet, TileGroup tiles) {
    const JoinFit fit = fit_joins(sheet.looks_of(tiles)).value_or(JoinFit{1, 0});
    return {std::move(tiles), fit, fit.clarity()};
}

/// Tufts and overhangs spill into the cells round a sample, which are no tiles of it. A ledge is
/// thin all over, and so loses none.
std::vector<Point> without_fringe(const SheetTiles& sheet, const std::vector<Point>& cells) {
    constexpr double fringe = 0.4;
    constexpr double full = 0.9;
    std::vector<Point> body = cells;
    std::erase_if(body, [&](Point cell) { return sheet.at(cell).opacity < fringe; });
    const auto full_cells =
        std::ranges::count_if(body, [&](Point cell) { return sheet.at(cell).opacity > full; });
    return 2 * full_cells > std::ssize(cells) ? body : cells;
}

/// All the tiles by their position, or a box among them if that joins clearly better.
Seed likeliest_seed(const SheetTiles& sheet, const std::vector<Point>& cells) {
    constexpr double clearly_better = 0.2;
    const std::set<Point> with_art(cells.begin(), cells.end());
    Seed best = seed_however_faint(sheet, tiles_by_position(cells));
    best.rank = std::max(0.0, best.rank + clearly_better);
    for (const Point origin : cells) {
        TileGroup box = placed(box_shape({3, 3}), origin);
        if (std::ranges::all_of(
                box, [&](const AutotileTile& tile) { return with_art.contains(tile.tile); })) {
            Seed seed = seed_however_faint(sheet, std::move(box));
            if (seed.rank > best.rank) {
                best = std::move(seed);
            }
        }
    }
    return best;
}

FoundSet largest_of(const std::vector<FoundSet>& sets) {
    return sets.empty()
               ? FoundSet{}
               : std::ranges::max(sets, {}, [](const FoundSet& set) { return set.tiles.size(); });
}

/// Reads the cells with no regard to what lies round them.
FoundSet read_alone(const SheetTiles& sheet) {
    const std::vector<Point> cells = without_fringe(sheet, cells_with_art(sheet));
    if (cells.size() <= 1) {
        const Point cell = cells.empty() ? sheet.cells().origin() : cells.front();
        return set_of_tiles({{fill_role, cell}}, rect_at(cell, {1, 1}), false);
    }
    FoundSet found = largest_of(find_sets(sheet, block_seeds(sheet), FoundBy::artist));
    if (2 * found.tiles.size() >= cells.size()) {
        return found;
    }
    FoundSet forced = largest_of(find_sets(sheet, {likeliest_seed(sheet, cells)}, FoundBy::artist));
    forced.is_confident = false;
    return forced;
}

} // namespace

FoundSet read_picked_cells(SheetTiles sheet, Rect picked) {
    const SheetTiles surroundings = sheet;
    sheet.keep_only(picked);
    FoundSet alone = read_alone(sheet);
    if (alone.kind != AutotileKind::strip || picked.height == 1) {
        return alone;
    }
    // A row has been made a ledge for want of ground, which a set nearby may share with it.
    for (FoundSet& set : find_sets(surroundings, block_seeds(surroundings))) {
        const auto inside = std::ranges::count_if(
            set.tiles, [&](const AutotileTile& tile) { return picked.contains(tile.tile); });
        if (inside > std::ssize(alone.tiles) && picked.contains(set.rect.origin())) {
            return std::move(set);
        }
    }
    return alone;
}

} // namespace ghostline::sheets
