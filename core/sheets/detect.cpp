#include "sheets/detect.h"

#include "base/error.h"
#include "sheets/colors.h"
#include "sheets/format_fit.h"
#include "sheets/joins.h"
#include "sheets/pieces.h"
#include "sheets/seams.h"
#include "sheets/tile_look.h"

#include <fmt/core.h>

namespace ghostline::sheets {
namespace {

/// A tile with a straight edge, and the way from its empty side to its terrain.
struct StraightEdge {
    int mask = 0;
    Point inwards;
};

constexpr std::array<StraightEdge, 4> straight_edges{{
    {bit_of(Corner::south_west) | bit_of(Corner::south_east), {0, 1}},
    {bit_of(Corner::north_west) | bit_of(Corner::north_east), {0, -1}},
    {bit_of(Corner::north_east) | bit_of(Corner::south_east), {1, 0}},
    {bit_of(Corner::north_west) | bit_of(Corner::south_west), {-1, 0}},
}};

/// How much each line of the tile differs from the outermost one.
std::vector<int> changes_inwards(const Image& image, Rect tile, Point inwards) {
    const bool downwards = inwards.y != 0;
    const Rect outermost{inwards.x < 0 ? tile.right() - 1 : tile.x,
                         inwards.y < 0 ? tile.bottom() - 1 : tile.y, downwards ? tile.width : 1,
                         downwards ? 1 : tile.height};
    const Color outside = mean_color(image, outermost);
    std::vector<int> changes(downwards ? tile.height : tile.width);
    for (int depth = 0; depth < std::ssize(changes); ++depth) {
        changes[depth] = contrast(outside, mean_color(image, outermost.moved(inwards * depth)));
    }
    return changes;
}

/// Where the art begins, as a share of the way through the tile.
double inset_of(const std::vector<int>& changes) {
    const int largest = std::ranges::max(changes);
    const auto first = std::ranges::find_if(changes, [&](int each) { return 3 * each >= largest; });
    return static_cast<double>(first - changes.begin()) / static_cast<double>(changes.size());
}

bool shows_an_island(const Image& image, Rect tile) {
    const Size patch{std::max(1, tile.width / 8), std::max(1, tile.height / 8)};
    const Point extent = to_point(patch);
    return contrast(mean_color(image, rect_at(tile.origin() + extent / 2, patch)),
                    mean_color(image, rect_at(tile.centre() - extent / 2, patch))) > 48;
}

/// The two kinds of corner set share their layouts and masks. It is `dual_grid` if the outlines run
/// through the middle of the tiles, and `corner` if they run along their sides. Any other layout
/// has only one kind.
AutotileKind kind_drawn(const Image& image, const Layout& layout, const Geometry& geometry) {
    if (layout.kind != AutotileKind::corner) {
        return layout.kind;
    }
    double inset = 0;
    bool has_island = false;
    for (const AutotileTile& tile : tiles_of(layout)) {
        const Rect pixels = geometry.source(tile.tile);
        for (const StraightEdge& edge : straight_edges) {
            if (edge.mask == tile.mask) {
                inset += inset_of(changes_inwards(image, pixels, edge.inwards)) / 4;
            }
        }
        has_island = has_island || (tile.mask == 0 && shows_an_island(image, pixels));
    }
    // Between a plain set with a wide inset and a dual set with an overhang, the lone tile decides.
    const bool lacks_island = layout.cells.width * layout.cells.height == 16 && !has_island;
    const bool is_dual = inset > (lacks_island ? 0.25 : 0.34);
    return is_dual ? AutotileKind::dual_grid : AutotileKind::corner;
}

struct Candidate {
    Guess guess;
    double cost = 0;
};

/// How much better an unusual geometry must explain the image, as a factor.
double handicap(const Geometry& geometry) {
    const bool has_gutters = geometry.margin > 0 || geometry.spacing > 0;
    return (has_gutters ? 1.05 : 1) * (is_usual_size(geometry.tile) ? 1 : 1.08) *
           (geometry.tile.width == geometry.tile.height ? 1 : 1.3);
}

Candidate weigh(std::span<const Sample> samples, const Format& format) {
    // Flat art is explained almost perfectly by several geometries; the handicap must still tell.
    constexpr double noise = 0.01;
    const FormatFit fit = fit_of(samples, format);
    return {{format, fit.score}, (fit.unexplained + noise) * handicap(format.geometry)};
}

/// An image that is mostly blank fits thousands, so only the plainest are weighed.
std::vector<Geometry> plainest(std::vector<Geometry> geometries) {
    constexpr std::size_t most = 24;
    std::ranges::stable_sort(geometries, {}, [](const Geometry& geometry) {
        return std::pair(handicap(geometry), geometry.margin + geometry.spacing);
    });
    geometries.resize(std::min(geometries.size(), most));
    return geometries;
}

struct MeasuredImage {
    const Image& image;
    ImageLines lines;
    std::vector<Sample> samples;
    KnownGeometry known;
};

std::optional<Candidate> best_geometry(const MeasuredImage& measured, const Layout& layout) {
    const KnownGeometry& known = measured.known;
    std::vector<Candidate> candidates;
    for (const Geometry& each : plainest(fitting_geometries(measured.lines, layout.cells, known))) {
        const AutotileKind kind = kind_drawn(measured.image, layout, each);
        candidates.push_back(weigh(measured.samples, {&layout, kind, each}));
    }
    if (candidates.empty()) {
        return std::nullopt;
    }
    Candidate best = std::ranges::min(candidates, {}, &Candidate::cost);
    if (!known.tile && !known.margin && !known.spacing) {
        Geometry& geometry = best.guess.format.geometry;
        geometry = with_ruled_lines(measured.lines, layout.cells, geometry);
    }
    return best;
}

std::vector<Guess> ranked_guesses(const Image& image, const KnownGeometry& known) {
    const MeasuredImage measured{image, lines_of(image), samples_of(image), known};
    std::vector<Candidate> candidates;
    for (const Layout& layout : layouts()) {
        if (const std::optional<Candidate> best = best_geometry(measured, layout)) {
            candidates.push_back(*best);
        }
    }
    // A set that is only part of the image leaves less unexplained merely by being small.
    std::ranges::stable_sort(candidates, {}, [&](const Candidate& each) {
        return known.tile ? -each.guess.score : each.cost;
    });
    std::vector<Guess> guesses(candidates.size());
    std::ranges::transform(candidates, guesses.begin(), &Candidate::guess);
    return guesses;
}

bool has_oblong_tiles(const Guess& guess) {
    return guess.format.geometry.tile.width != guess.format.geometry.tile.height;
}

/// Any line of a blank image passes for a gutter, which would make it fit at any size.
bool has_baseless_gutters(const Guess& guess, const KnownGeometry& known) {
    const Geometry& geometry = guess.format.geometry;
    const bool is_guessed =
        (geometry.margin > 0 && !known.margin) || (geometry.spacing > 0 && !known.spacing);
    return is_guessed && !known.tile && guess.score < 0.05;
}

/// Oblong tiles are rare, and are believed only when they are clearly the best reading.
std::vector<Guess> believable_guesses(const Image& image, const KnownGeometry& known) {
    std::vector<Guess> guesses = ranked_guesses(image, known);
    std::erase_if(guesses, [&](const Guess& guess) { return has_baseless_gutters(guess, known); });
    if (!known.tile && !guesses.empty()) {
        const bool keeps_first = guesses.front().score >= 0.3;
        const auto from = guesses.begin() + (keeps_first ? 1 : 0);
        guesses.erase(std::remove_if(from, guesses.end(), has_oblong_tiles), guesses.end());
    }
    return guesses;
}

/// "64 x 64 or 68 x 68": the sheets with square tiles that are nearest to the image's size.
std::string nearest_sizes(Size image, const Layout& layout, const KnownGeometry& known) {
    const auto size_with = [&](Size tile) {
        const Size sheet = known.geometry_with(tile).sheet_size(layout.cells);
        return fmt::format("{} x {}", sheet.width, sheet.height);
    };
    if (known.tile) {
        return size_with(*known.tile);
    }
    const int tile =
        std::max(4, std::min(image.width / layout.cells.width, image.height / layout.cells.height));
    const int usual = (tile / 8 + 1) * 8;
    return size_with({tile, tile}) + " or " + size_with({usual, usual});
}

/// A sheet in some other layout can score well, when its rim happens to lie where this one's does.
/// Its sides then fail to join as the masks say.
bool has_sides_that_join(const Image& image, const Format& format) {
    if (format.kind == AutotileKind::dual_grid) {
        return true;
    }
    const std::vector<AutotileTile> tiles = tiles_of(*format.layout);
    std::vector<TileLook> looks;
    looks.reserve(tiles.size());
    std::vector<MaskedLook> masked;
    for (const AutotileTile& tile : tiles) {
        if (tile.mask != 0) {
            looks.push_back(look_of(image, format.geometry.source(tile.tile)));
            masked.push_back({&looks.back(), blob_mask_of(format.kind, tile.mask)});
        }
    }
    const std::optional<JoinFit> fit = fit_joins(masked);
    // A set that is only used in quarters need not join as closely along its sides.
    const double least_clarity = format.layout->is_quartered ? 0.2 : 0.5;
    constexpr double flawless = 0.05; // Then even a faint outline is enough.
    return fit && (fit->clarity() > least_clarity || fit->mismatch < flawless);
}

/// Broad patches of colour, as on a sheet of several sets, score as well as a heavily textured set
/// does. Only the true set joins up.
bool is_confirmed(const Image& image, const Guess& guess) {
    constexpr double high_score = 0.6;
    constexpr double fair_score = 0.35;
    constexpr int largest_checked = 256; // The seam check is slow on larger tiles.
    const Size tile = guess.format.geometry.tile;
    return guess.score >= fair_score && has_sides_that_join(image, guess.format) &&
           (guess.score >= high_score || (std::max(tile.width, tile.height) <= largest_checked &&
                                          check_sheet(image, guess.format).is_clean()));
}

} // namespace

std::vector<Guess> guess_formats(const Image& image, const KnownGeometry& known) {
    std::vector<Guess> guesses = believable_guesses(image, known);
    if (!guesses.empty()) {
        guesses.front().is_confident = is_confirmed(image, guesses.front());
    }
    return guesses;
}

std::vector<Guess> detect(const Image& image, const KnownGeometry& known) {
    std::vector<Guess> guesses = guess_formats(image, known);
    if (guesses.empty()) {
        const Size size = image.size();
        throw Error(fmt::format("an image of {} x {} px {}", size.width, size.height,
                                known.tile ? "is too small for a set of tiles of that size"
                                           : "does not divide into the tiles of one autotile set"));
    }
    return guesses;
}

Format detect_format(const Image& image, const Layout& layout, const KnownGeometry& known) {
    for (const Guess& guess : believable_guesses(image, known)) {
        if (guess.format.layout == &layout) {
            return guess.format;
        }
    }
    const Size size = image.size();
    throw Error(fmt::format("the image is {} x {} px, but this layout needs {} x {} tiles, "
                            "such as {} px",
                            size.width, size.height, layout.cells.width, layout.cells.height,
                            nearest_sizes(size, layout, known)));
}

} // namespace ghostline::sheets
