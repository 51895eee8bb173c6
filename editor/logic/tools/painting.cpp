#include "tools/painting.h"

#include "model/terrain_pieces.h"
#include "tools/raster.h"

namespace ghostline {
namespace {

/// The terrain's value, whatever its shape, or the lowest placed tile.
std::uint32_t content_at(const Layer& layer, Point cell) {
    if (const auto* painted = std::get_if<CellsLayer>(&layer.kind)) {
        const CellValue value = painted->cells.at(cell);
        const Terrain* whole = value != 0 ? find_whole(*painted, value) : nullptr;
        return whole != nullptr ? whole->value : value;
    }
    const auto& planes = std::get<TilesLayer>(layer.kind).planes;
    return planes.empty() ? 0 : planes.front().at(cell);
}

void paint_tiles(TilesLayer& layer, const TileBrush& brush, Rect cells, Point anchor) {
    const int sheet = sheet_slot(layer, brush.tileset);
    const Point extent = brush.extent();
    const auto step = [](int distance, int length, bool is_mirrored) {
        const int forwards = distance - floor_div(distance, length) * length;
        return is_mirrored ? length - 1 - forwards : forwards;
    };
    for_each_point(cells, [&](Point cell) {
        Point at{step(cell.x - anchor.x, extent.x, brush.flips.has(Flip::x)),
                 step(cell.y - anchor.y, extent.y, brush.flips.has(Flip::y))};
        if (brush.flips.has(Flip::diagonal)) {
            std::swap(at.x, at.y);
        }
        place_tile(layer, cell, {sheet, brush.tiles.origin() + at, brush.flips}, false);
    });
}

/// Slopes keep their shapes.
void repaint_terrain(CellsLayer& layer, Rect cells, CellValue terrain) {
    for_each_point(cells, [&](Point cell) {
        const Terrain* old = find_terrain(layer, layer.cells.at(cell));
        const int piece =
            old != nullptr && old->piece_of != 0 ? shaped_terrain(layer, terrain, old->shape()) : 0;
        layer.cells.set(cell, piece != 0 ? static_cast<CellValue>(piece) : terrain);
    });
}

class PaintGesture : public Gesture {
public:
    PaintGesture(const Brush& brush, PaintShape shape, std::optional<Point> from)
        : brush_(brush), shape_(shape), from_(from) {}

    void drag(Workspace& workspace, const Pointer& pointer) override {
        const Point cell = find_layer(workspace.area(), brush_.layer)->cell_at(floored(pointer.at));
        if (cell != last_ || pointer.keys != last_keys_) {
            first_ = last_ ? first_ : cell;
            reach(workspace, cell, pointer.keys);
            last_ = cell;
            last_keys_ = pointer.keys;
        }
    }

    std::optional<RectF> band() const override { return band_; }

private:
    /// The pointer has come to another cell.
    void reach(Workspace& workspace, Point cell, Modifiers keys) {
        const Step step{brush_.terrain == 0 ? "Erase" : "Paint"};
        if (shape_ == PaintShape::stroke) {
            const Point from = last_.value_or(from_.value_or(cell));
            workspace.adjust_area(step, [&](Area& area) { paint_line(area, from, cell); });
        } else if (shape_ == PaintShape::line) {
            const Point end = keys.shift ? first_ + along_one_axis(cell - first_) : cell;
            workspace.redraft_area(step, [&](Area& area) { paint_line(area, first_, end); });
        } else if (shape_ == PaintShape::rectangle) {
            const Rect cells = cells_between(first_, cell);
            workspace.redraft_area(step,
                                   [&](Area& area) { paint(area, brush_, cells, cells.origin()); });
            band_ = to_real(find_layer(workspace.area(), brush_.layer)->pixels_of(cells));
        } else if (!last_) {
            workspace.redraft_area({"Fill"}, [&](Area& area) { fill(area); });
        }
    }

    void paint_line(Area& area, Point from, Point to) const {
        for (const Point cell : line_between(from, to)) {
            const Rect dab = dab_cells(area, brush_, first_, cell);
            paint(area, brush_, dab, dab.origin());
        }
    }

