#include "checks/ways_out.h"

#include "checks/advice.h"
#include "replay/trace.h"
#include "surveys/traps.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

constexpr const char* trap_claim = "Nobody can get stuck";

const Leg* first_leg_onwards(const Stop& stop) {
    const auto found = std::ranges::find(stop.legs, false, &Leg::turns_back);
    return found != stop.legs.end() ? &*found : nullptr;
}

std::string describe_trap(const Trap& trap) {
    if (trap.waste) {
        return fmt::format(
            "a {} key can be wasted on the lock at {}, {}: no route is left after it",
            name_of(trap.waste->color), trap.place.x, trap.place.y);
    }
    return fmt::format("there is a trap at {}, {}: a hero who gets there can neither leave nor die",
                       trap.place.x, trap.place.y);
}

Verdict verdict_on(const Arrival& arrival, Trap trap) {
    const bool is_accepted = std::ranges::any_of(arrival.area.accepted_traps,
                                                 [&](Point place) { return trap.contains(place); });
    Verdict verdict{.severity = is_accepted ? Severity::pass : arrival.severity(),
                    .claim = trap_claim,
                    .reason = is_accepted ? fmt::format("the trap at {}, {} is accepted",
                                                        trap.place.x, trap.place.y)
                                          : arrival.preamble + describe_trap(trap),
                    .where = {.area = arrival.area.id},
                    .place = trap.place,
                    .witness = arrival.witness(std::move(trap.run)),
                    .region = std::move(trap.region)};
    verdict.witness->won = std::move(trap.won);
    if (trap.waste) {
        verdict.where.entity = trap.waste->lock;
        verdict.witness->start = trap.waste->start;
        verdict.witness->circumstances.carried = trap.waste->carried;
        verdict.witness->head_start = trap.waste->head_start;
    }
    if (!is_accepted) {
        verdict.fix = AcceptTrap{trap.place};
    }
    return verdict;
}

} // namespace

Verdict verdict_of_route(const Arrival& arrival, const Finding& finding, bool holds) {
    // No time is quoted: the first route that turns up may be far from the best.
    return {.severity = pass_if(holds),
            .reason = (holds ? "" : arrival.preamble) +
                      (finding.is_fought ? "a kept route fights through" : "route found"),
            .witness = arrival.witness(finding.inputs)};
}

Verdict no_route(const Arrival& arrival, const Stage& stage, RouteStyle style,
                 const Finding& finding, const ShouldStop& should_stop) {
    // An upgrade that was left behind is reason enough.
    const Advice advice = arrival.lacks_an_upgrade
                              ? Advice{}
                              : advise(stage, arrival.area, style, finding.outcome, should_stop);
    Verdict verdict{.severity = arrival.severity(),
                    .reason = arrival.preamble + describe(finding, advice),
                    .where = {.area = arrival.area.id, .entity = advice.entity},
                    .fix = advice.fix};
    if (const Entity* entity = find_entity(arrival.area, advice.entity)) {
        verdict.place = entity->position;
    }
    if (!finding.inputs.empty()) {
        verdict.witness = arrival.witness(finding.inputs);
        verdict.witness->abilities = abilities_for(style, arrival.area);
        const Trace approach =
            replay(with_abilities(stage, verdict.witness->abilities), *stage.spawn, finding.inputs);
        verdict.place = verdict.place.value_or(rounded(approach.samples.back().feet));
    }
    return verdict;
}

std::optional<Verdict> judge_ways_in(const std::vector<Arrival>& arrivals,
                                     const ShouldStop& should_stop) {
    const auto has_exits = [](const Arrival& arrival) { return has_way_out(arrival.stage); };
    if (std::ranges::none_of(arrivals, has_exits)) {
        return std::nullopt;
    }
    const auto is_stuck = [](const Arrival& each) { return each.stop.way_out() == nullptr; };
    // An upgrade that was left behind is not to blame if those who have it are stuck too.
    auto failed = std::ranges::find_if(
        arrivals, [&](const Arrival& each) { return is_stuck(each) && !each.lacks_an_upgrade; });
    failed = failed != arrivals.end() ? failed : std::ranges::find_if(arrivals, is_stuck);
    // A room that can only ever be left by the way in cuts off its other doors. In the world, the
    // whole game's verdict says whether that matters.
    if (failed == arrivals.end() && arrivals.front().area.adjoining->openings.empty() &&
        std::ranges::none_of(arrivals, &Arrival::gets_through)) {
        failed = std::ranges::find_if(
            arrivals, [](const Arrival& each) { return first_leg_onwards(each.stop) != nullptr; });
    }
    Verdict verdict;
    if (failed == arrivals.end()) {
        verdict =
            verdict_of_route(arrivals.front(), arrivals.front().stop.way_out()->finding, true);
    } else {
        const Leg* onwards = first_leg_onwards(failed->stop);
        const Leg& leg = onwards != nullptr ? *onwards : failed->stop.legs.front();
        verdict = no_route(*failed, leaving_by(failed->stage, leg.way), RouteStyle::fast,
                           leg.finding, should_stop);
    }
    verdict.subject = Claim::any_route;
    verdict.claim = is_room(arrivals.front().area) ? "The room can be left from every way in"
                                                   : "The exit can be reached";
    return verdict;
}

std::vector<Verdict> judge_traps(const std::vector<Arrival>& arrivals,
                                 const ShouldStop& should_stop) {
    std::vector<Verdict> verdicts;
    std::vector<const Arrival*> open_everywhere;
    bool has_looked = false;
    for (const Arrival& arrival : arrivals) {
        const auto settles_it = [&](const Arrival* other) {
            // A new attack can take a floor away.
            return other->layout == arrival.layout && arrival.carried().covers(other->carried()) &&
                   blows_of(other->stage) == blows_of(arrival.stage);
        };
        // With no way out the whole area is a trap, which is reported elsewhere.
        if (arrival.stop.way_out() == nullptr || std::ranges::any_of(open_everywhere, settles_it)) {
            continue;
        }
        has_looked = true;
        TrapSurvey survey =
            find_traps(arrival.stage, arrival.stop.way_out()->finding.inputs, should_stop);
        for (Trap& trap : survey.traps) {
            const auto is_same = [&](const Verdict& known) {
                return known.place && trap.contains(*known.place);
            };
            if (std::ranges::none_of(verdicts, is_same)) {
                verdicts.push_back(verdict_on(arrival, std::move(trap)));
            }
        }
        if (survey.is_unfinished) {
            verdicts.push_back({.claim = trap_claim,
                                .reason = "too many floors may be traps to look at them all"});
        }
        if (survey.has_untried_locks) {
            verdicts.push_back({.severity = Severity::warning,
                                .claim = trap_claim,
                                .reason = "the locks can be opened in too many combinations to "
                                          "look for traps in them all"});
        }
        if (survey.is_open_everywhere && !survey.has_untried_locks) {
            open_everywhere.push_back(&arrival);
        }
    }
    if (verdicts.empty() && has_looked) {
        verdicts.push_back(
            {.severity = Severity::pass, .claim = trap_claim, .reason = "no trap was found"});
    }
    return numbered(Claim::trap, std::move(verdicts));
}

} // namespace ghostline
