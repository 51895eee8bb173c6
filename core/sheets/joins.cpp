#include "sheets/joins.h"

#include "sheets/blob.h"
#include "sheets/colors.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ghostline::sheets {
namespace {

std::optional<double> mean_distance_to(std::span<const HalfLook* const> examples,
                                       const HalfLook& look) {
    double sum = 0;
    int count = 0;
    for (const HalfLook* example : examples) {
        if (example != &look) {
            sum += half_distance(look, *example);
            ++count;
        }
    }
    return count > 0 ? std::optional(sum / count) : std::nullopt;
}

bool has_inner_corner(int blob_mask, const TileSide& side) {
    return std::ranges::any_of(
        side.halves, [&](Half half) { return shape_of(blob_mask, half.corner) == Shape::inner; });
}

/// What shows an outline that the border hardly does: a rim behind a line as dark as the fill, or
/// a rounded corner.
double outline_hint(const Examples& examples, const TileLook& look, Half half, Section joined) {
    constexpr double worth_of_a_rim = 0.75;
    constexpr double worth_of_a_notch = 0.5;
    const HalfLook& own = look.at(half);
    std::optional<double> least;
    for (const HalfLook* example : examples.of(half, joined)) {
        const bool has_notch = is_outline_step(own.border[0], example->border[0]);
        least =
            std::min(least.value_or(1), std::max(worth_of_a_rim * behind_distance(own, *example),
                                                 has_notch ? worth_of_a_notch : 0));
    }
    return least.value_or(0);
}

/// How far a side is from what it would show if it were joined, whether or not it is.
std::optional<double> distance_from_joined(const Examples& examples, const MaskedLook& tile,
                                           const TileSide& side) {
    constexpr double bare_corner = 0.05;
    constexpr double inner_worth = 0.6;
    const bool is_joined = (tile.mask & side.bit) != 0;
    const int own_corners = bit_of(side.halves[0].corner) | bit_of(side.halves[1].corner);
    const int mask = is_joined ? tile.mask : blob::reduce(tile.mask | side.bit | own_corners);
    double sum = 0;
    int count = 0;
    for (const Half half : side.halves) {
        const Section section = section_of(mask, half);
        std::optional<double> distance = examples.mean_distance(*tile.look, half, section);
        if (!distance) {
            continue;
        }
        if (!is_joined) {
            distance = std::max(*distance, outline_hint(examples, *tile.look, half, section));
        } else if (has_inner_corner(mask, side)) {
            // Grass often just ends at a wall, so the sides of inner corners say less.
            const double as_fill =
                examples.mean_distance(*tile.look, half, Section::fill).value_or(1);
            distance = std::min(*distance, as_fill + bare_corner) * inner_worth;
        }
        sum += *distance;
        ++count;
    }
    return count > 0 ? std::optional(sum / count) : std::nullopt;
}

/// Of the top, the bottom and the two walls, the one that looks most like a joined side.
std::optional<double> faintest_outline(const Examples& examples,
                                       std::span<const MaskedLook> tiles) {
    // Many sets draw no line down their walls. Where the art simply stops, that is an outline too.
    constexpr double outline_of_a_free_side = 0.3;
    std::optional<double> faintest;
    for (const TileSide& side : all_sides) {
        double sum = 0;
        int count = 0;
        for (const MaskedLook& tile : tiles) {
            if ((tile.mask & side.bit) != 0) {
                continue;
            }
            if (const std::optional<double> distance = distance_from_joined(examples, tile, side)) {
                const bool is_free = (tile.free_sides & side.bit) != 0;
                sum += std::max(*distance, is_free ? outline_of_a_free_side : 0);
                ++count;
            }
        }
        if (count > 0) {
            faintest = std::min(faintest.value_or(1), sum / count);
        }
    }
    return faintest;
}

double rim_overflow_of(const Examples& examples) {
    double sum = 0;
    int count = 0;
    for (const TileSide& side : all_sides) {
        for (const Half half : side.halves) {
            for (const HalfLook* behind : examples.of(half, Section::behind_rim)) {
                sum += mean_distance_to(examples.of(half, Section::fill), *behind).value_or(0);
                ++count;
            }
        }
    }
    return sum / std::max(1, count);
}

/// A place that is off by one tile has a whole line of wrong sides, so that many are averaged.
double mean_of_worst(std::vector<double> distances, std::size_t tiles) {
    std::ranges::sort(distances, std::greater());
    const int count = std::min(rounded(2 * std::sqrt(tiles)), rounded(distances.size() / 2.0));
    return std::accumulate(distances.begin(), distances.begin() + count, 0.0) / count;
}

} // namespace

