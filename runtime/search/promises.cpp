#include "search/promises.h"

#include "base/overloaded.h"
#include "base/text.h"
#include "model/encounters.h"
#include "rooms/matrix_promise.h"
#include "rooms/room_map.h"
#include "rooms/staging.h"
#include "search/reach.h"
#include "search/runner.h"
#include "search/seeds.h"

#include <fmt/core.h>

#include <set>

namespace ghostline {
namespace {

struct Trial {
    const Project& project;
    /// As it is drawn, on its first trip.
    const Area area;
    const ShouldStop& should_stop;
    const Area& whole_area;
    /// Found once, so that every limit on the time is held against the same route.
    mutable std::optional<Finding> fastest;
};

Finding search_without(const Trial& trial, Abilities withheld, RouteRequest request) {
    const Stage stage = withholding(compile(trial.project, trial.area), withheld);
    request.should_stop = trial.should_stop;
    return find_route_in(stage, trial.area, std::move(request));
}

Verdict verdict_from(const Finding& finding, Abilities abilities, bool ok) {
    Verdict verdict{.ok = ok, .reason = describe(finding)};
    if (finding.found()) {
        // No time is quoted: the first route that turns up may be far from the best.
        verdict.reason = finding.is_fought ? "a kept route fights through" : "route found";
        verdict.witness = {abilities, finding.inputs};
    }
    return verdict;
}

/// A fight that was won in one variant does not replay in another, so this is as much as is asked.
bool is_won_in_another_variant(const Trial& trial) {
    const auto wins_it_whole = [](const Shared<Route>& route) {
        return route->arrives && !route->start && route->head_start == HeadStart{};
    };
    return std::ranges::any_of(trial.area.routes, wins_it_whole) &&
           encounter_faults(trial.project, trial.area).empty();
}

/// On either side of the limit, there has to be a route.
Verdict judge_time(const Trial& trial, int limit, bool should_be_under) {
    const Abilities abilities = trial.area.settings.abilities;
    if (!trial.fastest) {
        trial.fastest = search_without(trial, {}, {});
    }
    const Finding& finding = *trial.fastest;
    const bool is_under = finding.ticks() < limit;
    Verdict verdict =
        verdict_from(finding, abilities, finding.found() && is_under == should_be_under);
    if (finding.found()) {
        verdict.reason = (finding.is_fought ? "the fastest kept route through the fight takes "
                                            : "the fastest route found takes ") +
                         format_seconds(finding.ticks());
    }
    return verdict;
}

Verdict judge(const Trial& trial, const CasualRoute&) {
    const Abilities abilities = abilities_for(RouteStyle::casual, trial.area);
    const Finding finding =
        find_casual_route_in(compile(trial.project, trial.area, abilities), trial.area,
                             {.polish = 0, .should_stop = trial.should_stop});
    return verdict_from(finding, abilities, finding.found());
}

Verdict judge(const Trial& trial, const NeedsAbility& promise) {
    const Abilities withheld{promise.ability};
    const Abilities rest = trial.area.settings.abilities.without(withheld);
    // An area that cannot be finished at all must not pass for one that needs the ability.
    if (const Finding with = search_without(trial, {}, {.polish = 0}); !with.found()) {
        return {.reason = describe(with) + (with.outcome == Outcome::not_found
                                                ? ", even with every ability of the area"
                                                : "")};
    }
    const Finding without = search_without(trial, withheld, {.polish = 0});
    // Winning the fight is not what a movement ability is needed for.
    const bool is_unproven =
        without.outcome == Outcome::needs_fight && !attack_abilities.has(promise.ability);
    Verdict verdict = verdict_from(without, rest, !without.found() && !is_unproven);
    if (is_unproven) {
        verdict.reason = "there is a route once the fight is won";
    }
    if (verdict.witness) {
        verdict.witness->withheld = withheld;
    }
    verdict.reason = fmt::format("without {}, {}", name_of(promise.ability), verdict.reason);
    return verdict;
}

Verdict judge(const Trial& trial, const FastestUnder& promise) {
    return judge_time(trial, promise.ticks, true);
}

Verdict judge(const Trial& trial, const FastestNotUnder& promise) {
    return judge_time(trial, promise.ticks, false);
}

/// The area less the coins that its kept routes take, which need no search.
Area without_coins_on_routes(const Stage& stage, Area area, Point spawn) {
    Effort effort;
    Runner runner(stage, spawn, effort, Runner::Hits::are_borne);
    for (const Shared<Route>& route : area.routes) {
        if (route->start.value_or(spawn) == spawn) {
            runner.play(runner.start(), route->inputs);
        }
    }
    std::set<Id> taken;
    for (std::size_t index = 0; index < stage.triggers.all().size(); ++index) {
        const Fixture& trigger = stage.triggers.all()[index];
        if (trigger.role == Role::coin && runner.world().taken_at[index] != 0) {
            taken.insert(trigger.entity);
        }
    }
    std::erase_if(area.entities.edit(),
                  [&](const Entity& entity) { return taken.contains(entity.id); });
    return area;
}

Verdict judge(const Trial& trial, const AllCoins&) {
    const Stage stage = compile(trial.project, trial.area);
    if (!stage.spawn) {
        return {.reason = describe(Finding{Outcome::no_spawn})};
    }
    const std::string coins = counted(count_triggers(stage, Role::coin), "coin");
    const Stage rest =
        compile(trial.project, without_coins_on_routes(stage, trial.area, *stage.spawn));
    const std::vector<Id> missing =
        map_reach(rest, {.coins_only = true, .should_stop = trial.should_stop}).coins_out_of_reach;
    if (missing.empty()) {
        return {.ok = true, .reason = coins + " in reach"};
    }
    const Point first = find_entity(trial.area, missing.front())->position;
    return {.reason =
                fmt::format("no way found to {} of {}, {} at {}, {}", missing.size(), coins,
                            missing.size() > 1 ? "such as the one" : "the one", first.x, first.y)};
}

Verdict judge(const Trial& trial, const EveryVariant& promise) {
    return judge_matrix(trial.project, trial.whole_area, promise, trial.should_stop);
}

} // namespace

std::string describe(const Project& project, const Area& area, const Promise& promise) {
    const Overloaded words{
        [](const CasualRoute&) -> std::string { return "A casual route exists"; },
        [](const NeedsAbility& needs) { return fmt::format("Needs {}", name_of(needs.ability)); },
        [](const FastestUnder& limit) {
            return "The fastest route is under " + format_seconds(limit.ticks);
        },
        [](const FastestNotUnder& limit) {
            return "No route is under " + format_seconds(limit.ticks);
        },
        [](const AllCoins&) -> std::string { return "Every coin can be reached"; },
        [&](const EveryVariant& matrix) { return describe(project, area, matrix); },
    };
    return std::visit(words, promise.kind);
}

std::vector<Verdict> judge_promises(const Project& project, const Area& area,
                                    const ShouldStop& should_stop) {
    const Trial trial{project, staged(project, area), should_stop, area};
    std::vector<Verdict> verdicts;
    for (const Promise& promise : area.promises) {
        Verdict verdict =
            std::visit([&](const auto& kind) { return judge(trial, kind); }, promise.kind);
        verdict.subject = Claim::promise;
        verdict.index = verdicts.size();
        verdict.claim = describe(project, area, promise);
        verdicts.push_back(std::move(verdict));
    }
    return verdicts;
}

Verdict judge_any_route(const Project& project, const Area& area, const ShouldStop& should_stop) {
    Verdict verdict;
    for (const Variant& variant : shipped_variants(project, area)) {
        const Trial trial{project, staged(project, area, {.variant = variant}), should_stop, area};
        const Finding finding = search_without(trial, {}, {.polish = 0});
        verdict = verdict_from(finding, area.settings.abilities, finding.found());
        if (verdict.witness) {
            verdict.witness->scenario.variant = variant;
        }
        if (finding.outcome == Outcome::needs_fight && varies(area) &&
            is_won_in_another_variant(trial)) {
            verdict = {.ok = true, .reason = "it depends on a fight, which a kept route wins"};
        }
        if (!verdict.ok) {
            verdict.reason.insert(0,
                                  varies(area) ? fmt::format("with seed {}, ", project.seed) : "");
            break;
        }
    }
    verdict.subject = Claim::any_route;
    verdict.claim = is_room(area) ? describe(area, trip_or_first(area)) + " has a route"
                                  : "The exit can be reached";
    return verdict;
}

} // namespace ghostline
