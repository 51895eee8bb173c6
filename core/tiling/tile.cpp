#include "tiling/tile.h"

namespace ghostline {

CellWindow::CellWindow(const CellGrid& grid, Rect layer_cells, Point chunk)
    : cells_(cells_of_chunk(chunk).clipped(layer_cells)),
      known_(cells_of_chunk(chunk).grown(margin).clipped(layer_cells)),
      origin_(cells_of_chunk(chunk).grown(margin).origin()) {
    values_.fill(outside);

    for_each_point(Rect{chunk.x, chunk.y, 1, 1}.grown(1), [&](Point place) {
        const CellGrid::SharedChunk* source = grid.find_chunk(place);
        for_each_point(cells_of_chunk(place).clipped(known_), [&](Point cell) {
            values_[step(cell - origin_)] =
                source != nullptr ? (*source)->cells[index_in_chunk(cell)] : CellValue{};
        });
    });
}

} // namespace ghostline
