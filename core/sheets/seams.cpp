#include "sheets/seams.h"

#include "sheets/colors.h"
#include "sheets/faults.h"

#include <map>

namespace ghostline::sheets {
namespace {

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
    const auto blame = [&](const auto& entry) {
        return std::pair(entry.second, oddness.at(entry.first));
    };
    return std::ranges::max_element(counts, {}, blame)->first;
}

std::vector<Finding> findings_in(const Borders& borders) {
    const SheetStats stats = stats_of(borders.all);
    const std::map<Point, int> oddness = oddness_of(borders, stats);
    std::vector<Seam> seams = seams_among(borders, stats);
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

std::vector<int> missing_masks(AutotileKind kind, std::span<const AutotileTile> drawn) {
    std::vector<int> masks = masks_of(kind);
    std::erase_if(masks, [&](int mask) {
        return !needs_art(kind, mask) || std::ranges::count(drawn, mask, &AutotileTile::mask) > 0;
    });
    return masks;
}

} // namespace

SeamReport check_tiles(const Image& image, const Geometry& geometry, AutotileKind kind,
                       std::span<const AutotileTile> tiles) {
    const std::vector<AutotileTile> drawn = drawn_tiles(image, geometry, tiles);
    return {findings_in(borders_of(image, geometry, kind, drawn)), missing_masks(kind, drawn)};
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
    const Borders borders = format.layout->is_quartered
                                ? quartered_borders_of(image, format.geometry, drawn)
                                : borders_of(image, format.geometry, format.kind, drawn);
    return {findings_in(borders), blank_masks(image, format)};
}

} // namespace ghostline::sheets
