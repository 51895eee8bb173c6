#include "tools/painting.h"

#include "tools/raster.h"

#include <span>

namespace ghostline {
namespace {

/// The terrain's value, or the lowest placed tile.
std::uint32_t content_at(const Layer& layer, Point cell) {
    if (const auto* painted = std::get_if<CellsLayer>(&layer.kind)) {
        return painted->cells.at(cell);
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

class PaintGesture : public Gesture {
public:
    explicit PaintGesture(const Brush& brush) : brush_(brush) {}

    void drag(Workspace& workspace, const Pointer& pointer) final {
        const Point cell = find_layer(workspace.area(), brush_.layer)->cell_at(floored(pointer.at));
        if (cell != last_ || pointer.keys != last_keys_) {
            first_ = first_.value_or(cell);
            reach(workspace, {*first_, last_.value_or(cell), cell, pointer.keys});
            last_ = cell;
            last_keys_ = pointer.keys;
        }
    }

protected:
    struct Progress {
        Point first;
        Point previous;
        Point cell;
        Modifiers keys;
    };

    /// The pointer has come to another cell.
    virtual void reach(Workspace& workspace, const Progress& progress) = 0;

    const Brush& brush() const { return brush_; }
    std::string label() const { return brush_.terrain == 0 ? "Erase" : "Paint"; }

    void paint_line(Area& area, Point from, Point to) const {
        for (const Point cell : line_between(from, to)) {
            const Rect dab = dab_cells(area, brush_, *first_, cell);
            paint(area, brush_, dab, dab.origin());
        }
    }

private:
    Brush brush_;
    std::optional<Point> first_;
    std::optional<Point> last_;
    Modifiers last_keys_;
};

class StrokeGesture : public PaintGesture {
public:
    StrokeGesture(const Brush& brush, std::optional<Point> from)
        : PaintGesture(brush), from_(from) {}

private:
    void reach(Workspace& workspace, const Progress& progress) override {
        const Point from = std::exchange(from_, std::nullopt).value_or(progress.previous);
        workspace.adjust_area({label()},
                              [&](Area& area) { paint_line(area, from, progress.cell); });
    }

    std::optional<Point> from_;
};

class LineGesture : public PaintGesture {
public:
    using PaintGesture::PaintGesture;

private:
    void reach(Workspace& workspace, const Progress& progress) override {
        const Point way = progress.cell - progress.first;
        const Point end = progress.first + (progress.keys.shift ? along_one_axis(way) : way);
        workspace.redraft_area({label()},
                               [&](Area& area) { paint_line(area, progress.first, end); });
    }
};

class RectangleGesture : public PaintGesture {
public:
    using PaintGesture::PaintGesture;

    std::optional<RectF> band() const override { return band_; }

private:
    void reach(Workspace& workspace, const Progress& progress) override {
        const Rect cells = cells_between(progress.first, progress.cell);
        workspace.redraft_area({label()},
                               [&](Area& area) { paint(area, brush(), cells, cells.origin()); });
        band_ = to_real(find_layer(workspace.area(), brush().layer)->pixels_of(cells));
    }

    std::optional<RectF> band_;
};

class FillGesture : public PaintGesture {
public:
    using PaintGesture::PaintGesture;

private:
    void reach(Workspace& workspace, const Progress& progress) override {
        if (std::exchange(done_, true)) {
            return;
        }
        workspace.redraft_area({"Fill"}, [&](Area& area) {
            const Layer& layer = *find_layer(area, brush().layer);
            const auto value_at = [&](Point cell) { return content_at(layer, cell); };
            for (const Rect run : flood(progress.first, layer.cells_in(area.bounds), value_at)) {
                paint(area, brush(), run, progress.first);
            }
        });
    }

    bool done_ = false;
};

} // namespace

void TileBrush::turn_clockwise() {
    const Flips before = flips;
    flips.set(Flip::diagonal, !before.has(Flip::diagonal));
    flips.set(Flip::x, !before.has(Flip::y));
    flips.set(Flip::y, before.has(Flip::x));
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

std::unique_ptr<Gesture> stroke_gesture(const Brush& brush, std::optional<Point> from) {
    return std::make_unique<StrokeGesture>(brush, from);
}

std::unique_ptr<Gesture> line_gesture(const Brush& brush) {
    return std::make_unique<LineGesture>(brush);
}

std::unique_ptr<Gesture> rectangle_gesture(const Brush& brush) {
    return std::make_unique<RectangleGesture>(brush);
}

std::unique_ptr<Gesture> fill_gesture(const Brush& brush) {
    return std::make_unique<FillGesture>(brush);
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
                                              ? painted->terrains
                                              : std::span<const Terrain>{}) {
                brushes.push_back({layer.id, static_cast<CellValue>(terrain.value)});
            }
        }
    }
    return brushes;
}

} // namespace ghostline
