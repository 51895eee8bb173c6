#include "world/joining.h"

#include "tiling/neighbours.h"
#include "world/edge_spans.h"

#include <map>

namespace ghostline {
namespace {

/// Out of any hero's reach, for a wall that has no end.
constexpr int endless_wall = 4096;

Edge edge_on(const Edges& edges, Side side) {
    return std::array{edges.left, edges.right, edges.top, edges.bottom}[index_of(side)];
}

bool stops_the_hero(Edge edge) {
    return edge == Edge::wall || edge == Edge::exit;
}

bool lies_against(Rect bounds, Side side, Rect other) {
    return beyond(on_edge(bounds, side, span_of(bounds, side)), side, 1).overlaps(other);
}

int narrowest_way(const BodyTuning& body, Side side) {
    return is_upright(side) ? std::min(body.height, body.low_height) : body.width;
}

class SurroundBuilder {
public:
    SurroundBuilder(const Project& project, const Area& area)
        : project_(project), area_(area), body_(tuning_of(project, area).body) {}

    AdjoiningRooms build() && {
        // Room for a body and a tick of its speed, and for the widest rule.
        adjoining_.margin = std::max(std::max(body_.width, body_.height) + 32,
                                     pattern::largest_side / 2 * cell_size(area_));
        for (const Shared<Area>& other : project_.areas) {
            meet(*other);
        }
        if (adjoining_.neighbours.empty()) {
            return {.overlaps = std::move(adjoining_.overlaps)};
        }
        for (const Side side : values_of<Side>()) {
            survey(side);
        }
        for (const Side side : values_of<Side>()) {
            if (adjoining_.shared_sides.has(side)) {
                keep_rest_of_edge(side);
            }
        }
        return std::move(adjoining_);
    }

private:
    void meet(const Area& other) {
        // The game skips a draft, but a draft is built to fit what is there.
        if (other.id == area_.id || !other.place || other.place->depth != area_.place->depth ||
            (other.is_draft && !area_.is_draft)) {
            return;
        }
        const Point shift = other.place->position - area_.place->position;
        const Rect bounds = other.bounds.moved(shift);
        if (bounds.overlaps(area_.bounds)) {
            adjoining_.overlaps.emplace_back(other.id, bounds.clipped(area_.bounds));
        } else if (bounds.overlaps(area_.bounds.grown(1))) {
            adjoining_.neighbours.push_back(
                part_of(project_, other, shift, area_.bounds.grown(adjoining_.margin)));
        }
    }

    void survey(Side side) {
        const Rect bounds = area_.bounds;
        const Span edge = span_of(bounds, side);
        const Neighbour own =
            part_of(project_, area_, {}, beyond(on_edge(bounds, side, edge), side, -1));
        Spans& solid = solid_[index_of(side)] = solid_spans(project_, own, side);
        Spans& shared = shared_[index_of(side)];
        for (const Neighbour& neighbour : adjoining_.neighbours) {
            if (lies_against(bounds, side, neighbour.bounds)) {
                const Span theirs = span_of(neighbour.bounds, side);
                shared.push_back({std::max(edge.from, theirs.from), std::min(edge.to, theirs.to)});
                add_openings(side, neighbour, shared.back(), solid);
            }
        }
        adjoining_.shared_sides.set(side, !shared.empty());
        for (const Span gap : without(edge, solid)) {
            // One that runs to a corner is sky, or the end of a floor.
            if (gap.from != edge.from && gap.to != edge.to) {
                note_if_blind(side, gap);
            }
        }
    }

    void add_openings(Side side, const Neighbour& neighbour, Span shared, Spans solid) {
        std::ranges::copy(solid_spans(project_, neighbour, opposite(side)),
                          std::back_inserter(solid));
        const BodyTuning theirs = tuning_of(project_, **find_area(project_, neighbour.area)).body;
        const auto [first, second] = std::minmax(area_.id, neighbour.area);
        IdSource ids(hash_of(first.bits, second.bits));
        for (const Span span : without(shared, std::move(solid))) {
            if (span.length() >=
                std::min(narrowest_way(body_, side), narrowest_way(theirs, side))) {
                adjoining_.openings.push_back(
                    {ids.next(), neighbour.area, side, on_edge(area_.bounds, side, span)});
            }
        }
    }

