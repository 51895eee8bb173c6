#include "document/world_edits.h"

#include "document/lists.h"
#include "model/area_template.h"
#include "world/edge_spans.h"
#include "world/joining.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

bool is_at_depth(const Area& area, int depth) {
    return area.place && area.place->depth == depth;
}

/// Along one axis: how far to move so that one of `own` lies on the edge of a nearby room.
std::optional<int> pull_of_edges(const WorldSnap& snap, Rect bounds, bool is_across) {
    const auto edges_of = [&](Rect rect) {
        return is_across ? std::array{rect.x, rect.right()} : std::array{rect.y, rect.bottom()};
    };
    std::optional<int> pull;
    for (const Shared<Area>& other : snap.project.areas) {
        if (other->id == snap.room || !is_at_depth(*other, snap.depth) ||
            !world_bounds(*other).grown(rounded(snap.reach) + 1).overlaps(bounds.grown(1))) {
            continue;
        }
        for (const int theirs : edges_of(world_bounds(*other))) {
            for (const int own : edges_of(bounds)) {
                const int gap = theirs - own;
                if (std::abs(gap) <= snap.reach && (!pull || std::abs(gap) < std::abs(*pull))) {
                    pull = gap;
                }
            }
        }
    }
    return pull;
}

/// Walls each edge, apart from where the neighbour is open. The room has been joined, and is empty.
void wall_in(Area& room) {
    const Layer* main = main_layer(room);
    if (main == nullptr) {
        return;
    }
    Layer& layer = *find_layer(room, main->id);
    auto& painted = std::get<CellsLayer>(layer.kind);
    const auto wall = std::ranges::find_if(painted.terrains, [](const Terrain& terrain) {
        return surface_of(terrain) == Surface{Collision::solid} && terrain.piece_of == 0;
    });
    const auto fill = [&](Rect span, Side side, int value) {
        painted.cells.fill(cover(beyond(span, side, -1), layer.grid),
                           static_cast<CellValue>(value));
    };
    for (const Side side : values_of<Side>()) {
        fill(on_edge(room.bounds, side, span_of(room.bounds, side)), side,
             wall != painted.terrains.end() ? wall->value : 0);
    }
    for (const Opening& opening : room.adjoining->openings) {
        // The corners stay, so that the other edges stay shut.
        const Span edge = span_of(room.bounds.grown(-layer.grid), opening.side);
        const Span span = span_of(opening.span, opening.side);
        const Span cut{std::max(span.from, edge.from), std::min(span.to, edge.to)};
        if (cut.length() > 0) {
            fill(on_edge(room.bounds, opening.side, cut), opening.side, 0);
        }
    }
}

} // namespace

std::optional<Rect> world_extent(const Project& project, int depth) {
    std::optional<Rect> extent;
    for (const Shared<Area>& area : project.areas) {
        if (is_at_depth(*area, depth)) {
            extent = world_bounds(*area).joined(extent.value_or(world_bounds(*area)));
        }
    }
    return extent;
}

const Area* room_at(const Project& project, int depth, Vec2 point) {
    const Area* found = nullptr;
    for (const Shared<Area>& area : project.areas) {
        if (is_at_depth(*area, depth) && to_real(world_bounds(*area)).contains(point)) {
            found = &*area;
        }
    }
    return found;
}

Rect WorldSnap::moved(Rect bounds, Vec2 by) const {
    const Rect free = bounds.moved(rounded(by));
    const Point on_grid = rounded(to_real(free.origin()) / static_cast<double>(cell)) * cell;
    const Point to_grid = on_grid - free.origin();
    return free.moved({pull_of_edges(*this, free, true).value_or(to_grid.x),
                       pull_of_edges(*this, free, false).value_or(to_grid.y)});
}

Point WorldSnap::corner(Vec2 point) const {
    return within_limits(moved({}, point).origin());
}

WorldPlace free_place_for(const Project& project, const Area& area, const Area* beside, int depth) {
    const std::optional<Rect> world = world_extent(project, depth);
    if (!world) {
        return {{}, depth};
    }
    // Floors line up, as most levels stand on theirs.
    const auto against = [&](Rect left) {
        return Point{left.right() - area.bounds.x, left.bottom() - area.bounds.bottom()};
    };
    const Rect left =
        beside != nullptr && is_at_depth(*beside, depth) ? world_bounds(*beside) : *world;
    const auto is_in_the_way = [&](const Shared<Area>& other) {
        return is_at_depth(*other, depth) &&
               world_bounds(*other).overlaps(area.bounds.moved(against(left)));
    };
    return {
        within_limits(against(std::ranges::any_of(project.areas, is_in_the_way) ? *world : left)),
        depth};
}

void place_in_world(Workspace& workspace, Id area, int depth) {
    const Project& project = workspace.project();
    const WorldPlace place =
        free_place_for(project, **find_area(project, area), &workspace.area(), depth);
    workspace.finish();
    workspace.adjust({"Put in the world"},
                     [&](Project& next) { edit_area(next, area).place = place; });
    workspace.show_area(area);
    workspace.finish();
}

void take_out_of_world(Workspace& workspace) {
    workspace.edit_area("Take out of the world", [](Area& area) { area.place.reset(); });
}

void draft_world_place(Workspace& workspace, const WorldPlace& place) {
    workspace.redraft_area({"Move room", "world"}, [&](Area& area) {
        area.place = {within_limits(place.position), place.depth};
    });
}

void add_room(Workspace& workspace, Rect bounds, int depth) {
    const Project& project = workspace.project();
    Area room = area_from_template(
        project, unused_name_among(project.areas, fmt::format("Room {}", project.areas.size() + 1)),
        workspace.ids());
    std::ranges::transform(room.layers, room.layers.begin(), emptied);
    room.bounds =
        rect_at({}, bounds.size()).clipped({0, 0, largest_extent(room), largest_extent(room)});
    room.place = {bounds.origin(), depth};
    room.promises.clear();
    room.copies.clear();
    std::erase_if(room.entities.edit(), [&](const Entity& entity) {
        return is_one_of<Spawn, Exit>(entity) || !bounds_of(entity).overlaps(room.bounds);
    });
    workspace.finish();
    workspace.adjust({"Add room"}, [&](Project& next) {
        next.areas.emplace_back(room);
        join_world(next, &project);
        wall_in(next.areas.back().edit());
    });
    workspace.show_area(room.id);
    workspace.finish();
}

} // namespace ghostline
