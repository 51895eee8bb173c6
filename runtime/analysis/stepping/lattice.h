// The square cells that searches lay over a stage.
#pragma once

#include "stage/stage.h"

namespace ghostline {

struct Lattice {
    /// In pixels.
    Point origin;
    int pitch = 16;
    Size size;
    /// Its cells are larger than the terrain's, so thin walls are lost in them.
    bool is_coarse = false;

    Rect cells() const { return rect_at({}, size); }
    int count() const { return size.width * size.height; }
    int index_of(Point cell) const { return cell.y * size.width + cell.x; }
    Point cell_of(int index) const { return {index % size.width, index / size.width}; }

    /// It may lie outside the lattice.
    Point cell_at(Point pixel) const { return floor_div(pixel - origin, pitch); }
    Point nearest(Point cell) const {
        return {std::clamp(cell.x, 0, size.width - 1), std::clamp(cell.y, 0, size.height - 1)};
    }
    /// Of the cell that a hero with those feet belongs to, or else the nearest.
    int index_near(Position feet) const;
    Rect cells_under(Rect pixels) const {
        return cover(pixels.moved(origin * -1), pitch).clipped(cells());
    }
    /// Those that lie wholly inside.
    Rect cells_within(Rect pixels) const {
        const Point first = cell_at(pixels.origin() - Point{1, 1}) + Point{1, 1};
        const Point end = cell_at(pixels.end());
        return Rect{first.x, first.y, end.x - first.x, end.y - first.y}.clipped(cells());
    }
    Rect pixels_of(Point cell) const { return rect_at(origin + cell * pitch, {pitch, pitch}); }
};

/// Covers the area, `start` and the exits and platforms, with open air all round. Its cells are the
/// terrain's own unless those are tiny, huge or more than about `most_cells`.
Lattice lattice_for(const Stage& stage, Point start, int most_cells = 1100 * 1100);

/// The pixel just above the feet, by which a hero belongs to a cell.
constexpr Point pixel_at_feet(Position feet) {
    return {whole_pixels(feet.x), whole_pixels(feet.y - 1)};
}

constexpr Rect pixels_under(const Box& box) {
    return Rect::between({whole_pixels(box.x), whole_pixels(box.y)},
                         {whole_pixels(box.right() - 1) + 1, whole_pixels(box.bottom() - 1) + 1});
}

inline int Lattice::index_near(Position feet) const {
    return index_of(nearest(cell_at(pixel_at_feet(feet))));
}

/// Adds a cell's pixels, joined to the last strip if they are next in its row.
void add_to_strips(std::vector<Rect>& strips, Rect pixels);

} // namespace ghostline
