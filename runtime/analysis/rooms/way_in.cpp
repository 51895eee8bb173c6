#include "rooms/way_in.h"

#include "body/body.h"
#include "combat/combat.h"
#include "stepping/footing.h"

#include <deque>
#include <set>

namespace ghostline {
namespace {

class WayInFinder {
public:
    WayInFinder(const Stage& stage, const Opening& opening)
        : stage_(stage), opening_(opening), devices_(devices_at_start(stage)),
          width_(whole_pixels(2 * stage.shape.half_width)),
          height_(whole_pixels(stage.shape.height)), step_(std::max(1, width_ / 3)),
          inwards_(outwards(opposite(opening.side))) {}

    WayIn find() const {
        const std::vector<Point> firsts = places_in_opening();
        if (opening_.side == Side::top || flies(stage_.moveset)) {
            return {just_inside(firsts), flies(stage_.moveset), true};
        }
        for (const Point feet : is_upright(opening_.side) ? firsts : std::vector<Point>{}) {
            if (const std::optional<Point> floor = footing_under(feet)) {
                return {*floor, true, true};
            }
        }
        const std::optional<Point> floor = footing_near(firsts);
        return {floor ? *floor : just_inside(firsts), floor.has_value()};
    }

private:
    bool fits(Point feet, bool is_low) const {
        const Body body{.feet = to_position(feet), .low = is_low};
        return !Obstacles(stage_, body.feet, 0, devices_)
                    .overlaps_solid(box_of(body, stage_.shape));
    }

    /// Across the opening, the lowest first. Each is as far in as a hero can go up to a body's
    /// length, which before a lock on the edge is outside the room.
    std::vector<Point> places_in_opening() const {
        const Rect span = opening_.span;
        const bool is_side = is_upright(opening_.side);
        const int outside = opening_.side == Side::bottom ? height_ : is_side ? width_ : 0;
        const int inside = is_side ? width_ : opening_.side == Side::top ? height_ : height_ / 2;
        std::vector<Point> places;
        for (int along = 0; along <= span.width + span.height; along += step_) {
            Point feet =
                (is_side ? span.end() - Point{0, along} : span.origin() + Point{along, 0}) -
                inwards_ * outside;
            // The room behind may have a step or a wall that close to the edge.
            int gone = 0;
            for (; gone < outside && !fits(feet, true); ++gone) {
                feet += inwards_;
            }
            if (!fits(feet, true)) {
                continue;
            }
            for (; gone < outside + inside && fits(feet + inwards_, true); ++gone) {
                feet += inwards_;
            }
            places.push_back(feet);
        }
        return places;
    }

    Point just_inside(std::vector<Point> places) const {
        std::erase_if(places, [&](Point feet) { return !fits(feet, false); });
        return places.empty() ? opening_.span.centre() + inwards_ * height_
                              : places[places.size() / 2];
    }

    /// No more than a step down, and nothing that moves or kills.
    std::optional<Point> footing_under(Point feet) const {
        Body body{to_position(feet)};
        const Obstacles obstacles(stage_, body.feet, 0, devices_);
        if (obstacles.overlaps_solid(box_of(body, stage_.shape))) {
            return std::nullopt;
        }
        body.feet.y += obstacles.sweep_y(box_of(body, stage_.shape), to_length(step_));
        const BodyBox box = box_of(body, stage_.shape);
        const auto is_unsteady_floor = [&](std::uint32_t index) {
            const Fixture& platform = stage_.platforms[index];
            return (Path::moves(platform.path) || platform.schedule.is_timed) &&
                   stands_on(box, obstacles.now(platform));
        };
        const bool is_safe = is_supported(body, obstacles) && !is_in_still_hazard(stage_, body) &&
                             std::ranges::none_of(obstacles.platforms(), is_unsteady_floor);
        return is_safe ? std::optional(Point{feet.x, whole_pixels(body.feet.y)}) : std::nullopt;
    }

    /// Floods the open space inside the room, so that it never finds one behind a wall.
    std::optional<Point> footing_near(const std::vector<Point>& firsts) const {
        const Rect near = opening_.span.grown(5 * height_).clipped(stage_.bounds);
        std::set<Point> seen;
        for (std::deque waiting(firsts.begin(), firsts.end()); !waiting.empty();
             waiting.pop_front()) {
            const Point feet = waiting.front();
            if (!near.contains(feet - Point{0, 1}) || !seen.insert(floor_div(feet, step_)).second ||
                !fits(feet, true)) {
                continue;
            }
            if (const std::optional<Point> floor = footing_under(feet);
                floor && near.contains(*floor - Point{0, 1})) {
                return well_on(*floor);
            }
            for (const Side side : values_of<Side>()) {
                waiting.push_back(feet + outwards(side) * step_);
            }
        }
        return std::nullopt;
    }

    /// The flood comes first to where a toe is on the floor's edge.
    Point well_on(Point floor) const {
        for (const int way : {1, -1}) {
            const Point further = floor + Point{way * width_, 0};
            if (stage_.bounds.contains(further - Point{0, 1}) &&
                footing_under(further) == further) {
                return further;
            }
        }
        return floor;
    }

    const Stage& stage_;
    const Opening& opening_;
    DeviceStates devices_;
    int width_;
    int height_;
    int step_;
    Point inwards_;
};

} // namespace

WayIn way_in_by(const Stage& stage, const Opening& opening) {
    return WayInFinder(stage, opening).find();
}

} // namespace ghostline
