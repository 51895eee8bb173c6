#include "rooms/two_rooms.h"

#include "tiling/neighbours.h"

namespace ghostline {
namespace {

std::vector<Fixture> landings_in(const Area& next, const Neighbour& part, Id way_in,
                                 std::optional<Point> floor) {
    const int cell = cell_size(next);
    const Rect floors =
        floor ? rect_at(*floor + part.shift, {1, 1}).grown(cell / 2) : part.strip.grown(-1);
    std::vector<Fixture> landings{
        {.role = Role::exit, .box = to_box(floors), .contact = Contact::standing}};
    for (const Opening& other : next.adjoining->openings) {
        if (!floor && other.id != way_in) {
            landings.push_back(
                {Role::exit, {}, to_box(beyond(other.span, other.side, -cell).moved(part.shift))});
        }
    }
    return landings;
}

} // namespace

Stage with_landing(const Project& project, Area area, const Stage& stage, const Opening& opening,
                   std::optional<Point> floor) {
    constexpr int cells_seen = 40;
    const Area& next = **find_area(project, opening.area);
    const Neighbour part = part_of(project, next, find_neighbour(area, next.id)->shift,
                                   opening.span.grown(cells_seen * cell_size(area)));
    AdjoiningRooms adjoining = *area.adjoining;
    *std::ranges::find(adjoining.neighbours, next.id, &Neighbour::area) = part;
    area.adjoining = std::move(adjoining);

    const Stage wide = compile(project, area);
    Stage joined = stage;
    joined.terrain = wide.terrain;
    joined.shaped = wide.shaped;
    joined.surroundings = wide.surroundings;
    joined.devices = wide.devices;
    const Box room = to_box(part.strip);
    joined.borders.walls = joined.borders.walls.joined(room);
    joined.borders.living = joined.borders.living.joined(room);
    joined.borders.highest_hold = std::min(joined.borders.highest_hold, room.y);
    joined.bounds = joined.bounds.joined(part.strip);

    // The deadly cells of both rooms are in the wider stage.
    const auto is_deadly_terrain = [](const Fixture& each) {
        return each.role == Role::hazard && !each.entity;
    };
    std::vector<Fixture> triggers = landings_in(next, part, opening.id, floor);
    std::ranges::copy_if(wide.triggers.all(), std::back_inserter(triggers), is_deadly_terrain);
    std::ranges::copy_if(
        stage.triggers.all(), std::back_inserter(triggers),
        [&](const Fixture& each) { return each.entity != opening.id && !is_deadly_terrain(each); });
    return with_fixtures(std::move(joined), stage.platforms.all(), std::move(triggers));
}

} // namespace ghostline
