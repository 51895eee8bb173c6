#include "whole_sheets/sheet_grid.h"

#include "whole_sheets/cuts.h"
#include "whole_sheets/grid_habits.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace ghostline::sheets {
namespace {

constexpr int smallest_grid_tile = 8;
constexpr int largest_grid_tile = 256;
constexpr int widest_sheet_gutter = 16;

/// What the search for a grid looks at.
struct GridClues {
    Size size;
    ImageLines lines;
    ImageCuts cuts;
    ArtStyle style;
};

/// Art that was placed by hand strays a pixel into the gutters here and there. A line counts as
/// empty if it lies between an empty one and a far fuller one.
void overlook_strays(Lines& lines, const std::vector<int>& alpha_sums) {
    constexpr double far_fuller = 2.5;
    for (int line = 1; line + 1 < std::ssize(alpha_sums); ++line) {
        const auto [less, more] = std::minmax(alpha_sums[line - 1], alpha_sums[line + 1]);
        if (less == 0 && more > far_fuller * alpha_sums[line]) {
            lines.plain[line] = Color{};
        }
    }
}

/// The top left of a large sheet shows its grid as well as the whole does.
GridClues clues_in(const Image& image) {
    constexpr int longest_side = 2048;
    const Rect part = image.bounds().clipped({0, 0, longest_side, longest_side});
    Image corner(part.size());
    copy_pixels(image, part, corner, {});
    GridClues clues{image.size(), lines_of(corner), cuts_of(corner), {}};
    clues.style = style_of(corner, clues.lines);
    std::vector<int> in_column(part.width);
    std::vector<int> in_row(part.height);
    for_each_point(part, [&](Point pixel) {
        in_column[pixel.x] += corner.at(pixel).alpha;
        in_row[pixel.y] += corner.at(pixel).alpha;
    });
    overlook_strays(clues.lines.columns, in_column);
    overlook_strays(clues.lines.rows, in_row);
    return clues;
}

Size pitch_of(const Geometry& geometry) {
    return {geometry.tile.width + geometry.spacing, geometry.tile.height + geometry.spacing};
}

struct GutterTally {
    int exact = 0;   ///< Plain, with art up against both sides.
    int loose = 0;   ///< Plain, with art against one side.
    int crossed = 0; ///< With art in it.
};

void tally_gutters(GutterTally& tally, const Lines& lines, int tile, const Geometry& geometry) {
    const int spacing = geometry.spacing;
    for (int from = geometry.margin + tile; from + spacing + tile / 2 < std::ssize(lines.plain);
         from += tile + spacing) {
        if (!is_plain(lines, from, from + spacing)) {
            ++tally.crossed;
            continue;
        }
        const bool touches_before = lines.plain[from - 1] != lines.plain[from];
        const bool touches_after = lines.plain[from + spacing] != lines.plain[from];
        tally.exact += touches_before && touches_after ? 1 : 0;
        tally.loose += touches_before != touches_after ? 1 : 0;
    }
}

/// Plain gutters are much surer than cuts. A few may be crossed, as by a title or a large prop.
double spacing_evidence(const GridClues& clues, const Geometry& geometry) {
    constexpr double worth_of_a_gutter = 5;
    GutterTally tally;
    tally_gutters(tally, clues.lines.columns, geometry.tile.width, geometry);
    tally_gutters(tally, clues.lines.rows, geometry.tile.height, geometry);
    const int support = tally.exact - 4 * tally.crossed;
    return support >= 2 && tally.exact >= tally.loose ? worth_of_a_gutter * std::sqrt(support) : 0;
}

/// Atlas packers repeat the border of each tile outwards, so the cut is in the gutter's middle.
bool is_extruded(const Lines& lines, int tile, int margin) {
    const int pitch = tile + 2 * margin;
    for (int start = 0; start + pitch <= std::ssize(lines.repeats); start += pitch) {
        for (int step = 1; step <= margin; ++step) {
            if (!lines.repeats[start + step] || !lines.repeats[start + pitch - step]) {
                return false;
            }
        }
    }
    return true;
}

bool has_extrusion(const GridClues& clues, const Geometry& geometry) {
    return geometry.spacing == 2 * geometry.margin && is_usual_size(geometry.tile) &&
           !is_usual_size(pitch_of(geometry)) &&
           is_extruded(clues.lines.columns, geometry.tile.width, geometry.margin) &&
           is_extruded(clues.lines.rows, geometry.tile.height, geometry.margin);
}

double grid_evidence(const GridClues& clues, const Geometry& geometry) {
    const int pitch = pitch_of(geometry).width;
    if (geometry.spacing == 0) {
        return comb_score(clues.cuts, geometry.margin, pitch);
    }
    // Sprites that keep a pixel clear of their borders are not spaced tiles of an odd size.
    const bool is_padding = geometry.spacing <= 4 && is_usual_size(pitch_of(geometry)) &&
                            !is_usual_size(geometry.tile) && clues.size.width % pitch == 0;
    if (is_padding) {
        return 0;
    }
    constexpr double worth_of_extrusion = 1.6;
    const double extruded =
        has_extrusion(clues, geometry) ? worth_of_extrusion * comb_score(clues.cuts, 0, pitch) : 0;
    return std::max(extruded, spacing_evidence(clues, geometry));
}

int plain_margin(const ImageLines& lines) {
    const auto most = std::min({std::ssize(lines.columns.plain), std::ssize(lines.rows.plain),
                                std::ptrdiff_t{widest_sheet_gutter}});
    int margin = 0;
    while (margin < most && is_plain(lines.columns, 0, margin + 1) &&
           is_plain(lines.rows, 0, margin + 1)) {
        ++margin;
    }
    return margin;
}

/// The best gutters for tiles of one size.
GridGuess best_gutters(const GridClues& clues, Size tile, const KnownGeometry& known) {
    // A wider gap is a blank tile, and a wider margin a blank row and column.
    const int widest_spacing = std::min(widest_sheet_gutter, tile.width / 2);
    const int plain = std::min(plain_margin(clues.lines), tile.width - 1);
    GridGuess best{known.geometry_with(tile)};
    for (int spacing = known.spacing.value_or(0); spacing <= known.spacing.value_or(widest_spacing);
         ++spacing) {
        for (int margin = known.margin.value_or(0);
             margin <= known.margin.value_or(std::max(plain, spacing / 2)); ++margin) {
            const Geometry geometry{tile, margin, spacing};
            const double evidence =
                grid_evidence(clues, geometry) * grid_habit(clues.size, clues.style, geometry);
            const bool is_plainest = geometry == known.geometry_with(tile);
            if (evidence > best.evidence && (is_plainest || evidence > evidence_of_chance)) {
                best = {geometry, evidence};
            }
        }
    }
    return best;
}

/// A small image has too few lines to show its grid. That tiles divide it evenly is then a clue.
void add_even_divisions(std::vector<GridGuess>& guesses, const GridClues& clues,
                        const KnownGeometry& known) {
    constexpr int most_tiles = 200;
    constexpr double worth = 1.5;
    for (int tile = smallest_grid_tile; tile <= largest_grid_tile; ++tile) {
        const Geometry geometry = known.geometry_with({tile, tile});
        const Size cells = cells_in(clues.size, geometry);
        const int count = cells.width * cells.height;
        if (count < 2 || count > most_tiles || geometry.sheet_size(cells) != clues.size) {
            continue;
        }
        const double evidence = (std::max(0.0, grid_evidence(clues, geometry)) + worth) *
                                grid_habit(clues.size, clues.style, geometry);
        std::erase_if(guesses, [&](const GridGuess& each) { return each.geometry == geometry; });
        guesses.push_back({geometry, evidence});
    }
}

} // namespace

