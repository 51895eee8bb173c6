#include "search/check.h"

#include "base/text.h"
#include "replay/trace.h"
#include "rooms/staging.h"
#include "search/layout_faults.h"
#include "search/promises.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// Only a matrix says anything of the variants that players meet.
bool are_routes_promised(const Area& area) {
    return std::ranges::any_of(area.promises, [&](const Promise& promise) {
        return !varies(area) || std::holds_alternative<EveryVariant>(promise.kind);
    });
}

std::string describe_ending(const Trace& trace) {
    const std::string time = format_seconds(trace.ticks());
    const Point feet = rounded(trace.samples.back().feet);
    if (trace.fate == Fate::exit) {
        return "arrives in " + time;
    }
    return fmt::format("{} at {}, {} after {}", trace.fate == Fate::died ? "dies" : "stops short",
                       feet.x, feet.y, time);
}

Verdict judge_route(const Project& project, const Area& area, const Route& route) {
    Verdict verdict{.subject = Claim::route,
                    .claim = fmt::format("The route {} arrives", in_quotes(route.name)),
                    .reason = describe(Finding{Outcome::no_spawn})};
    const Stage stage = compile(project, staged(project, area, route.scenario));
    if (has_lost_a_door(area, route.scenario.trip)) {
        verdict.reason = "its door was deleted";
    } else if (const std::optional<Point> start = start_of(route, stage)) {
        const Trace trace = replay(stage, *start, route);
        verdict.ok = trace.fate == Fate::exit;
        verdict.reason = describe_ending(trace);
    }
    return verdict;
}

} // namespace

Stage compile(const Project& project, const Area& area, const Witness& witness) {
    return withholding(compile(project, staged(project, area, witness.scenario), witness.abilities),
                       witness.withheld);
}

const Verdict* AreaCheck::find(Claim subject, std::size_t index) const {
    const auto found = std::ranges::find_if(verdicts, [&](const Verdict& verdict) {
        return verdict.subject == subject && verdict.index == index;
    });
    return found != verdicts.end() ? &*found : nullptr;
}

AreaCheck check_area(const Project& project, const Area& area, const ShouldStop& should_stop) {
    const Stage stage = compile(project, staged(project, area));
    std::vector<Verdict> verdicts;
    for (const std::string& fault : layout_faults(project, area, stage)) {
        verdicts.push_back({Claim::layout, verdicts.size(), false, "The area is playable", fault});
    }
    for (std::size_t index = 0; index < area.routes.size(); ++index) {
        if (area.routes[index]->arrives) {
            verdicts.emplace_back(judge_route(project, area, *area.routes[index])).index = index;
        }
    }
    std::ranges::move(judge_promises(project, area, should_stop), std::back_inserter(verdicts));
    if (stage.spawn && has_way_out(stage) && !are_routes_promised(area)) {
        verdicts.push_back(judge_any_route(project, area, should_stop));
    }
    return {std::move(verdicts)};
}

} // namespace ghostline
