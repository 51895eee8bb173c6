#include "whole_sheets/whole_sheet.h"

#include "base/error.h"
#include "sheets/detect.h"
#include "whole_sheets/blocks.h"
#include "whole_sheets/find_sets.h"
#include "whole_sheets/picked_cells.h"
#include "whole_sheets/sheet_grid.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

namespace ghostline::sheets {
namespace {

/// More tiles than this would take seconds to search, so only the top left of the sheet is.
constexpr int most_searched_tiles = 8192;

/// The cells of an image that a tileset can name.
Rect cells_on(const Image& image, const Geometry& geometry) {
    return rect_at({}, cells_in(image.size(), geometry))
        .clipped({0, 0, last_sheet_cell + 1, last_sheet_cell + 1});
}

Rect searched_part(Rect cells) {
    constexpr int fewest_rows = 64;
    const int width =
        std::min(cells.width, most_searched_tiles / std::clamp(cells.height, 1, fewest_rows));
    return {cells.x, cells.y, width,
            std::min(cells.height, most_searched_tiles / std::max(1, width))};
}

/// Blank tiles cost next to nothing, so the search stops at the row where the art grows too much.
Rect affordable_rows(const SheetTiles& tiles) {
    constexpr int most_with_art = 3500;
    Rect rows = tiles.cells();
    int with_art = 0;
    for_each_point(tiles.cells(), [&](Point cell) {
        if (!tiles.is_blank(cell) && ++with_art == most_with_art) {
            rows.height = cell.y + 1 - rows.y;
        }
    });
    return rows;
}

bool fills(const Image& image, const Guess& guess) {
    return cells_in(image.size(), guess.format.geometry) == guess.format.layout->cells;
}

FoundSet set_of_guess(const Guess& guess, Point origin) {
    return set_in_layout(*guess.format.layout, guess.format.kind, origin, guess.is_confident);
}

/// A grid, and how its tiles look.
struct GridTrial {
    Geometry geometry;
    SheetTiles tiles;
    Seeds blocks;
    double from_lines = 0;
    double evidence = 0; ///< From the lines and the sets.
    /// Sought only on the grids that could still win.
    std::vector<FoundSet> sets;
};

/// The grids that could still win once their sets are counted.
std::vector<GridGuess> grids_to_try(const Image& image, const KnownGeometry& known,
                                    const std::vector<Guess>& cut_outs) {
    std::vector<GridGuess> grids = likely_grids(image, known);
    for (const Guess& guess : cut_outs) {
        if (std::ranges::count(grids, guess.format.geometry, &GridGuess::geometry) == 0) {
            grids.push_back({guess.format.geometry});
        }
    }
    const double best = grids.empty() ? 0 : grids.front().evidence;
    // Each search takes time, and a grid that cannot be searched whole is the least likely.
    const auto is_too_fine = [&](const GridGuess& grid) {
        const Size cells = cells_in(image.size(), grid.geometry);
        return cells.width * cells.height > most_searched_tiles;
    };
    if (!grids.empty()) {
        grids.erase(std::remove_if(grids.begin() + 1, grids.end(), is_too_fine), grids.end());
    }
    std::erase_if(grids, [&](const GridGuess& grid) {
        return grid.evidence + grid.habit * most_block_evidence < best;
    });
    return grids;
}

/// A set also joins up on a grid of half its size, but there most roles have several tiles.
bool bears_out_its_grid(const FoundSet& set) {
    return set.is_confident && 3 * set.tiles.size() <= 4 * count_roles(set.tiles);
}

/// Best first.
std::vector<GridTrial> try_grids(const Image& image, const std::vector<GridGuess>& grids) {
    std::vector<GridTrial> trials;
    trials.reserve(grids.size());
    for (const GridGuess& grid : grids) {
        const Rect cells = cells_on(image, grid.geometry);
        if (!cells.empty()) {
            SheetTiles tiles(image, grid.geometry, searched_part(cells));
            tiles.keep_only(affordable_rows(tiles));
            Seeds blocks = block_seeds(tiles);
            const double evidence =
                grid.evidence +
                grid.habit * block_evidence(blocks.empty() ? part_seeds(tiles) : blocks);
            trials.push_back(
                {grid.geometry, std::move(tiles), std::move(blocks), grid.evidence, evidence});
        }
    }
    std::ranges::stable_sort(trials, std::greater(), &GridTrial::evidence);
    constexpr double worth_of_a_sure_set = 2;
    const double best = trials.empty() ? 0 : trials.front().evidence;
    for (GridTrial& trial : trials) {
        if (trial.evidence + worth_of_a_sure_set > best) {
            trial.sets = find_sets(trial.tiles, trial.blocks);
        }
        if (std::ranges::any_of(trial.sets, bears_out_its_grid)) {
            trial.evidence += worth_of_a_sure_set;
        }
    }
    std::ranges::stable_sort(trials, std::greater(), &GridTrial::evidence);
    return trials;
}

/// Props of two tiles by two can draw plainer lines than the tiles do. So if the best grid has no
/// sure set, and half of it has one, that is the grid.
void prefer_half_grid(const Image& image, std::vector<GridTrial>& trials) {
    constexpr int smallest_halved = 16;
    const GridTrial& best = trials.front();
    const Size tile = best.geometry.tile;
    if (best.geometry.spacing != 0 || tile.width < smallest_halved || tile.width % 2 != 0 ||
        std::ranges::any_of(best.sets, &FoundSet::is_confident)) {
        return;
    }
    std::vector<GridTrial> half = try_grids(
        image, {{{{tile.width / 2, tile.height / 2}, best.geometry.margin}, best.from_lines}});
    if (!half.empty() && std::ranges::any_of(half.front().sets, bears_out_its_grid)) {
        trials = std::move(half);
    }
}

/// A crate is a box on a grid a third of its size, so the lines or a sure set must bear a grid out.
bool is_sure_grid(const std::vector<GridTrial>& trials) {
    constexpr double sure_lines = 7;
    constexpr int fewest_tiles = 24;
    constexpr double sure_lead = 1.25;
    const GridTrial& best = trials.front();
    const Rect cells = best.tiles.cells();
    const bool is_borne_out =
        (best.from_lines > sure_lines && cells.width * cells.height >= fewest_tiles) ||
        std::ranges::any_of(best.sets, bears_out_its_grid);
    // Blocks of small tiles can form a set of their own.
    const bool has_finer_lines = std::ranges::any_of(trials, [&](const GridTrial& other) {
        return other.geometry.tile.width < best.geometry.tile.width &&
               other.from_lines > std::max(sure_lines, best.from_lines);
    });
    return is_borne_out && !has_finer_lines &&
           (trials.size() == 1 || best.evidence > sure_lead * trials[1].evidence);
}

/// Whether the lines of the image plainly show a grid that is far better than that of a guess.
bool is_outdone(const Guess& guess, const std::vector<GridTrial>& trials) {
    constexpr double plain_lines = 5;
    constexpr double close = 0.75;
    const auto own = std::ranges::find(trials, guess.format.geometry, &GridTrial::geometry);
    const double best = trials.front().from_lines;
    return best > plain_lines && (own == trials.end() || own->from_lines < close * best);
}

/// A set with faults, or one that is still being drawn, has no block that joins up. A doubtful
/// guess at its layout is then the best that can be had.
bool is_likelier(const Guess& guess, const std::vector<GridTrial>& trials,
                 const WholeSheet& sheet) {
    const GridTrial& trial = trials.front();
    constexpr double fair_score = 0.35;
    const bool is_same_grid = guess.format.geometry == sheet.geometry;
    if (guess.score > fair_score) {
        return trial.blocks.empty() &&
               (is_same_grid || (!sheet.is_grid_confident && !is_outdone(guess, trials)));
    }
    return sheet.sets.empty() && trial.from_lines < evidence_of_chance;
}

/// With its tile size stated, a known layout is recognised at the top left of a larger image.
void put_first(std::vector<FoundSet>& sets, FoundSet known) {
    const auto overlaps = [&](const FoundSet& set) { return set.rect.overlaps(known.rect); };
    const auto is_larger = [&](const FoundSet& set) {
        return overlaps(set) && set.tiles.size() > known.tiles.size();
    };
    if (std::ranges::none_of(sets, is_larger)) {
        std::erase_if(sets, overlaps);
        sets.insert(sets.begin(), std::move(known));
    }
}

Image image_of_cells(const Image& image, const Geometry& geometry, Rect cells) {
    const Geometry packed{geometry.tile};
    Image part(packed.sheet_size(cells.size()));
    for_each_point(cells, [&](Point cell) {
        copy_pixels(image, geometry.source(cell), part,
                    packed.source(cell - cells.origin()).origin());
    });
    return part;
}

} // namespace

WholeSheet read_whole_sheet(const Image& image, const KnownGeometry& known) {
    // Nobody draws one set this large, and trying it would take many seconds.
    constexpr int largest_cut_out = 64'000'000;
    const bool is_huge = image.size().width * image.size().height >= largest_cut_out;
    const std::vector<Guess> cut_outs =
        is_huge ? std::vector<Guess>{} : guess_formats(image, known);
    const bool could_be_cut_out = !cut_outs.empty() && fills(image, cut_outs.front());
    const auto as_cut_out = [&] {
        const Guess& best = cut_outs.front();
        return WholeSheet{
            best.format.geometry, best.is_confident, {set_of_guess(best, {})}, cut_outs};
    };
    if (could_be_cut_out && cut_outs.front().is_confident) {
        return as_cut_out();
    }
    std::vector<GridTrial> trials = try_grids(image, grids_to_try(image, known, cut_outs));
    if (trials.empty()) {
        const Size size = image.size();
        throw Error(fmt::format("an image of {} x {} px {}", size.width, size.height,
                                known.tile ? "is too small for a tile of that size"
                                           : "shows no grid of tiles"));
    }
    if (!known.tile) {
        prefer_half_grid(image, trials);
    }
    const GridTrial& best = trials.front();
    WholeSheet sheet{best.geometry, known.tile || is_sure_grid(trials), best.sets};
    if (could_be_cut_out && is_likelier(cut_outs.front(), trials, sheet)) {
        return as_cut_out();
    }
    if (!cut_outs.empty() && cut_outs.front().is_confident &&
        cut_outs.front().format.geometry == sheet.geometry) {
        put_first(sheet.sets, set_of_guess(cut_outs.front(), {}));
    }
    for (FoundSet& set : sheet.sets) {
        set.is_confident = set.is_confident && sheet.is_grid_confident;
    }
    return sheet;
}

FoundSet read_set_in(const Image& image, const Geometry& geometry, Rect cells) {
    const Rect all = cells_on(image, geometry);
    const Rect inside = searched_part(cells.clipped(all));
    if (inside.empty()) {
        return set_of_tiles({{fill_role, {}}}, {0, 0, 1, 1}, false);
    }
    if (std::ranges::count(layouts(), inside.size(), &Layout::cells) > 0) {
        const std::vector<Guess> guesses =
            guess_formats(image_of_cells(image, geometry, inside), {geometry.tile, 0, 0});
        if (!guesses.empty() && guesses.front().is_confident &&
            guesses.front().format.layout->cells == inside.size()) {
            return set_of_guess(guesses.front(), inside.origin());
        }
    }
    // The tiles round about show which colour is the backdrop, and may hold a shared body.
    constexpr int surroundings = 8;
    return read_picked_cells({image, geometry, inside.grown(surroundings).clipped(all)}, inside);
}

} // namespace ghostline::sheets