    void note_if_blind(Side side, Span gap) {
        const Rect span = on_edge(area_.bounds, side, gap);
        const auto leads_on = [&](const Opening& opening) {
            return opening.side == side && span_of(opening.span, side).overlaps(gap);
        };
        const auto behind = std::ranges::find_if(adjoining_.neighbours, [&](const Neighbour& each) {
            return beyond(span, side, 1).overlaps(each.bounds);
        });
        const bool has_room_behind = behind != adjoining_.neighbours.end();
        if (gap.length() >= narrowest_way(body_, side) &&
            std::ranges::none_of(adjoining_.openings, leads_on) &&
            (has_room_behind || edge_on(area_.settings.edges, side) == Edge::wall)) {
            adjoining_.blind_openings.push_back(
                {{}, has_room_behind ? behind->area : Id{}, side, span});
        }
    }

    /// Where there is neither terrain nor a neighbour.
    Spans bare_spans(Side side) const {
        Spans cuts = solid_[index_of(side)];
        std::ranges::copy(shared_[index_of(side)], std::back_inserter(cuts));
        return without(span_of(area_.bounds, side), std::move(cuts));
    }

    void add_wall(Side side, Span span, int depth) {
        adjoining_.walls.push_back(beyond(on_edge(area_.bounds, side, span), side, depth));
    }

    void keep_rest_of_edge(Side side) {
        const Edges& edges = area_.settings.edges;
        const Edge edge = edge_on(edges, side);
        const Spans bare = bare_spans(side);
        if (side == Side::top && edges.extends_terrain && !bare.empty()) {
            Spans cuts = bare;
            std::ranges::copy(shared_[index_of(side)], std::back_inserter(cuts));
            for (const Span column : without(span_of(area_.bounds, side), std::move(cuts))) {
                add_wall(side, column, endless_wall);
            }
        }
        if (!stops_the_hero(edge)) {
            return;
        }
        for (const Span span : bare) {
            add_wall(side, span, adjoining_.margin);
            if (edge == Edge::exit) {
                adjoining_.exit_strips.push_back(
                    beyond(on_edge(area_.bounds, side, span), side, -1));
            }
        }
        const Span whole = span_of(area_.bounds, side);
        go_round_corner(side, is_upright(side) ? Side::top : Side::left,
                        {whole.from - endless_wall, whole.from});
        go_round_corner(side, is_upright(side) ? Side::bottom : Side::right,
                        {whole.to, whole.to + endless_wall});
    }

    /// A wall goes on past an open edge, unless another room is there.
    void go_round_corner(Side side, Side next, Span onwards) {
        const Span edge = span_of(area_.bounds, next);
        const Span corner = side == Side::left || side == Side::top ? Span{edge.from, edge.from + 1}
                                                                    : Span{edge.to - 1, edge.to};
        const auto covers_corner = [&](Span shared) { return shared.overlaps(corner); };
        if (!stops_the_hero(edge_on(area_.settings.edges, next)) && !bare_spans(next).empty() &&
            std::ranges::none_of(shared_[index_of(next)], covers_corner)) {
            add_wall(side, onwards, adjoining_.margin);
        }
    }

    const Project& project_;
    const Area& area_;
    BodyTuning body_;
    AdjoiningRooms adjoining_;
    /// By side.
    std::array<Spans, 4> solid_;
    std::array<Spans, 4> shared_;
};

/// In the world, where an area that is in only one of the two versions lies.
std::vector<Rect> changed_places(const Project& project, const Project& before) {
    std::map<const Area*, int> counts;
    for (const Project* version : {&project, &before}) {
        for (const Shared<Area>& area : version->areas) {
            if (area->place) {
                ++counts[&*area];
            }
        }
    }
    std::vector<Rect> places;
    for (const auto& [area, count] : counts) {
        if (count == 1) {
            places.push_back(world_bounds(*area).grown(1));
        }
    }
    return places;
}

} // namespace

void join_world(Project& project, const Project* before) {
    const bool has_same_rules = before != nullptr && before->tuning == project.tuning &&
                                before->tilesets == project.tilesets &&
                                before->entity_types == project.entity_types;
    const std::vector<Rect> changed =
        has_same_rules ? changed_places(project, *before) : std::vector<Rect>{};
    for (Shared<Area>& area : project.areas) {
        const auto is_near = [&](Rect place) { return place.overlaps(world_bounds(*area)); };
        if (area->place && has_same_rules && std::ranges::none_of(changed, is_near)) {
            continue;
        }
        if (AdjoiningRooms adjoining =
                area->place ? SurroundBuilder(project, *area).build() : AdjoiningRooms{};
            adjoining != *area->adjoining) {
            area.edit().adjoining = std::move(adjoining);
        }
    }
}

} // namespace ghostline
