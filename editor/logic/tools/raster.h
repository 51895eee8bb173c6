// The cells that lines and fills cover. The level canvas and the pixel editor both use them.
#pragma once

#include "base/geometry.h"

#include <vector>

namespace ghostline {

/// Every cell from one to the other, each touching the last at least at a corner.
inline std::vector<Point> line_between(Point from, Point to) {
    const Point way = to - from;
    const int steps = std::max(std::abs(way.x), std::abs(way.y));
    std::vector<Point> cells{from};
    for (int step = 1; step <= steps; ++step) {
        cells.push_back(from + rounded(to_real(way) * (static_cast<double>(step) / steps)));
    }
    return cells;
}

/// The square of `size` cells around a cell.
constexpr Rect square_around(Point cell, int size) {
    return {cell.x - (size - 1) / 2, cell.y - (size - 1) / 2, size, size};
}

/// The rectangle with these two cells as its corners.
constexpr Rect cells_between(Point a, Point b) {
    return Rect{a.x, a.y, 1, 1}.joined({b.x, b.y, 1, 1});
}

/// The cells that join `start` by their sides and have its value, as runs one cell high.
template <class ValueAt>
std::vector<Rect> flood(Point start, Rect limits, ValueAt value_at) {
    std::vector<Rect> runs;
    if (!limits.contains(start)) {
        return runs;
    }
    const auto wanted = value_at(start);
    std::vector<bool> taken(static_cast<std::size_t>(limits.width) * limits.height);
    const auto slot = [&](Point cell) {
        return static_cast<std::size_t>(cell.y - limits.y) * limits.width + (cell.x - limits.x);
    };
    const auto is_open = [&](Point cell) {
        return limits.contains(cell) && !taken[slot(cell)] && value_at(cell) == wanted;
    };
    const auto take_run = [&](Point cell) {
        Rect run{cell.x, cell.y, 1, 1};
        for (; is_open({run.x - 1, run.y}); ++run.width) {
            --run.x;
        }
        while (is_open({run.right(), run.y})) {
            ++run.width;
        }
        std::fill_n(taken.begin() + static_cast<std::ptrdiff_t>(slot(run.origin())), run.width,
                    true);
        runs.push_back(run);
    };
    take_run(start);
    for (std::size_t next = 0; next < runs.size(); ++next) {
        for (const int side : {-1, 1}) {
            for_each_point(runs[next].moved({0, side}), [&](Point cell) {
                if (is_open(cell)) {
                    take_run(cell);
                }
            });
        }
    }
    return runs;
}

} // namespace ghostline
