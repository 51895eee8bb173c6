#include "tools/painting.h"

#include "tools/raster.h"

namespace ghostline {
namespace {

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
            paint(area, brush_, square_around(cell, brush_.size));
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
        workspace.adjust_area(label(), [&](Area& area) { paint_line(area, from, progress.cell); });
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
        workspace.redraft_area(label(), [&](Area& area) { paint_line(area, progress.first, end); });
    }
};

class RectangleGesture : public PaintGesture {
public:
    using PaintGesture::PaintGesture;

    std::optional<RectF> band() const override { return band_; }

private:
    void reach(Workspace& workspace, const Progress& progress) override {
        const Rect cells = cells_between(progress.first, progress.cell);
        workspace.redraft_area(label(), [&](Area& area) { paint(area, brush(), cells); });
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
        workspace.redraft_area("Fill", [&](Area& area) {
            const Layer& layer = *find_layer(area, brush().layer);
            const CellGrid& cells = std::get<CellsLayer>(layer.kind).cells;
            const auto value_at = [&](Point cell) { return cells.at(cell); };
            for (const Rect run : flood(progress.first, layer.cells_in(area.bounds), value_at)) {
                paint(area, brush(), run);
            }
        });
    }

    bool done_ = false;
};

} // namespace

void paint(Area& area, const Brush& brush, Rect cells) {
    Layer& layer = *find_layer(area, brush.layer);
    std::get<CellsLayer>(layer.kind)
        .cells.fill(cells.clipped(layer.cells_in(area.bounds)), brush.terrain);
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

std::optional<Brush> pick_brush(const Area& area, Vec2 at, const Brush& brush) {
    for (auto layer = area.layers.rbegin(); layer != area.layers.rend(); ++layer) {
        const auto* painted = std::get_if<CellsLayer>(&layer->kind);
        if (painted != nullptr && layer->visible) {
            if (const CellValue value = painted->cells.at(layer->cell_at(floored(at)));
                value != 0) {
                return Brush{layer->id, value, brush.size};
            }
        }
    }
    return std::nullopt;
}

std::vector<Brush> terrain_brushes(const Area& area) {
    std::vector<Brush> brushes;
    for (auto layer = area.layers.rbegin(); layer != area.layers.rend(); ++layer) {
        if (const auto* painted = std::get_if<CellsLayer>(&layer->kind)) {
            for (const Terrain& terrain : painted->terrains) {
                brushes.push_back({layer->id, static_cast<CellValue>(terrain.value)});
            }
        }
    }
    return brushes;
}

} // namespace ghostline
