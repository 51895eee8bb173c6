#include "whole_sheets/found_set.h"

#include "sheets/blob.h"
#include "sheets/pieces.h"

#include <algorithm>
#include <bitset>

namespace ghostline::sheets {
namespace {

struct ArrangementName {
    std::string_view name;
    std::string_view label;
};

bool shows(const std::vector<AutotileTile>& tiles, Corner corner, Shape shape) {
    return std::ranges::any_of(
        tiles, [&](const AutotileTile& tile) { return shape_of(tile.mask, corner) == shape; });
}

bool all_lack(const std::vector<AutotileTile>& tiles, int neighbours) {
    return std::ranges::none_of(
        tiles, [&](const AutotileTile& tile) { return (tile.mask & neighbours) != 0; });
}

ArrangementName arrangement_of(const std::vector<AutotileTile>& tiles) {
    if (tiles.size() == 1) {
        return {"one_tile", "One tile"};
    }
    if (all_lack(tiles, blob::north | blob::south)) {
        return {"ledge", "Ledge"};
    }
    if (all_lack(tiles, blob::east | blob::west)) {
        return {"column", "Column"};
    }
    if (count_roles(tiles) >= roles_of_a_blob) {
        return {"blob", "Blob set"};
    }
    const auto is_a_bottom = [](const AutotileTile& tile) {
        return (tile.mask & (blob::north | blob::south)) == blob::north;
    };
    if (std::ranges::none_of(tiles, is_a_bottom)) {
        return {"top_and_fill", "Top and fill"};
    }
    if (shows(tiles, Corner::north_west, Shape::inner)) {
        return {"box_with_inner_corners", "Box with inner corners"};
    }
    return {"box", "Box"};
}

void sort_by_mask(std::vector<AutotileTile>& tiles) {
    std::ranges::stable_sort(tiles, {}, &AutotileTile::mask);
}

} // namespace

std::size_t count_roles(std::span<const AutotileTile> tiles) {
    std::bitset<256> masks;
    for (const AutotileTile& tile : tiles) {
        masks.set(tile.mask);
    }
    return masks.count();
}

FoundSet set_in_layout(const Layout& layout, AutotileKind kind, Point origin, bool is_confident) {
    return {std::string(layout.name),      std::string(layout.label), kind,
            rect_at(origin, layout.cells), tiles_of(layout, origin),  is_confident};
}

FoundSet set_of_tiles(std::vector<AutotileTile> tiles, Rect rect, bool is_confident) {
    sort_by_mask(tiles);
    for (const Layout& layout : layouts()) {
        if (rect.size() == layout.cells && tiles == tiles_of(layout, rect.origin())) {
            return set_in_layout(layout, layout.kind, rect.origin(), is_confident);
        }
    }
    const ArrangementName arrangement = arrangement_of(tiles);
    const AutotileKind kind =
        arrangement.name == "ledge" ? AutotileKind::strip : AutotileKind::blob;
    return {std::string(arrangement.name),
            std::string(arrangement.label),
            kind,
            rect,
            std::move(tiles),
            is_confident};
}

} // namespace ghostline::sheets
