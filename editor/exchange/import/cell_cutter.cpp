#include "import/cell_cutter.h"

#include "import/outlines.h"

namespace ghostline {
namespace {

/// Cells times corners. A larger polygon is quicker to keep whole.
constexpr double most_cutting_work = 1e6;

bool is_multiple(double pixels, double pitch) {
    return std::abs(std::remainder(pixels, pitch)) < 0.01;
}

/// Of a one-way floor, only the top matters.
bool lies_on_grid(const RectF& box, double pitch, Collision collision) {
    return is_multiple(box.x, pitch) && is_multiple(box.right(), pitch) &&
           is_multiple(box.y, pitch) && box.width > 0 &&
           (collision == Collision::one_way || (is_multiple(box.height, pitch) && box.height > 0));
}

double cross_of(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

double signed_area(const Polygon& polygon) {
    double twice = 0;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        twice += cross_of(polygon[index], polygon[(index + 1) % polygon.size()]);
    }
    return twice / 2;
}

bool has_area(const Polygon& polygon, double area) {
    return std::abs(std::abs(signed_area(polygon)) - area) < 1e-6;
}

/// The part inside a convex window, by Sutherland and Hodgman's method.
Polygon clipped_to(Polygon polygon, const Polygon& window) {
    const double inwards = signed_area(window);
    Vec2 start = window.back();
    for (const Vec2 end : window) {
        const auto depth = [&](Vec2 at) { return inwards * cross_of(end - start, at - start); };
        Polygon kept;
        for (std::size_t index = 0; index < polygon.size(); ++index) {
            const Vec2 from = polygon[index];
            const Vec2 to = polygon[(index + 1) % polygon.size()];
            if (depth(from) >= 0) {
                kept.push_back(from);
            }
            if (depth(from) * depth(to) < 0) {
                kept.push_back(from + (to - from) * depth(from) / (depth(from) - depth(to)));
            }
        }
        polygon = std::move(kept);
        start = end;
    }
    return polygon;
}

/// `part` lies in a cell whose side is 1.
std::optional<CellShape> cell_shape_of(const Polygon& part) {
    constexpr unsigned orientations = 8;
    for (const CellForm form : values_of<CellForm>()) {
        const double area = std::abs(signed_area(polygon_of({form}, 1)));
        for (unsigned bits = 0; bits < orientations && has_area(part, area); ++bits) {
            const CellShape shape{form, Flips::from_bits(bits)};
            if (has_area(clipped_to(part, polygon_of(shape, 1)), area)) {
                return shape;
            }
        }
    }
    return std::nullopt;
}

/// Empty unless the polygon is made of our cell shapes.
std::vector<ShapedCell> cells_making_up(const DraftShape& shape, int grid) {
    const auto is_cell_corner = [&](Vec2 at) {
        return is_multiple(at.x, grid / 2.0) && is_multiple(at.y, grid / 2.0) &&
               length(at) < coordinate_limit;
    };
    if (!shape.is_closed || !std::ranges::all_of(shape.points, is_cell_corner)) {
        return {};
    }
    const DraftShape in_cells =
        transformed(shape, [&](Vec2 at) { return to_real(rounded(at * 2.0 / grid)) / 2.0; });
    const Rect span = enclosing(bounds_of(in_cells));
    if (static_cast<double>(shape.points.size()) * span.width * span.height > most_cutting_work) {
        return {};
    }
    const Polygon square = polygon_of({}, 1);
    std::vector<ShapedCell> cells;
    for (int y = span.y; y < span.bottom(); ++y) {
        const Polygon row = outline_of(to_real(Rect{span.x, y, span.width, 1})).points;
        const DraftShape strip{clipped_to(in_cells.points, row)};
        for (int x = span.x; x < span.right(); ++x) {
            const Polygon part = clipped_to(shifted(strip, to_real(Point{-x, -y})).points, square);
            if (has_area(part, 0)) {
                continue;
            }
            const std::optional<CellShape> found = cell_shape_of(part);
            if (!found) {
                return {};
            }
            cells.push_back({{x, y}, *found});
        }
    }
    return cells;
}

bool has_stacked_cells(const std::vector<ShapedCell>& cells) {
    std::set<int> columns;
    return std::ranges::any_of(
        cells, [&](const ShapedCell& each) { return !columns.insert(each.cell.x).second; });
}

} // namespace

CellCutter::CellCutter(Rect area_bounds, int grid, bool keeps_boxes_exact)
    : grid_(grid), keeps_boxes_exact_(keeps_boxes_exact) {
    const Rect cells = cover(area_bounds, grid);
    for (int parts = 2; parts <= most_parts; ++parts) {
        const bool fits = std::max(cells.width, cells.height) * parts <= limits::area_cells;
        parts_ = grid % parts == 0 && fits ? parts : parts_;
    }
}

std::optional<CellCut> CellCutter::cut(const DraftShape& shape, Surface surface) const {
    const RectF box = bounds_of(shape);
    const bool is_one_way = surface.collision == Collision::one_way;
    const bool is_plain_box =
        !shape.surface && is_usual(surface) && (is_box(shape) || (is_one_way && box.height == 0));
    if (is_plain_box && (!keeps_boxes_exact_ || lies_on_grid(box, grid_, surface.collision))) {
        return CellCut{surface, box};
    }
    std::vector<ShapedCell> cells = cells_making_up(shape, grid_);
    // Each one-way cell is a floor, so a stack of them would have floors inside it.
    if (!cells.empty() && !(is_one_way && has_stacked_cells(cells))) {
        return CellCut{surface, std::nullopt, std::move(cells)};
    }
    if (is_plain_box && lies_on_grid(box, 1.0 * grid_ / parts_, surface.collision)) {
        return CellCut{surface, box};
    }
    return std::nullopt;
}

} // namespace ghostline
