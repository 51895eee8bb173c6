#include "whole_sheets/cuts.h"

#include "sheets/colors.h"

#include <array>
#include <cmath>
#include <cstdint>

namespace ghostline::sheets {
namespace {

constexpr int visible_step = 12;
constexpr int shortest_straight_run = 6;

/// How often each pair of colours lies side by side. Pairs that share a slot are counted together.
class ColorPairs {
public:
    void add(Color a, Color b) { ++counts_[slot_of(a, b)]; }
    int count(Color a, Color b) const { return counts_[slot_of(a, b)]; }

private:
    static constexpr int slot_bits = 18;

    static std::uint32_t coarse(Color color) {
        return color.red >> 4 | (color.green >> 4) << 4 | (color.blue >> 4) << 8 |
               (color.alpha >> 6) << 12;
    }
    static std::uint32_t slot_of(Color a, Color b) {
        const std::uint32_t pair =
            std::min(coarse(a), coarse(b)) << 14 | std::max(coarse(a), coarse(b));
        return pair * 2'654'435'761U >> (32 - slot_bits);
    }

    std::vector<int> counts_ = std::vector<int>(1 << slot_bits);
};

/// The signs of a cut, summed along one line.
enum CutSign { straight_outline, straight_step, rare_colors, cut_signs };

struct CutLine {
    std::array<double, cut_signs> signs{};
    int outline_run = 0;
    int step_run = 0;
    bool has_step = false;

    void add(Color a, Color b, const ColorPairs& pairs) {
        if (a == b || contrast(a, b) < visible_step) {
            outline_run = 0;
            step_run = 0;
            return;
        }
        has_step = true;
        outline_run = is_outline_step(a, b) ? outline_run + 1 : 0;
        ++step_run;
        signs[straight_outline] += outline_run >= shortest_straight_run ? 1 : 0;
        signs[straight_step] += step_run >= shortest_straight_run ? 1 : 0;
        signs[rare_colors] += 1 / std::sqrt(pairs.count(a, b));
    }
};

/// Makes the mean 0 and the deviation 1 among the lines that have a step. Enlarged art has none
/// on most lines, and counting those would make every multiple of its pixel stand out.
void standardise(std::vector<double>& values, const std::vector<CutLine>& lines) {
    double count = 0;
    double sum = 0;
    double squares = 0;
    for (std::size_t line = 0; line < lines.size(); ++line) {
        if (lines[line].has_step) {
            count += 1;
            sum += values[line];
            squares += values[line] * values[line];
        }
    }
    const double mean = sum / std::max(1.0, count);
    const double variance = squares / std::max(1.0, count) - mean * mean;
    for (double& value : values) {
        value = variance > 1e-6 ? (value - mean) / std::sqrt(variance) : 0;
    }
}

Cuts cuts_from(const std::vector<CutLine>& lines) {
    constexpr int reach = 4; // Art this near to a line could have been cut by it.
    const int count = static_cast<int>(lines.size());
    Cuts cuts{std::vector<double>(count), std::vector<bool>(count)};
    for (int sign = 0; sign < cut_signs; ++sign) {
        // The root keeps one long cut from outweighing many short ones.
        std::vector<double> values(count);
        std::ranges::transform(lines, values.begin(),
                               [&](const CutLine& line) { return std::sqrt(line.signs[sign]); });
        standardise(values, lines);
        std::ranges::transform(values, cuts.strength, cuts.strength.begin(), std::plus());
    }
    standardise(cuts.strength, lines);
    for (int line = 1; line < count; ++line) {
        cuts.is_in_art[line] = std::any_of(lines.begin() + std::max(0, line - reach),
                                           lines.begin() + std::min(count, line + reach + 1),
                                           [](const CutLine& each) { return each.has_step; });
    }
    return cuts;
}

/// Visits each pixel with the one to its left, and with the one above it.
template <class Beside, class Above>
void for_each_neighbour(const Image& image, Beside beside, Above above) {
    for_each_point(image.bounds(), [&](Point pixel) {
        const Color color = image.at(pixel);
        if (pixel.x > 0) {
            beside(pixel.x, image.at({pixel.x - 1, pixel.y}), color);
        }
        if (pixel.y > 0) {
            above(pixel.y, image.at({pixel.x, pixel.y - 1}), color);
        }
    });
}

} // namespace

ImageCuts cuts_of(const Image& image) {
    Image seen = image;
    for_each_point(seen.bounds(),
                   [&](Point pixel) { seen.at(pixel) = premultiplied(seen.at(pixel)); });
    ColorPairs pairs;
    const auto count = [&](int, Color a, Color b) {
        if (a != b) {
            pairs.add(a, b);
        }
    };
    for_each_neighbour(seen, count, count);

    std::vector<CutLine> columns(image.size().width);
    std::vector<CutLine> rows(image.size().height);
    for_each_neighbour(
        seen, [&](int x, Color a, Color b) { columns[x].add(a, b, pairs); },
        [&](int y, Color a, Color b) { rows[y].add(a, b, pairs); });
    return {cuts_from(columns), cuts_from(rows)};
}

double comb_score(const ImageCuts& cuts, int first, int pitch) {
    constexpr double strongest = 3; // One large prop must not decide the grid.
    double sum = 0;
    int count = 0;
    for (const Cuts* axis : {&cuts.columns, &cuts.rows}) {
        for (int line = first; line < std::ssize(axis->strength); line += pitch) {
            if (axis->is_in_art[line]) {
                sum += std::min(axis->strength[line], strongest);
                ++count;
            }
        }
    }
    return count > 0 ? sum / std::sqrt(count) : 0;
}

} // namespace ghostline::sheets