    void fill(Area& area) const {
        Layer& layer = *find_layer(area, brush_.layer);
        auto* painted = std::get_if<CellsLayer>(&layer.kind);
        const bool keeps_shapes =
            painted != nullptr && brush_.terrain != 0 && painted->cells.at(first_) != 0;
        const auto value_at = [&](Point cell) { return content_at(layer, cell); };
        for (const Rect run : flood(first_, layer.cells_in(area.bounds), value_at)) {
            if (keeps_shapes) {
                repaint_terrain(*painted, run, brush_.terrain);
            } else {
                paint(area, brush_, run, first_);
            }
        }
    }

    Brush brush_;
    PaintShape shape_;
    std::optional<Point> from_;
    Point first_;
    /// Empty until the press has been painted.
    std::optional<Point> last_;
    Modifiers last_keys_;
    std::optional<RectF> band_;
};

} // namespace

void TileBrush::turn_clockwise() {
    flips = mirrored(mirrored(flips, Flip::diagonal), Flip::x);
}

Rect dab_cells(const Area& area, const Brush& brush, Point first, Point cell) {
    const Point extent = brush.tiles.extent();
    if (brush.terrain == 0 || extent == Point{1, 1} ||
        !std::holds_alternative<TilesLayer>(find_layer(area, brush.layer)->kind)) {
        return square_around(cell, brush.size);
    }
    const Point corner = first - (extent - Point{1, 1}) / 2;
    const Point steps{floor_div(cell.x - corner.x, extent.x),
                      floor_div(cell.y - corner.y, extent.y)};
    return {corner.x + steps.x * extent.x, corner.y + steps.y * extent.y, extent.x, extent.y};
}

void paint(Area& area, const Brush& brush, Rect cells, Point anchor) {
    Layer& layer = *find_layer(area, brush.layer);
    cells = cells.clipped(layer.cells_in(area.bounds));
    if (auto* painted = std::get_if<CellsLayer>(&layer.kind)) {
        painted->cells.fill(cells, brush.terrain);
    } else if (brush.terrain != 0) {
        paint_tiles(std::get<TilesLayer>(layer.kind), brush.tiles, cells, anchor);
    } else {
        erase_tiles(std::get<TilesLayer>(layer.kind), cells);
    }
}

std::unique_ptr<Gesture> paint_gesture(const Brush& brush, PaintShape shape,
                                       std::optional<Point> from) {
    return std::make_unique<PaintGesture>(brush, shape, from);
}

std::optional<Brush> pick_brush(const Area& area, Vec2 at, Brush brush) {
    const auto content_of = [&](const Layer& layer) {
        return layer.is_editable() ? content_at(layer, layer.cell_at(floored(at))) : 0;
    };
    const auto layer = std::find_if(area.layers.rbegin(), area.layers.rend(), content_of);
    if (layer == area.layers.rend()) {
        return std::nullopt;
    }
    brush.layer = layer->id;
    if (const auto* placed = std::get_if<TilesLayer>(&layer->kind)) {
        const PlacedTile tile = PlacedTile::unpack(content_of(*layer));
        brush.tiles = {placed->tilesets[tile.sheet], rect_at(tile.tile, {1, 1}), tile.flips};
    } else {
        brush.terrain = static_cast<CellValue>(content_of(*layer));
    }
    return brush;
}

std::vector<Brush> terrain_brushes(const Area& area) {
    std::vector<Brush> brushes;
    for (const bool collides : {true, false}) {
        for (const Layer& layer : area.layers) {
            const auto* painted = std::get_if<CellsLayer>(&layer.kind);
            for (const Terrain& terrain : painted != nullptr && layer.collides() == collides
                                              ? whole_terrains(*painted)
                                              : std::vector<Terrain>{}) {
                brushes.push_back({layer.id, static_cast<CellValue>(terrain.value)});
            }
        }
    }
    return brushes;
}

} // namespace ghostline
