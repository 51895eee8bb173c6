#include "tools/raster.h"

namespace ghostline {

std::vector<Point> line_between(Point from, Point to) {
    const Point way = to - from;
    const int steps = std::max(std::abs(way.x), std::abs(way.y));
    std::vector<Point> cells{from};
    for (int step = 1; step <= steps; ++step) {
        cells.push_back(from + rounded(to_real(way) * (static_cast<double>(step) / steps)));
    }
    return cells;
}

} // namespace ghostline