std::vector<GridGuess> likely_grids(const Image& image, const KnownGeometry& known) {
    constexpr std::size_t most = 4;
    const GridClues clues = clues_in(image);
    if (known.tile) {
        return {best_gutters(clues, *known.tile, known)};
    }
    const int largest = std::min({largest_grid_tile, clues.size.width, clues.size.height});
    std::vector<GridGuess> guesses;
    for (int tile = smallest_grid_tile; tile <= largest; ++tile) {
        if (const GridGuess guess = best_gutters(clues, {tile, tile}, known); guess.evidence > 0) {
            guesses.push_back(guess);
        }
    }
    std::ranges::stable_sort(guesses, std::greater(), &GridGuess::evidence);
    // Tiles that take in the gutters of a better grid are no rival to it.
    for (std::size_t index = 0; index < std::min(guesses.size(), most); ++index) {
        const Geometry better = guesses[index].geometry;
        const auto has_its_pitch = [&](const GridGuess& guess) {
            return pitch_of(guess.geometry) == pitch_of(better);
        };
        guesses.erase(std::remove_if(guesses.begin() + index + 1, guesses.end(), has_its_pitch),
                      guesses.end());
    }
    guesses.resize(std::min(guesses.size(), most));
    add_even_divisions(guesses, clues, known);
    for (GridGuess& guess : guesses) {
        guess.habit = grid_habit(clues.size, clues.style, guess.geometry);
    }
    std::ranges::stable_sort(guesses, std::greater(), &GridGuess::evidence);
    return guesses;
}

Size cells_in(Size image, const Geometry& geometry) {
    return Tileset{
        .tile_size = geometry.tile, .margin = geometry.margin, .spacing = geometry.spacing}
        .cells_in(image);
}

} // namespace ghostline::sheets
