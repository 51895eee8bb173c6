#include "drawing/polygon_view.h"

namespace ghostline {
namespace {

/// Clamped before it is rounded, as a far corner of a close view does not fit an int.
int pixel_within(double place, int length) {
    return static_cast<int>(std::floor(std::clamp(place, -1.0, 1.0 * length)));
}

double x_at(Vec2 from, Vec2 to, double y) {
    return from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
}

void add_run(DrawList& list, int row, double left, double right, Color color) {
    const int width = list.view().size.width;
    const int first = pixel_within(left, width);
    list.add(nullptr, {.target = {first, row, std::max(1, pixel_within(right, width) - first), 1},
                       .tint = color});
}

void fill_polygon(DrawList& list, const Polygon& corners, Color color) {
    const View& view = list.view();
    const RectF box = bounds_of(corners);
    const int last = pixel_within(view.to_output(box.end()).y, view.size.height);
    std::vector<double> crossings;
    for (int row = pixel_within(view.to_output(box.origin()).y, view.size.height); row <= last;
         ++row) {
        const double y = row + 0.5;
        crossings.clear();
        Vec2 from = view.to_output(corners.back());
        for (const Vec2 corner : corners) {
            const Vec2 to = view.to_output(corner);
            if ((from.y < y) != (to.y < y)) {
                crossings.push_back(x_at(from, to, y));
            }
            from = to;
        }
        std::ranges::sort(crossings);
        for (std::size_t index = 0; index + 1 < crossings.size(); index += 2) {
            add_run(list, row, crossings[index], crossings[index + 1], color);
        }
    }
}

} // namespace

void draw_line(DrawList& list, Vec2 from, Vec2 to, Color color) {
    const View& view = list.view();
    const Vec2 top = view.to_output(from.y <= to.y ? from : to);
    const Vec2 bottom = view.to_output(from.y <= to.y ? to : from);
    const int last = pixel_within(bottom.y, view.size.height);
    for (int row = pixel_within(top.y, view.size.height); row <= last; ++row) {
        const double start = row <= top.y || top.y == bottom.y ? top.x : x_at(top, bottom, row);
        const double end =
            row + 1 >= bottom.y || top.y == bottom.y ? bottom.x : x_at(top, bottom, row + 1);
        add_run(list, row, std::min(start, end), std::max(start, end), color);
    }
}

void draw_polygon(DrawList& list, const Polygon& corners, bool is_closed, Color color) {
    if (corners.empty() || !bounds_of(corners).grown(1).overlaps(list.view().visible())) {
        return;
    }
    if (is_closed) {
        fill_polygon(list, corners, color.faded(0.22));
        draw_line(list, corners.back(), corners.front(), color);
    }
    for (std::size_t index = 1; index < corners.size(); ++index) {
        draw_line(list, corners[index - 1], corners[index], color);
    }
}

Color color_of(Collision collision) {
    switch (collision) {
    case Collision::one_way:
    case Collision::solid:
        return rgb(0x56b4e9);
    case Collision::deadly:
        return rgb(0xff6238);
    case Collision::ladder:
        return rgb(0xf29a16);
    case Collision::water:
        return rgb(0x14b88a);
    case Collision::none:
        break;
    }
    return rgb(0x9fb2c8);
}

} // namespace ghostline
