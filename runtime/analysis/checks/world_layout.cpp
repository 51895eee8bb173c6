#include "checks/world_layout.h"

#include "base/text.h"
#include "geometry/motion.h"

#include <fmt/core.h>

namespace ghostline {

std::vector<Verdict> world_layout_problems(const Project& project, const Area& area) {
    std::vector<Verdict> problems;
    const auto add = [&](Severity severity, Point place, std::string reason, Id entity = {}) {
        problems.push_back({.severity = severity,
                            .claim = "The room fits the world",
                            .reason = std::move(reason),
                            .where = {.area = area.id, .entity = entity},
                            .place = place});
    };
    const auto name = [&](Id other) {
        const Area* found = find_record(project.areas, other);
        return found != nullptr ? in_quotes(found->name) : "another room";
    };
    for (const auto& [other, part] : area.adjoining->overlaps) {
        add(Severity::failure, part.centre(),
            fmt::format("the room overlaps {} in the world, so the two do not join", name(other)));
    }
    for (const Opening& blind : area.adjoining->blind_openings) {
        const Point place = blind.span.centre();
        add(Severity::warning, place,
            fmt::format(
                "the opening in the {} edge at {}, {} {}", name_of(blind.side), place.x, place.y,
                blind.area ? "meets a wall of " + name(blind.area) : "has no room behind it"));
    }
    for (const Entity& entity : *area.entities) {
        if (!is_one_of<Platform>(entity) || !moves(entity)) {
            continue;
        }
        const Rect way = path_extent(*path_of(entity));
        const Rect box = bounds_of(entity);
        const Rect reach = Rect::between(box.origin() + way.origin(), box.end() + way.end());
        const auto goes_through = [&](const Opening& opening) {
            const Rect behind = beyond(opening.span, opening.side, 1);
            return reach.overlaps(behind.moved(outwards(opening.side) * (box.width / 2)));
        };
        if (std::ranges::any_of(area.adjoining->openings, goes_through)) {
            add(Severity::warning, box.centre(),
                fmt::format("the platform at {}, {} goes next door, where it carries nobody",
                            entity.position.x, entity.position.y),
                entity.id);
        }
    }
    return problems;
}

} // namespace ghostline
