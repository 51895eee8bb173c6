#include "sheets/detect.h"

#include "base/error.h"
#include "sheets/corner_grid.h"
#include "sheets/likeness.h"
#include "sheets/seams.h"

#include <fmt/core.h>

namespace ghostline::sheets {
namespace {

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
    const Likeness likeness = likeness_of(samples, format);
    return {{format, likeness.score}, (likeness.unexplained + noise) * handicap(format.geometry)};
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

struct Evidence {
    const Image& image;
    ImageLines lines;
    std::vector<Sample> samples;
    Known known;
};

std::optional<Candidate> best_geometry(const Evidence& evidence, const Layout& layout) {
    const Known& known = evidence.known;
    std::vector<Candidate> candidates;
    for (const Geometry& each : plainest(fitting_geometries(evidence.lines, layout.cells, known))) {
        const AutotileKind kind = kind_drawn(evidence.image, layout, each);
        candidates.push_back(weigh(evidence.samples, {&layout, kind, each}));
    }
    if (candidates.empty()) {
        return std::nullopt;
    }
    Candidate best = std::ranges::min(candidates, {}, &Candidate::cost);
    if (!known.tile && !known.margin && !known.spacing) {
        Geometry& geometry = best.guess.format.geometry;
        geometry = with_ruled_lines(evidence.lines, layout.cells, geometry);
    }
    return best;
}

std::vector<Guess> ranked_guesses(const Image& image, const Known& known) {
    const Evidence evidence{image, lines_of(image), samples_of(image), known};
    std::vector<Candidate> candidates;
    for (const Layout& layout : layouts()) {
        if (const std::optional<Candidate> best = best_geometry(evidence, layout)) {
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
bool has_baseless_gutters(const Guess& guess, const Known& known) {
    const Geometry& geometry = guess.format.geometry;
    const bool is_guessed =
        (geometry.margin > 0 && !known.margin) || (geometry.spacing > 0 && !known.spacing);
    return is_guessed && !known.tile && guess.score < 0.05;
}

/// Oblong tiles are rare, and are believed only when they are clearly the best reading.
std::vector<Guess> believable_guesses(const Image& image, const Known& known) {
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
std::string nearest_sizes(Size image, const Layout& layout, const Known& known) {
    const auto size_with = [&](Size tile) {
        const Geometry geometry{tile, known.margin.value_or(0), known.spacing.value_or(0)};
        const Size sheet = geometry.sheet_size(layout.cells);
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

/// Broad patches of colour, as on a sheet of several sets, score as well as a heavily textured set
/// does. Only the true set joins up.
bool bears_out(const Image& image, const Guess& guess) {
    constexpr double high_score = 0.6;
    constexpr double fair_score = 0.35;
    constexpr int largest_checked = 256; // The seam check is slow on larger tiles.
    const Size tile = guess.format.geometry.tile;
    return guess.score >= high_score ||
           (guess.score >= fair_score && std::max(tile.width, tile.height) <= largest_checked &&
            check_sheet(image, guess.format).is_clean());
}

} // namespace

std::vector<Guess> detect(const Image& image, const Known& known) {
    std::vector<Guess> guesses = believable_guesses(image, known);
    if (guesses.empty()) {
        const Size size = image.size();
        throw Error(fmt::format("an image of {} x {} px {}", size.width, size.height,
                                known.tile ? "is too small for a set of tiles of that size"
                                           : "does not divide into the tiles of one autotile set"));
    }
    for (Guess& guess : guesses) {
        guess.is_confident = bears_out(image, guess);
    }
    return guesses;
}

Format detect_format(const Image& image, const Layout& layout, const Known& known) {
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
