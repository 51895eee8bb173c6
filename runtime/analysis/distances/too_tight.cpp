#include "distances/too_tight.h"

namespace ghostline {
namespace {

/// The places of the feet, in small squares. One is shut if the body meets something wherever in it
/// the feet are.
class FeetMap {
public:
    static constexpr int pitch = 2;

    FeetMap(const Stage& stage, const Lattice& lattice)
        : stage_(stage), squares_{.origin = lattice.origin,
                                  .pitch = pitch,
                                  .size = {lattice.size.width * lattice.pitch / pitch,
                                           lattice.size.height * lattice.pitch / pitch}},
          is_shut_(squares_.count()) {
        const Length height = mobility_of(stage).headroom;
        body_ = {-stage.shape.half_width, -height, 2 * stage.shape.half_width, height};
    }

    void shut_walls(const TerrainMap& map) {
        std::vector<Rect> strips;
        for_each_point(map.lattice.cells(), [&](Point cell) {
            if (map.has(map.lattice.index_of(cell), Feature::blocked)) {
                add_to_strips(strips, map.lattice.pixels_of(cell));
            }
        });
        // A round body lacks the corners of its box.
        const Box core = body_.grown(-stage_.shape.sliding.radius / 3);
        for (const Rect strip : strips) {
            // What is below the area stops nothing, and kills once the head is in it.
            const bool is_below = to_length(strip.y) >= stage_.borders.living.bottom();
            const Box wall = to_box(strip).moved({0, is_below ? stage_.shape.height : 0});
            const Rect squares = squares_in(places_that_meet(core, wall));
            for (int y = squares.y; y < squares.bottom(); ++y) {
                std::fill_n(&is_shut_[squares_.index_of({squares.x, y})], squares.width, 1);
            }
        }
    }

    /// The places at which a body touches it are convex, so a square's corners speak for all of it.
    void shut_hazard(const Fixture& hazard, Effort& effort) {
        const Box core = body_.grown(-fixed_one);
        // The outermost squares stand for all that is beyond them.
        const Rect squares =
            squares_in(places_that_meet(core, hazard.box)).clipped(squares_.cells().grown(-1));
        for_each_point(squares, [&](Point square) {
            bool is_deadly = true;
            for_each_point({0, 0, 2, 2}, [&](Point corner) {
                const Position feet = to_position(squares_.pixels_of(square + corner).origin());
                is_deadly = is_deadly && capsule_touches(core.moved(feet), hazard, hazard.box);
            });
            is_shut_[squares_.index_of(square)] |= is_deadly ? 1 : 0;
        });
        effort.spend(1 + squares.width * squares.height / 2);
    }

    /// Floods from the exits, which are what is usually shut in.
    bool joins_an_exit(Position start, Effort& effort) {
        const int goal = squares_.index_of(
            squares_.nearest(squares_.cell_at(pixels_under({start.x, start.y, 1, 1}).origin())));
        std::vector<Point> waiting;
        const auto enter = [&](Point square) {
            if (std::exchange(is_shut_[squares_.index_of(square)], 1) == 0) {
                waiting.push_back(square);
            }
        };
        for (const Fixture& trigger : stage_.triggers.all()) {
            if (trigger.role == Role::exit) {
                const Box touching = places_that_meet(box_of(Body{}, stage_.shape), trigger.reach())
                                         .grown(to_length(pitch));
                for_each_point(squares_.cells_under(pixels_under(touching)), enter);
            }
        }
        while (!waiting.empty() && is_shut_[goal] == 0 && !effort.was_stopped()) {
            for (const Point square : std::exchange(waiting, {})) {
                for (const Point side : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                    enter(squares_.nearest(square + side));
                }
            }
            effort.spend(std::ssize(waiting) / 2);
        }
        return is_shut_[goal] != 0 || effort.was_stopped();
    }

private:
    /// Of the feet, for a box that is placed from them.
    static Box places_that_meet(const Box& body, const Box& thing) {
        return Box::between(thing.origin() - body.end(), thing.end() - body.origin()).grown(-1);
    }

    /// Those that lie wholly in it. Its first pixels may not.
    Rect squares_in(const Box& places) const {
        const Rect pixels = pixels_under(places);
        const Rect squares = squares_.cells_within(
            {pixels.x + 1, pixels.y + 1, pixels.width - 1, pixels.height - 1});
        return squares.empty() ? Rect{} : squares;
    }

    const Stage& stage_;
    Lattice squares_;
    /// With its feet at the origin, and as low as it gets.
    Box body_;
    /// The flood also shuts each square that it enters.
    std::vector<std::uint8_t> is_shut_;
};

} // namespace

bool seems_too_tight(const Stage& stage, const TerrainMap& map, Position start, Effort& effort) {
    constexpr std::int64_t most_squares = 8'000'000;
    const std::int64_t across = map.lattice.pitch / FeetMap::pitch + 1;
    if (map.has_teleporters || map.lattice.is_coarse || effort.was_stopped() ||
        map.lattice.count() * across * across > most_squares) {
        return false;
    }
    FeetMap feet(stage, map.lattice);
    feet.shut_walls(map.with_open(~Progress{0}));
    const bool dodges = mobility_of(stage).dodges;
    for (const Fixture& trigger : stage.triggers.all()) {
        if (trigger.role == Role::hazard && trigger.is_steady() && !dodges &&
            !effort.was_stopped()) {
            feet.shut_hazard(trigger, effort);
        }
    }
    return !feet.joins_an_exit(start, effort);
}

} // namespace ghostline
