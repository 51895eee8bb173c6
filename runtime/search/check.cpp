#include "search/check.h"

#include "base/text.h"
#include "model/encounters.h"
#include "replay/trace.h"
#include "rooms/staging.h"
#include "search/promises.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

std::vector<std::string> layout_faults(const Project& project, const Area& area,
                                       const Stage& stage) {
    std::vector<std::string> faults;
    if (stage.spawn) {
        const std::string spawn =
            fmt::format("the spawn at {}, {}", stage.spawn->x, stage.spawn->y);
        if (is_in_wall(stage, *stage.spawn)) {
            faults.push_back(spawn + " is inside a wall");
        } else if (replay(stage, *stage.spawn, Inputs(1)).fate == Fate::died) {
            faults.push_back(spawn + " kills at once");
        }
    } else if (!is_room(area)) {
        faults.push_back(describe(Finding{Outcome::no_spawn}));
    }
    if (area.settings.loadout.id && !loadout_of(project, area).id) {
        faults.emplace_back("the area names a loadout that does not exist");
    }
    for (const Entity& entity : *area.entities) {
        if (std::string fault = fault_of_door(project, area, entity); !fault.empty()) {
            faults.push_back(std::move(fault));
        }
        const auto* exit = std::get_if<Exit>(&entity.kind);
        if (exit != nullptr && exit->leads_to.id &&
            find_shared(project.areas, exit->leads_to.id) == nullptr) {
            faults.push_back(fmt::format("the exit at {}, {} leads to an area that does not exist",
                                         entity.position.x, entity.position.y));
        }
    }
    for (Mention& fault : faults_met_in(project, area)) {
        faults.push_back(std::move(fault.text));
    }
    return faults;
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

Verdict judge_route(const Stage& stage, const Route& route) {
    Verdict verdict{.subject = Claim::route,
                    .claim = fmt::format("The route {} arrives", in_quotes(route.name)),
                    .reason = describe(Finding{Outcome::no_spawn})};
    if (const std::optional<Point> start = start_of(route, stage)) {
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
            verdicts
                .emplace_back(judge_route(
                    compile(project, staged(project, area, area.routes[index]->scenario)),
                    *area.routes[index]))
                .index = index;
        }
    }
    std::ranges::move(judge_promises(project, area, should_stop), std::back_inserter(verdicts));
    if (area.promises.empty() && stage.spawn && has_way_out(stage)) {
        verdicts.push_back(judge_any_route(project, area, should_stop));
    }
    return {std::move(verdicts)};
}

std::uint64_t hash_route(std::uint64_t hash, const Route& route) {
    const Point start = route.start.value_or(Point{});
    hash = hash_of(hash, hash_bytes(route.name), route.arrives, route.start.has_value(), start.x,
                   start.y, route.carried.bits());
    hash =
        hash_of(hash, hash_scenario(route.scenario), route.head_start.wave, route.head_start.power);
    for (const Id done : route.head_start.done) {
        hash = hash_of(hash, done.bits);
    }
    for (const Input input : route.inputs) {
        hash = scramble(hash + input.bits + 1);
    }
    return hash;
}

std::uint64_t hash_for_check(const Project& project, const Area& area, const Stage& stage) {
    std::uint64_t hash = hash_of(hash_for_scenarios(project, area, stage), area.teaches.bits);
    for (const std::string& fault : layout_faults(project, area, stage)) {
        hash = hash_of(hash, hash_bytes(fault));
    }
    for (const Promise& promise : area.promises) {
        // Its words say all that there is to it: a hundredth of a second is less than a tick.
        hash = hash_of(hash, hash_bytes(describe(project, area, promise)));
    }
    for (const Shared<Route>& route : area.routes) {
        hash = hash_route(hash, *route);
    }
    return hash;
}

} // namespace ghostline
