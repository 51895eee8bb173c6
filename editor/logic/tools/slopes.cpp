#include "tools/slopes.h"

#include "tools/raster.h"

#include <numbers>

namespace ghostline {
namespace {

struct ShapedCell {
    Point cell;
    CellShape shape;
};

/// A drag, in cells and fractions of them.
struct SlopeDrag {
    Vec2 from;
    Vec2 to;

    Point first() const { return floored(from); }
    Point span() const { return floored(to) - first(); }
    Vec2 way() const { return to - from; }
};

/// `outwards` is -1 for a floor and 1 for a ceiling.
struct RampGround {
    const CellsLayer& layer;
    Rect limits;
    int outwards = -1;

    bool is_whole(Point cell) const {
        const Terrain* terrain = find_terrain(layer, layer.cells.at(cell));
        return terrain != nullptr && terrain->form == CellForm::full &&
               (terrain->collision == Collision::solid || terrain->collision == Collision::none);
    }
};

Incline incline_of(const SlopeDrag& drag) {
    if (drag.span() == Point{}) {
        return Incline::diagonal;
    }
    const double degrees =
        std::atan2(std::abs(drag.way().y), std::abs(drag.way().x)) * 180 / std::numbers::pi;
    if (degrees < 12 || degrees > 78) {
        return Incline::half;
    }
    return degrees < 36 ? Incline::gentle : degrees < 54 ? Incline::diagonal : Incline::steep;
}

/// A straight run, of the half of the first cell in which the drag began.
std::vector<ShapedCell> half_cells(const SlopeDrag& drag, bool is_ceiling) {
    const Point span = along_one_axis(drag.span());
    Flips flips;
    flips.set(Flip::diagonal, span.y != 0);
    flips.set(Flip::x, span.y != 0 && drag.from.x - drag.first().x < 0.5);
    flips.set(Flip::y, is_ceiling);
    std::vector<ShapedCell> cells;
    for (const Point cell : line_between(drag.first(), drag.first() + span)) {
        cells.push_back({cell, {CellForm::half, flips}});
    }
    return cells;
}

/// The signs of the drag. A click leans against the ground beside it.
Point heading_of(const SlopeDrag& drag, const RampGround& ground) {
    if (drag.span() == Point{}) {
        const bool leans_left = ground.is_whole(drag.first() - Point{1, 0}) &&
                                !ground.is_whole(drag.first() + Point{1, 0});
        return {leans_left ? -1 : 1, ground.outwards};
    }
    const bool goes_inwards = drag.way().y * ground.outwards < 0;
    return {drag.way().x < 0 ? -1 : 1, goes_inwards ? -ground.outwards : ground.outwards};
}

/// From the ramp's foot to its top.
std::vector<ShapedCell> ramp_cells(const SlopeDrag& drag, Incline incline,
                                   const RampGround& ground) {
    const Point heading = heading_of(drag, ground);
    const Point span{std::abs(drag.span().x), std::abs(drag.span().y)};
    const bool climbs = heading.y == ground.outwards;
    Flips flips;
    flips.set(Flip::x, (heading.x < 0) == climbs);
    flips.set(Flip::y, ground.outwards > 0);
    flips.set(Flip::diagonal, incline == Incline::steep);
    const int count = incline == Incline::diagonal
                          ? (span.x + span.y + 1) / 2 + 1
                          : ((incline == Incline::steep ? span.y : span.x) / 2 + 1) * 2;
    std::vector<ShapedCell> cells;
    for (int step = 0; step < count; ++step) {
        const Point offset{incline == Incline::steep ? step / 2 : step,
                           incline == Incline::gentle ? step / 2 : step};
        const bool is_lower = (step % 2 == 0) == climbs;
        const bool is_thin = is_lower == (incline == Incline::gentle);
        const CellForm paired = is_thin ? CellForm::low_slope : CellForm::high_slope;
        cells.push_back({drag.first() + Point{offset.x * heading.x, offset.y * heading.y},
                         {incline == Incline::diagonal ? CellForm::slope : paired, flips}});
    }
    if (!climbs) {
        std::ranges::reverse(cells);
    }
    return cells;
}

/// A drag that begins a little inside the ground should not cut a notch in it.
void drop_buried_foot(std::vector<ShapedCell>& cells, const RampGround& ground) {
    const auto first_clear = std::ranges::find_if(cells, [&](const ShapedCell& each) {
        const Point before{each.shape.flips.has(Flip::x) ? 1 : -1, 0};
        return !ground.is_whole(each.cell) ||
               (ground.limits.contains(each.cell + before) && !ground.is_whole(each.cell + before));
    });
    if (first_clear != cells.end()) {
        cells.erase(cells.begin(), first_clear);
    }
}

void fill_behind(CellsLayer& layer, const std::vector<ShapedCell>& ramp, const RampGround& ground,
                 CellValue value) {
    const int last_row = ramp.front().cell.y;
    for (const ShapedCell& each : ramp) {
        for (Point cell = each.cell; cell.y != last_row;) {
            cell.y -= ground.outwards;
            if (ground.is_whole(cell)) {
                break;
            }
            layer.cells.fill(rect_at(cell, {1, 1}).clipped(ground.limits), value);
        }
    }
}

class SlopeGesture : public Gesture {
public:
    SlopeGesture(const Brush& brush, SlopeBrush slope) : brush_(brush), slope_(slope) {}

    void drag(Workspace& workspace, const Pointer& pointer) override {
        const Vec2 from = from_.value_or(pointer.at);
        from_ = from;
        workspace.redraft_area({"Paint a slope"}, [&](Area& area) {
            has_room_ = lay_slope(area, brush_, slope_, from, pointer.at);
        });
    }

    void release(Workspace& workspace) override {
        if (!has_room_) {
            workspace.notify("This layer has as many terrains and shapes as it can hold.");
        }
        workspace.finish();
    }

private:
    Brush brush_;
    SlopeBrush slope_;
    std::optional<Vec2> from_;
    bool has_room_ = true;
};

} // namespace

bool lay_slope(Area& area, const Brush& brush, SlopeBrush slope, Vec2 from, Vec2 to) {
    Layer& layer = *find_layer(area, brush.layer);
    CellsLayer painted = std::get<CellsLayer>(layer.kind);
    const Rect limits = layer.cells_in(area.bounds);
    const auto in_cells = [&](Vec2 at) {
        return (at - to_real(layer.offset)) / (1.0 * layer.grid);
    };
    const SlopeDrag drag{in_cells(from), in_cells(to)};
    const Incline incline = slope.incline == Incline::any ? incline_of(drag) : slope.incline;
    const RampGround ground{painted, limits, slope.is_ceiling ? 1 : -1};
    std::vector<ShapedCell> cells = incline == Incline::half ? half_cells(drag, slope.is_ceiling)
                                                             : ramp_cells(drag, incline, ground);
    if (incline != Incline::half) {
        drop_buried_foot(cells, ground);
        if (find_terrain(painted, brush.terrain)->collision != Collision::one_way) {
            fill_behind(painted, cells, ground, brush.terrain);
        }
    }
    for (const auto& [cell, shape] : cells) {
        if (!limits.contains(cell)) {
            continue;
        }
        const int value = shaped_terrain(painted, brush.terrain, shape);
        if (value == 0) {
            return false;
        }
        painted.cells.set(cell, static_cast<CellValue>(value));
    }
    layer.kind = std::move(painted);
    return true;
}

std::unique_ptr<Gesture> slope_gesture(const Brush& brush, SlopeBrush slope) {
    return std::make_unique<SlopeGesture>(brush, slope);
}

} // namespace ghostline
