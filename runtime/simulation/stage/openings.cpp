#include "stage/openings.h"

namespace ghostline {
namespace {

/// It reaches round a corner where four rooms meet, which a hero can cross in one tick.
Rect way_through(const Area& area, const Opening& opening) {
    const AdjoiningRooms& adjoining = *area.adjoining;
    Rect way = beyond(opening.span, opening.side, adjoining.margin);
    const Rect touching = opening.span.grown(1);
    for (const Neighbour& neighbour : adjoining.neighbours) {
        const bool is_diagonal = neighbour.strip.overlaps(touching) &&
                                 neighbour.strip.clipped(area.bounds.grown(1)).size() == Size{1, 1};
        if (is_diagonal && is_upright(opening.side)) {
            way = way.joined({way.x, neighbour.strip.y, way.width, neighbour.strip.height});
        }
    }
    return way;
}

void add_opening(const Area& area, const Opening& opening, Length body_width,
                 const std::vector<Fixture>& platforms, std::vector<Fixture>& triggers) {
    const bool is_wrong = std::ranges::count(area.wrong_ways.exits, opening.id) > 0;
    const Point out = outwards(opening.side);
    Fixture way{.role = is_wrong ? Role::wrong_way : Role::exit,
                .entity = opening.id,
                .box = to_box(way_through(area, opening)),
                .contact = Contact::shins,
                .push = {out.x, out.y}};
    triggers.push_back(way);

    // A hero who lands on a lid stands outside the room, and leaves it by walking off the lid.
    const auto is_lid = [&, box = way.box](const Fixture& each) {
        return each.entity && each.role == Role::solid && each.box.grown(1).overlaps(box);
    };
    if (opening.side == Side::top && std::ranges::any_of(platforms, is_lid)) {
        way.push = {};
        for (const Length x : {way.box.x - 3 * body_width, way.box.right() + body_width}) {
            way.box = {x, way.box.y, 2 * body_width, way.box.height};
            triggers.push_back(way);
        }
    }
}

} // namespace

Borders borders_of(const Area& area) {
    const AdjoiningRooms& adjoining = *area.adjoining;
    Rect within_walls = area.bounds;
    for (const Side side : values_of<Side>()) {
        within_walls =
            beyond(within_walls, side, adjoining.shared_sides.has(side) ? adjoining.margin : 0);
    }
    Borders borders = compile_borders(area.settings.edges, area.bounds);
    borders.walls = compile_borders(area.settings.edges, within_walls).walls;
    return borders;
}

void add_edge_fixtures(const Area& area, Length body_width, std::vector<Fixture>& platforms,
                       std::vector<Fixture>& triggers) {
    const AdjoiningRooms& adjoining = *area.adjoining;
    Edges edges = area.settings.edges;
    const std::array kinds{&edges.left, &edges.right, &edges.top, &edges.bottom};
    for (const Side side : values_of<Side>()) {
        if (adjoining.shared_sides.has(side)) {
            *kinds[index_of(side)] = Edge::open;
        }
    }
    std::vector<Rect> strips = exit_strips(edges, area.bounds);
    strips.insert(strips.end(), adjoining.exit_strips.begin(), adjoining.exit_strips.end());
    for (const Rect strip : strips) {
        triggers.push_back(
            {area.wrong_ways.has_every_ending ? Role::wrong_way : Role::exit, {}, to_box(strip)});
    }
    for (const Opening& opening : adjoining.openings) {
        add_opening(area, opening, body_width, platforms, triggers);
    }
    for (const Rect wall : adjoining.walls) {
        platforms.push_back({Role::solid, {}, to_box(wall)});
    }
}

} // namespace ghostline
