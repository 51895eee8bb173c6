#include "stage/free_place.h"

#include "body/body.h"

namespace ghostline {

Point free_place_near(const Stage& stage, Vec2 pointer) {
    const auto is_blocked = [&](Point feet) { return is_in_wall(stage, feet); };
    const Point wanted = within_limits(rounded(pointer));
    // Beside a wall or under a ceiling there is room close by; inside the ground, only above.
    const int nearby = whole_pixels(stage.shape.height);
    for (int distance = 0; distance <= nearby; ++distance) {
        for (const Point way : {Point{0, -1}, Point{-1, 0}, Point{1, 0}, Point{0, 1}}) {
            if (!is_blocked(wanted + way * distance)) {
                return wanted + way * distance;
            }
        }
    }
    return free_place_above(stage, wanted);
}

Point free_place_above(const Stage& stage, Point feet) {
    // Terrain that goes on upwards has no top to stand on.
    const auto is_endless = [](const CollisionGrid& grid) {
        return grid.endless_row().has_value();
    };
    const bool has_limit = std::ranges::any_of(stage.terrain, is_endless);
    Point place = feet;
    for (; is_in_wall(stage, place); --place.y) {
        if (has_limit && place.y <= stage.bounds.y) {
            return feet;
        }
    }
    return place;
}

} // namespace ghostline