Section section_of(int blob_mask, Half half) {
    const Shape shape = shape_of(blob_mask, half.corner);
    if (shape == Shape::fill) {
        return shape_of(blob_mask, half.partner().corner) == Shape::fill ? Section::fill
                                                                         : Section::behind_rim;
    }
    const Shape along_it = half.is_horizontal ? Shape::horizontal_edge : Shape::vertical_edge;
    return shape == Shape::outer || shape == along_it ? Section::outline : Section::rim;
}

Examples::Examples(std::span<const MaskedLook> tiles) {
    // The sides of an inner corner are poor examples, and are used only for want of others.
    for (const bool takes_inner : {false, true}) {
        for (const MaskedLook& tile : tiles) {
            for (const TileSide& side : all_sides) {
                if (has_inner_corner(tile.mask, side) == takes_inner) {
                    add(tile, side, takes_inner ? 2 : most);
                }
            }
        }
    }
}

void Examples::add(const MaskedLook& tile, const TileSide& side, std::size_t up_to) {
    for (const Half half : side.halves) {
        Few& few = examples_[half.index()][static_cast<int>(section_of(tile.mask, half))];
        if (few.count < up_to) {
            few.looks[few.count++] = &tile.look->at(half);
        }
    }
}

std::span<const HalfLook* const> Examples::of(Half half, Section section) const {
    const Few& few = examples_[half.index()][static_cast<int>(section)];
    return {few.looks.data(), few.count};
}

std::optional<double> Examples::mean_distance(const TileLook& look, Half half,
                                              Section section) const {
    const auto alike = mean_distance_to(of(half, section), look.at(half));
    const auto joining = mean_distance_to(of(half.facing(), section), look.at(half));
    if (alike && joining) {
        return std::min(*alike, *joining);
    }
    return alike ? alike : joining;
}

std::optional<double> Examples::least_distance(const TileLook& look, Half half,
                                               Section section) const {
    std::optional<double> least;
    const auto compare_with = [&](Half other) {
        for (const HalfLook* example : of(other, section)) {
            least = std::min(least.value_or(1), half_distance(look.at(half), *example));
        }
    };
    compare_with(half);
    if (section != Section::outline) {
        compare_with(half.facing());
    }
    return least;
}

double JoinFit::clarity() const {
    constexpr double noise = 0.04; // Keeps differences that nobody can see from counting.
    return (outline - mismatch) / (outline + mismatch + noise);
}

std::optional<JoinFit> fit_joins(std::span<const MaskedLook> tiles, double worst_allowed) {
    const Examples examples(tiles);
    std::vector<double> joined;
    double sum = 0;
    for (const MaskedLook& tile : tiles) {
        for (const TileSide& side : all_sides) {
            const std::optional<double> distance = (tile.mask & side.bit) != 0
                                                       ? distance_from_joined(examples, tile, side)
                                                       : std::nullopt;
            if (!distance) {
                continue;
            }
            joined.push_back(*distance);
            sum += *distance;
            if (sum > worst_allowed * (joined.size() + 1) / 2 || *distance > worst_allowed) {
                return std::nullopt;
            }
        }
    }
    const std::optional<double> outline = faintest_outline(examples, tiles);
    if (joined.empty() || !outline) {
        return std::nullopt;
    }
    return JoinFit{mean_of_worst(std::move(joined), tiles.size()), *outline,
                   rim_overflow_of(examples)};
}

} // namespace ghostline::sheets
