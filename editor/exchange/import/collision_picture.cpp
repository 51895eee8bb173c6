#include "import/collision_picture.h"

#include "stage/terrain_builder.h"

namespace ghostline {
namespace {

/// With its outline, so that a line or a sliver shows at any zoom.
void paint_patch(Image& image, const View& view, const Patch& patch) {
    const Color color = mark_of(patch.surface.collision);
    Polygon corners;
    for (const Position corner : patch.corners) {
        corners.push_back(view.to_output(to_pixels(corner)));
    }
    paint_polygon(image, corners, color);
    Vec2 from = corners.back();
    for (const Vec2 to : corners) {
        const int steps = 1 + static_cast<int>(std::min(length(to - from), 65'536.0));
        for (int step = 0; step < steps; ++step) {
            const Point pixel = floored(from + (to - from) * step / steps);
            if (image.bounds().contains(pixel)) {
                image.at(pixel) = color;
            }
        }
        from = to;
    }
}

} // namespace

Color mark_of(Collision collision) {
    constexpr std::array marks{Color{},       rgb(0xffd23f), rgb(0x4aa3ff),
                               rgb(0xff3b6b), rgb(0xd6862f), rgb(0x3fe0e0)};
    static_assert(marks.size() == names_of(Collision{}).size());
    return marks[index_of(collision)];
}

Image collision_picture(const Project& project, const Area& area, const View& view) {
    const CompiledTerrain terrain = compile_terrain(project, area);
    Image image(view.size);
    for (const Patch& patch : terrain.shaped.patches) {
        paint_patch(image, view, patch);
    }
    for_each_point(image.bounds(), [&](Point pixel) {
        const Point place = floored(view.to_world(to_real(pixel) + Vec2{0.5, 0.5}));
        if (!area.bounds.contains(place)) {
            return;
        }
        for (const CollisionGrid& grid : terrain.grids) {
            const Point cell{grid.column_at(to_length(place.x)), grid.row_at(to_length(place.y))};
            if (const Collision collision = grid.at(cell).collision; collision != Collision::none) {
                image.at(pixel) = mark_of(collision);
            }
        }
    });
    for (const Fixture& hazard : terrain.hazards) {
        if (hazard.patch) {
            paint_patch(image, view, *hazard.patch);
        }
    }
    return image;
}

void paint_polygon(Image& image, const Polygon& polygon, Color color) {
    const Rect rows = enclosing(bounds_of(polygon).clipped(to_real(image.bounds())));
    for (int y = rows.y; y < std::min(rows.bottom(), image.size().height); ++y) {
        const double middle = y + 0.5;
        std::vector<int> crossings;
        Vec2 from = polygon.back();
        for (const Vec2 to : polygon) {
            if ((from.y <= middle) != (to.y <= middle)) {
                const double x = from.x + (to.x - from.x) * (middle - from.y) / (to.y - from.y);
                crossings.push_back(rounded(std::clamp<double>(x, 0, image.size().width)));
            }
            from = to;
        }
        std::ranges::sort(crossings);
        for (std::size_t index = 0; index + 1 < crossings.size(); index += 2) {
            std::fill(image.row(y) + crossings[index], image.row(y) + crossings[index + 1], color);
        }
    }
}

} // namespace ghostline
