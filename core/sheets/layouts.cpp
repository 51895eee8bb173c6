#include "sheets/layouts.h"

#include "base/error.h"
#include "sheets/blob.h"

#include <fmt/core.h>

namespace ghostline::sheets {
namespace {

constexpr int none = unused_cell;

// clang-format off
constexpr std::array godot_masks{
      16,   20,   84,   80,  213,   92,  116,   87,   28,  125,  124,  112,
      17,   21,   85,   81,   29,  127,  253,  113,   31,  119, none,  245,
       1,    5,   69,   65,   23,  223,  247,  209,   95,  255,  221,  241,
       0,    4,   68,   64,  117,   71,  197,   93,    7,  199,  215,  193,
};
constexpr std::array gamemaker_masks{
    none,  255,  127,  253,  125,  247,  119,  245,  117,  223,   95,  221,
      93,  215,   87,  213,   85,   31,   29,   23,   21,  124,  116,   92,
      84,  241,  209,  113,   81,  199,   71,  197,   69,   17,   68,   28,
      20,  112,   80,  193,   65,    7,    5,   16,    4,    1,   64,    0,
};
constexpr std::array cr31_masks{
       0,    4,   92,  124,  116,   80,    0,
      16,   20,   87,  223,  241,   21,   64,
      29,  117,   85,   71,  221,  125,  112,
      31,  253,  113,   28,  127,  247,  209,
      23,  199,  213,   95,  255,  245,   81,
       5,   84,   93,  119,  215,  193,   17,
       0,    1,    7,  197,   69,   68,   65,
};
constexpr std::array edge16_masks{
      16,   20,   84,   80,
      17,   21,   85,   81,
       1,    5,   69,   65,
       0,    4,   68,   64,
};
constexpr std::array corner16_masks{
      32,   10,  168,   40,
     136,   42,  170,  162,
       2,  130,  138,  160,
       0,    8,   34,  128,
};
constexpr std::array corner15_masks{
       8,   40,   32,  162,  138,
      10,  170,  160,  168,   42,
       2,  130,  128,  136,   34,
};
constexpr std::array box_masks{
      28,  124,  112,
      31,  255,  241,
       7,  199,  193,
};
constexpr std::array rpgmaker_masks{
       0,   85,
      28,  112,
       7,  193,
};
// clang-format on

constexpr std::array known_layouts{
    Layout{
        "blob47_godot_12x4", "47 tiles, Godot (12 x 4)", AutotileKind::blob, {12, 4}, godot_masks},
    Layout{"blob47_gamemaker_12x4",
           "47 tiles, GameMaker (12 x 4)",
           AutotileKind::blob,
           {12, 4},
           gamemaker_masks},
    Layout{.name = "blob47_cr31_7x7",
           .label = "47 tiles, Tiled blob (7 x 7)",
           .cells = {7, 7},
           .masks = cr31_masks,
           .has_background_tile = true},
    Layout{"edge16_4x4", "16 tiles by sides (4 x 4)", AutotileKind::edge, {4, 4}, edge16_masks},
    Layout{"corner16_4x4",
           "16 tiles by corners (4 x 4)",
           AutotileKind::corner,
           {4, 4},
           corner16_masks},
    Layout{"corner15_5x3",
           "15 tiles by corners (5 x 3)",
           AutotileKind::corner,
           {5, 3},
           corner15_masks},
    Layout{"box_3x3", "Box (3 x 3)", AutotileKind::blob, {3, 3}, box_masks},
    Layout{.name = "rpgmaker_a2_2x3",
           .label = "RPG Maker A2 (2 x 3)",
           .cells = {2, 3},
           .masks = rpgmaker_masks,
           .is_quartered = true},
};

} // namespace

int mask_for(AutotileKind kind, int marked) {
    if (kind == AutotileKind::blob) {
        return blob::reduce(marked);
    }
    if (kind == AutotileKind::strip) {
        return marked & (blob::east | blob::west);
    }
    return marked & (kind == AutotileKind::edge ? blob::sides : blob::corners);
}

std::span<const Layout> layouts() {
    return known_layouts;
}

const Layout& layout_named(std::string_view name) {
    std::array<std::string_view, known_layouts.size()> choices;
    std::ranges::transform(known_layouts, choices.begin(), &Layout::name);
    return known_layouts[index_of_name(choices, name)];
}

const Layout& full_layout() {
    return known_layouts.front();
}

std::vector<AutotileTile> tiles_of(const Layout& layout, Point origin) {
    std::vector<AutotileTile> tiles;
    for_each_point(rect_at({}, layout.cells), [&](Point cell) {
        const int mask = layout.mask_at(cell);
        const bool is_preview = layout.is_quartered && mask == 0;
        if (mask != unused_cell && !is_preview &&
            std::ranges::count(tiles, mask, &AutotileTile::mask) == 0) {
            tiles.push_back({.mask = mask, .tile = origin + cell});
        }
    });
    std::ranges::sort(tiles, {}, &AutotileTile::mask);
    return tiles;
}

Rect cells_of(std::span<const AutotileTile> tiles) {
    Rect cells = tiles.empty() ? Rect{} : rect_at(tiles.front().tile, {1, 1});
    for (const AutotileTile& tile : tiles) {
        cells = cells.joined(rect_at(tile.tile, {1, 1}));
    }
    return cells;
}

std::vector<int> masks_of(AutotileKind kind) {
    std::vector<int> masks;
    for (int mask = 0; mask < 256; ++mask) {
        if (mask_for(kind, mask) == mask) {
            masks.push_back(mask);
        }
    }
    return masks;
}

std::vector<AutotileKind> kinds_of(const Layout& layout) {
    if (layout.kind == AutotileKind::corner) {
        return {AutotileKind::corner, AutotileKind::dual_grid};
    }
    return {layout.kind};
}

void check_holds(const Image& image, const Format& format) {
    const Size cells = format.layout->cells;
    if (!has_tile(image, format.geometry, {cells.width - 1, cells.height - 1})) {
        throw Error(
            fmt::format("the image is {} x {} px, and {} with tiles of {} x {} px needs {} x {}",
                        image.size().width, image.size().height, format.layout->name,
                        format.geometry.tile.width, format.geometry.tile.height,
                        format.sheet_size().width, format.sheet_size().height));
    }
}

} // namespace ghostline::sheets
