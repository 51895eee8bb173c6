#include "jobs/route_tasks.h"

#include "search/finder.h"

namespace ghostline {
namespace {

FoundGhost trace_finding(const Stage& stage, const Finding& finding) {
    FoundGhost ghost{finding};
    if (stage.spawn && finding.outcome != Outcome::no_exit) {
        ghost.trace = replay(stage, *stage.spawn, finding.inputs);
    }
    return ghost;
}

} // namespace

void find_ghost(const Stage& stage, const Area& area, const GhostRequest& wanted,
                const Job<FoundGhost>::Publish& publish, const ShouldStop& should_stop) {
    const Stage styled = with_abilities(stage, abilities_for(wanted.style, area));
    Finding shown;
    const auto show = [&](const Finding& finding) {
        if (!shown.found() || (finding.found() && finding.ticks() < shown.ticks())) {
            shown = finding;
            publish(trace_finding(styled, finding));
        }
    };
    RouteRequest request{.style = wanted.style,
                         .earlier = wanted.earlier,
                         .polish = 0,
                         .depth = SearchDepth::glance,
                         .on_progress = show,
                         .should_stop = should_stop,
                         .share_out = wanted.share_out};
    if (!wanted.earlier.empty()) {
        show(find_route(styled, request));
    }
    request.earlier = wanted.is_harder && shown.found() ? shown.inputs : Inputs{};
    request.polish = wanted.polish;
    request.depth = wanted.is_harder ? SearchDepth::harder : SearchDepth::usual;
    const Finding finding = request.earlier.empty() ? find_route_in(styled, area, request)
                                                    : find_route(styled, request);
    // A route that is known to work is never taken back.
    FoundGhost last = trace_finding(styled, finding.found() || !shown.found() ? finding : shown);
    last.advice = advise(stage, area, wanted.style, last.finding.outcome, should_stop);
    if (!should_stop()) {
        publish(std::move(last));
    }
}

} // namespace ghostline
