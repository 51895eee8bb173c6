#include "sheets/seams.h"

#include "sheets/border_stats.h"
#include "sheets/colors.h"

#include <map>

namespace ghostline::sheets {
namespace {

/// One of the two borders of a contact.
struct JudgedBorder {
    const Border& border;
    const BorderStats& stats;
};

/// A contact as seen from the border that may be at fault.
struct BorderPair {
    JudgedBorder own;
    JudgedBorder other;
    int visible = 0;
    int leeway = 0;

    BorderPair reversed() const { return {other, own, visible, leeway}; }
    int step_at(int row) const { return contrast(own.border.at(row), other.border.at(row)); }
    bool is_outline_step_at(int row) const {
        return is_outline_step(own.border.at(row), other.border.at(row));
    }
};

/// Whether the own border's colour in a row comes up in some part of the other's quarter.
bool reappears(const BorderPair& pair, int row, Rect part) {
    const Image& rows = pair.other.border.rows;
    const Color color = pair.own.border.at(row);
    bool found = false;
    for_each_point(part.clipped(rows.bounds()), [&](Point point) {
        found = found || contrast(rows.at(point), color) < pair.visible;
    });
    return found;
}

bool reappears_nearby(const BorderPair& pair, int row) {
    const int leeway = pair.leeway;
    return reappears(pair, row, {0, row - leeway, 2 * leeway, 2 * leeway + 1});
}

/// Near the middle of the side it may carry on in the other half, out of sight.
bool carries_on_nearby(const BorderPair& pair, int row) {
    const Border& border = pair.own.border;
    const int from_middle = border.start == 0 ? border.length() - 1 - row : row;
    return from_middle < pair.leeway || reappears_nearby(pair, row);
}

/// A freehand outline that steps by a pixel here, as it does everywhere else.
bool merely_wanders(const BorderPair& pair, int row) {
    const BorderStats& stats = pair.own.stats;
    return !stats.is_exact && stats.rows[row].is_uneven && carries_on_nearby(pair, row);
}

/// The first sign: a colour that belongs nowhere near here stops at the border.
bool is_stray(const BorderPair& pair, int row) {
    return !pair.own.stats.rows[row].is_familiar && !pair.own.border.is_cut &&
           !reappears_nearby(pair, row);
}

/// Freehand art has lone specks of all colours.
bool has_stray_patch(const BorderPair& pair, int row) {
    const int leeway = pair.leeway;
    const auto is_stray_too = [&](int next) {
        return next >= 0 && next < pair.own.border.length() && is_stray(pair, next);
    };
    return is_stray(pair, row) && (pair.own.stats.is_exact || is_stray_too(row - leeway) ||
                                   is_stray_too(row + leeway) || pair.is_outline_step_at(row));
}

/// Grass may simply end at an inner corner. It is a fault only if the corner tries to take up the
/// band and misses. The very corner pixel answers to two edges, and cannot always match both.
bool misses_inner_corner(const BorderPair& pair, int row) {
    const Border& rim = pair.own.border;
    if (row == (rim.start == 0 ? 0 : rim.length() - 1)) {
        return false;
    }
    const Rect whole_border{0, 0, 1, rim.length()};
    return pair.is_outline_step_at(row) ||
           (reappears(pair, row, whole_border) && reappears(pair.reversed(), row, whole_border));
}

/// The second sign: a straight band runs into a different one. It needs no other tile to compare
/// with, so it finds the fault that all the tiles share.
bool breaks_band(const BorderPair& pair, int row) {
    const JudgedBorder own = pair.own;
    const JudgedBorder other = pair.other;
    if (!own.stats.rows[row].ends_band || own.border.crossing == Crossing::inner ||
        merely_wanders(pair, row) || merely_wanders(pair.reversed(), row)) {
        return false;
    }
    if (other.border.crossing == Crossing::inner) {
        return misses_inner_corner(pair, row);
    }
    return other.stats.rows[row].ends_band || pair.is_outline_step_at(row);
}

/// How the border that the other tiles agree on would meet the other one.
int expected_step_at(const BorderPair& pair, int row) {
    const std::optional<Color> expected = pair.own.stats.rows[row].expected;
    return contrast(expected.value_or(pair.own.border.at(row)), pair.other.border.at(row));
}

/// A variant differs from the other tiles too, but joins about as well as they do.
bool joins_worse_than_expected(const BorderPair& pair) {
    int found = 0;
    int expected = 0;
    for (int row = 0; row < pair.own.border.length(); ++row) {
        found += pair.step_at(row);
        expected += expected_step_at(pair, row);
    }
    return 2 * found >= 3 * expected + 4 * pair.visible;
}

/// The third sign: the other tiles agree on a colour here, and it would join better.
bool is_odd_one_out(const BorderPair& pair, int row) {
    return pair.step_at(row) >= expected_step_at(pair, row) + pair.visible &&
           !pair.own.border.is_cut && !merely_wanders(pair, row) && joins_worse_than_expected(pair);
}

/// The fourth sign: the border is a far sharper line than any inside the two quarters.
bool is_sharp_line(const BorderPair& pair) {
    const JudgedBorder own = pair.own;
    const JudgedBorder other = pair.other;
    if (own.border.crossing == Crossing::inner || other.border.crossing == Crossing::inner) {
        return false;
    }
    int sum = 0;
    int rows = 0;
    for (int row = 0; row < own.border.length(); ++row) {
        sum += pair.step_at(row);
        rows += pair.step_at(row) >= 2 * pair.visible ? 1 : 0;
    }
    const int roughness = std::max(own.stats.roughness, other.stats.roughness);
    return 2 * rows >= own.border.length() && sum > 2 * roughness + rows * pair.visible / 2;
}

bool is_at_fault(const BorderPair& pair, int row) {
    const RowStats& own = pair.own.stats.rows[row];
    const RowStats& other = pair.other.stats.rows[row];
    if (own.is_texture && other.is_texture) {
        return own.is_one_color && other.is_one_color && is_odd_one_out(pair, row);
    }
    return has_stray_patch(pair, row) || breaks_band(pair, row) || is_odd_one_out(pair, row);
}

/// The rows of the two borders that do not continue, in rising order.
std::vector<int> faulty_rows(const Borders& borders, const SheetStats& stats, Contact contact) {
    const BorderPair pair{{borders.all[contact.first], stats.borders[contact.first]},
                          {borders.all[contact.second], stats.borders[contact.second]},
                          stats.visible,
                          stats.leeway};
    const bool is_sharp = is_sharp_line(pair);
    std::vector<int> rows;
    for (int row = 0; row < pair.own.border.length(); ++row) {
        if (pair.step_at(row) >= stats.visible &&
            (is_sharp || is_at_fault(pair, row) || is_at_fault(pair.reversed(), row))) {
            rows.push_back(row);
        }
    }
    return rows;
}

/// Joins the two halves of each side, and a tile that is listed under several masks.
std::vector<Seam> seams_among(const Borders& borders, const SheetStats& stats) {
    std::map<std::tuple<Point, Point, Side, bool>, Seam> found;
    for (const Contact contact : borders.contacts) {
        const Border& a = borders.all[contact.first];
        const Border& b = borders.all[contact.second];
        for (const int row : faulty_rows(borders, stats, contact)) {
            Seam& seam = found
                             .try_emplace({a.tile, b.tile, a.side, a.is_cut},
                                          Seam{a.tile, b.tile, a.side, a.is_cut})
                             .first->second;
            const auto place = std::ranges::lower_bound(seam.positions, a.start + row);
            if (place == seam.positions.end() || *place != a.start + row) {
                seam.positions.insert(place, a.start + row);
            }
            if (is_outline_step(a.at(row), b.at(row))) {
                seam.fault = Fault::outline;
            }
        }
    }
    std::vector<Seam> seams;
    seams.reserve(found.size());
    for (auto& [tiles, seam] : found) {
        seams.push_back(std::move(seam));
    }
    return seams;
}

/// How many pixels on each tile's borders are unlike the rest of the set.
std::map<Point, int> oddness_of(const Borders& borders, const SheetStats& stats) {
    std::map<Point, int> oddness;
    for (std::size_t index = 0; index < borders.all.size(); ++index) {
        const Border& border = borders.all[index];
        for (int row = 0; row < border.length(); ++row) {
            const RowStats& row_stats = stats.borders[index].rows[row];
            const Color color = border.at(row);
            const bool is_odd =
                contrast(row_stats.expected.value_or(color), color) >= stats.visible;
            oddness[border.tile] += (is_odd ? 1 : 0) + (row_stats.is_familiar ? 0 : 1);
        }
    }
    return oddness;
}

/// A faulty tile fails against all its neighbours, and each of them only against it.
Point most_to_blame(const std::vector<Seam>& seams, const std::map<Point, int>& oddness) {
    std::map<Point, int> counts;
    for (const Seam& seam : seams) {
        ++counts[seam.a];
        counts[seam.b] += seam.a == seam.b ? 0 : 1;
    }
    const auto guilt = [&](const auto& entry) {
        const auto odd = oddness.find(entry.first);
        return std::pair(entry.second, odd != oddness.end() ? odd->second : 0);
    };
    return std::ranges::max_element(counts, {}, guilt)->first;
}

std::vector<Finding> findings_in(const Borders& borders) {
    const SheetStats stats = stats_of(borders.all);
    return blame(seams_among(borders, stats), oddness_of(borders, stats));
}

/// A dual grid's tile for no terrain at all is rightly blank.
bool needs_art(AutotileKind kind, int mask) {
    return kind != AutotileKind::dual_grid || mask != 0;
}

std::vector<AutotileTile> drawn_tiles(const Image& image, const Geometry& geometry,
                                      std::span<const AutotileTile> tiles) {
    std::vector<AutotileTile> drawn;
    std::ranges::copy_if(tiles, std::back_inserter(drawn), [&](const AutotileTile& tile) {
        return !is_blank(image, geometry, tile.tile);
    });
    return drawn;
}

/// A set whose only fill is in its four corner tiles, as RPG Maker's is, is used in quarters.
Borders borders_between(const Image& image, const Geometry& geometry, AutotileKind kind,
                        std::span<const AutotileTile> drawn) {
    const auto is_a_quartered_one = [](const AutotileTile& tile) {
        return std::ranges::count(layout_named("rpgmaker_a2_2x3").masks, tile.mask) > 0;
    };
    return kind == AutotileKind::blob && drawn.size() > 1 &&
                   std::ranges::all_of(drawn, is_a_quartered_one)
               ? quartered_borders_of(image, geometry, drawn)
               : borders_of(image, geometry, kind, drawn);
}

std::vector<int> missing_masks(AutotileKind kind, std::span<const AutotileTile> drawn) {
    std::vector<int> masks = masks_of(kind);
    std::erase_if(masks, [&](int mask) {
        return !needs_art(kind, mask) || std::ranges::count(drawn, mask, &AutotileTile::mask) > 0;
    });
    return masks;
}

} // namespace

std::vector<Finding> blame(std::vector<Seam> seams, const std::map<Point, int>& oddness) {
    std::vector<Finding> findings;
    while (!seams.empty()) {
        const Point tile = most_to_blame(seams, oddness);
        const auto own = std::stable_partition(seams.begin(), seams.end(), [&](const Seam& seam) {
            return seam.a != tile && seam.b != tile;
        });
        findings.push_back({tile, {own, seams.end()}});
        seams.erase(own, seams.end());
    }
    return findings;
}

SeamReport check_tiles(const Image& image, const Geometry& geometry, AutotileKind kind,
                       std::span<const AutotileTile> tiles) {
    const std::vector<AutotileTile> drawn = drawn_tiles(image, geometry, tiles);
    return {findings_in(borders_between(image, geometry, kind, drawn)), missing_masks(kind, drawn)};
}

std::vector<int> blank_masks(const Image& image, const Format& format) {
    std::vector<int> masks;
    for (const AutotileTile& tile : tiles_of(*format.layout)) {
        const bool is_background = tile.mask == 0 && format.layout->has_background_tile;
        if (needs_art(format.kind, tile.mask) && !is_background &&
            is_blank(image, format.geometry, tile.tile)) {
            masks.push_back(tile.mask);
        }
    }
    return masks;
}

SeamReport check_sheet(const Image& image, const Format& format) {
    check_holds(image, format);
    const std::vector<AutotileTile> drawn =
        drawn_tiles(image, format.geometry, tiles_of(*format.layout));
    return {findings_in(borders_between(image, format.geometry, format.kind, drawn)),
            blank_masks(image, format)};
}

} // namespace ghostline::sheets
