#include "jobs/route_tasks.h"

#include "search/repair.h"
#include "search/seeds.h"

namespace ghostline {
namespace {

FoundGhost dress_ghost(const Stage& stage, const Finding& finding, const ShouldStop& should_stop) {
    FoundGhost ghost{finding};
    if (stage.spawn && finding.outcome != Outcome::no_exit) {
        ghost.trace = replay(stage, *stage.spawn, finding.inputs);
        if (finding.found() && !finding.is_fought) {
            ghost.windows = timing_windows(stage, *stage.spawn, finding.inputs, should_stop);
        }
    }
    return ghost;
}

/// The last route found, unless it is broken or beaten and one that the designer kept is not.
Inputs route_to_build_on(const Stage& stage, const Area& area, const Inputs& earlier) {
    Inputs kept = best_kept_route(stage, area);
    if (kept.empty() || !stage.spawn) {
        return earlier;
    }
    const Trace trace = replay(stage, *stage.spawn, earlier);
    return trace.fate == Fate::exit && trace.ticks() <= std::ssize(kept) ? earlier : kept;
}

} // namespace

Job<FoundGhost>::Task ghost_task(Shared<Stage> stage, Shared<Area> area, RouteStyle style,
                                 Inputs earlier, Work polish) {
    return [stage = std::move(stage), area = std::move(area), style, earlier = std::move(earlier),
            polish](const auto& publish, const ShouldStop& should_stop) {
        const Stage styled = with_abilities(*stage, abilities_for(style, *area));
        const auto show = [&](const Finding& finding) {
            publish(dress_ghost(styled, finding, should_stop));
        };
        const bool is_casual = style == RouteStyle::casual;
        const RouteRequest request{.earlier = is_casual ? earlier
                                                        : route_to_build_on(styled, *area, earlier),
                                   .polish = polish,
                                   .on_progress = show,
                                   .should_stop = should_stop};
        const Finding finding =
            is_casual ? find_casual_route_in(styled, *area, request) : find_route(styled, request);
        // Any other has been shown as it was found.
        if (!finding.found() || finding.is_fought) {
            show(finding);
        }
    };
}

Job<ReachMap>::Task reach_task(Shared<Stage> stage, Abilities abilities) {
    return
        [stage = std::move(stage), abilities](const auto& publish, const ShouldStop& should_stop) {
            publish(map_reach(with_abilities(*stage, abilities),
                              {.on_progress = publish, .should_stop = should_stop}));
        };
}

Job<TimingWindows>::Task windows_task(Shared<Stage> stage, Shared<Route> route) {
    return [stage = std::move(stage), route = std::move(route)](const auto& publish,
                                                                const ShouldStop& should_stop) {
        const std::optional<Point> start = start_of(*route, *stage);
        publish(start
                    ? timing_windows(as_met_by(*route, *stage), *start, route->inputs, should_stop)
                    : TimingWindows{});
    };
}

Job<Finding>::Task repair_task(Shared<Stage> stage, Shared<Route> route) {
    return [stage = std::move(stage), route = std::move(route)](const auto& publish,
                                                                const ShouldStop& should_stop) {
        publish(repair_route(*stage, *route, should_stop));
    };
}

Job<AreaCheck>::Task check_task(Project project, Shared<Area> area) {
    return [project = std::move(project), area = std::move(area)](const auto& publish,
                                                                  const ShouldStop& should_stop) {
        publish(check_area(project, *area, should_stop));
    };
}

} // namespace ghostline
