#include "merging/cell_merging.h"

namespace ghostline::merging {
namespace {

using Plane = Grid<std::uint32_t>;

/// Adds the chunks in which the grids differ. Most are shared, and are never read.
template <class Cell>
void note_changed_chunks(const Grid<Cell>& grid, const Grid<Cell>& other, std::set<Point>& chunks) {
    for (const auto& [one, two] : {std::tie(grid, other), std::tie(other, grid)}) {
        one.for_each_chunk([&, &second = two](Point place, const auto& chunk) {
            if (const auto* twin = second.find_chunk(place); twin == nullptr || *twin != chunk) {
                chunks.insert(place);
            }
        });
    }
}

std::set<Point> changed_chunks(const CellsLayer& layer, const CellsLayer& other) {
    std::set<Point> chunks;
    note_changed_chunks(layer.cells, other.cells, chunks);
    return chunks;
}

std::set<Point> changed_chunks(const TilesLayer& layer, const TilesLayer& other) {
    const Plane none;
    std::set<Point> chunks;
    for (std::size_t plane = 0; plane < std::max(layer.planes.size(), other.planes.size());
         ++plane) {
        note_changed_chunks(plane < layer.planes.size() ? layer.planes[plane] : none,
                            plane < other.planes.size() ? other.planes[plane] : none, chunks);
    }
    return chunks;
}

CellValue contents(const CellsLayer& layer, Point cell) {
    return layer.cells.at(cell);
}

/// Lowest first. Each names its tileset itself, as the layers' lists of them may differ.
using TileStack = std::vector<std::pair<Ref<Tileset>, PlacedTile>>;

TileStack contents(const TilesLayer& layer, Point cell) {
    TileStack stack;
    for (const Plane& plane : layer.planes) {
        if (const std::uint32_t packed = plane.at(cell); packed != 0) {
            const PlacedTile tile = PlacedTile::unpack(packed);
            stack.push_back({layer.tilesets[tile.sheet], {0, tile.tile, tile.flips}});
        }
    }
    return stack;
}

void set_contents(CellsLayer& layer, Point cell, CellValue value) {
    layer.cells.set(cell, value);
}

void set_contents(TilesLayer& layer, Point cell, const TileStack& stack) {
    erase_tiles(layer, rect_at(cell, {1, 1}));
    for (auto [tileset, tile] : stack) {
        tile.sheet = sheet_slot(layer, tileset);
        place_tile(layer, cell, tile, true);
    }
}

/// Calls `visit(cell, now, before)` for each cell that holds something else than it did.
template <class Kind, class Visit>
void for_each_changed_cell(const Kind& layer, const Kind& base, Visit visit) {
    std::set<Point> chunks = changed_chunks(layer, base);
    // With another list of tilesets, the same numbers may be other tiles.
    if constexpr (std::is_same_v<Kind, TilesLayer>) {
        if (std::ranges::mismatch(base.tilesets, layer.tilesets).in1 != base.tilesets.end()) {
            chunks.merge(changed_chunks(layer, {}));
        }
    }
    for (const Point chunk : chunks) {
        for_each_point(cells_of_chunk(chunk), [&](Point cell) {
            const auto now = contents(layer, cell);
            if (const auto before = contents(base, cell); now != before) {
                visit(cell, now, before);
            }
        });
    }
}

/// Calls `visit(own, other)` with the kinds of two layers, if both are painted in the same way.
template <class SomeLayer, class Visit>
void visit_painted(SomeLayer& layer, const Layer* other, Visit visit) {
    if (other == nullptr || other->grid != layer.grid ||
        other->kind.index() != layer.kind.index()) {
        return;
    }
    if (auto* painted = std::get_if<CellsLayer>(&layer.kind)) {
        visit(*painted, std::get<CellsLayer>(other->kind));
    } else if (auto* placed = std::get_if<TilesLayer>(&layer.kind)) {
        visit(*placed, std::get<TilesLayer>(other->kind));
    }
}

void start_from(CellsLayer& merged, const CellsLayer& mine) {
    merged.cells = mine.cells;
}

void start_from(TilesLayer& merged, const TilesLayer& mine) {
    merged.tilesets = mine.tilesets;
    merged.planes = mine.planes;
}

} // namespace

void CellClash::add(Point cell) {
    cells = ++count == 1 ? rect_at(cell, {1, 1}) : cells.joined(rect_at(cell, {1, 1}));
}

CellClash merge_cells(const Sides<Layer>& sides, bool prefers_mine, Layer& merged) {
    CellClash clash;
    visit_painted(merged, &sides.mine, [&]<class Kind>(Kind& result, const Kind& mine) {
        start_from(result, mine);
        for_each_changed_cell(std::get<Kind>(sides.theirs.kind), std::get<Kind>(sides.base.kind),
                              [&](Point cell, const auto& theirs, const auto& base) {
                                  const auto own = contents(mine, cell);
                                  if (own != base && own != theirs) {
                                      clash.add(cell);
                                  }
                                  if (own == base || !prefers_mine) {
                                      set_contents(result, cell, theirs);
                                  }
                              });
    });
    return clash;
}

Area with_cropped_cells(Area side, const Area& base) {
    if (base.bounds.clipped(side.bounds) == base.bounds) {
        return side;
    }
    for (Layer& layer : side.layers) {
        const Rect kept = layer.cells_in(side.bounds);
        visit_painted(layer, find_layer(base, layer.id),
                      [&]<class Kind>(Kind& own, const Kind& old) {
                          for_each_changed_cell(Kind(own), old,
                                                [&](Point cell, const auto&, const auto& before) {
                                                    if (!kept.contains(cell)) {
                                                        set_contents(own, cell, before);
                                                    }
                                                });
                      });
    }
    return side;
}

std::optional<Rect> painted_outside(const Area& side, const Area& base, Rect bounds) {
    std::optional<Rect> pixels;
    if (side.bounds.clipped(bounds) == side.bounds) {
        return pixels;
    }
    for (const Layer& layer : side.layers) {
        const Rect kept = layer.cells_in(bounds);
        const Layer* old = find_layer(base, layer.id);
        const Layer blank = emptied(layer);
        CellClash outside;
        visit_painted(
            layer, old != nullptr ? old : &blank, [&](const auto& own, const auto& before) {
                for_each_changed_cell(own, before,
                                      [&]<class Held>(Point cell, const Held& now, const Held&) {
                                          if (now != Held{} && !kept.contains(cell)) {
                                              outside.add(cell);
                                          }
                                      });
            });
        if (outside.count > 0) {
            const Rect found = layer.pixels_of(outside.cells);
            pixels = found.joined(pixels.value_or(found));
        }
    }
    return pixels;
}

} // namespace ghostline::merging
