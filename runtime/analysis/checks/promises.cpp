#include "checks/promises.h"

#include "base/overloaded.h"
#include "base/text.h"
#include "checks/checkpoints.h"
#include "checks/matrix_promise.h"
#include "checks/ways_out.h"
#include "checks/world_report.h"
#include "search/finder.h"
#include "stepping/query.h"
#include "surveys/coins.h"
#include "surveys/survey.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// Going back out by the way in does not count, unless there is no other way.
Stage going_onwards(const Arrival& arrival) {
    const Id way_in = arrival.stop.circumstances.scenario.trip.from.id;
    if (!way_in || std::ranges::all_of(arrival.stop.legs, &Leg::turns_back)) {
        return arrival.stage;
    }
    return forbidding(arrival.stage, [&](const Fixture& each) { return each.entity == way_in; });
}

class PromiseJudge {
public:
    PromiseJudge(const Project& project, const Area& area, const Tour& tour,
                 const std::vector<Arrival>& arrivals, const ShouldStop& should_stop)
        : project_(project), area_(area), tour_(tour), arrivals_(arrivals),
          should_stop_(should_stop) {}

    Verdict operator()(const CasualRoute&) {
        return in_each(Carrying::least, [&](const Arrival& arrival) {
            const Stage stage = going_onwards(arrival);
            const Finding finding = casual_route(stage, arrival.area);
            if (!finding.found()) {
                return no_route(arrival, stage, RouteStyle::casual, finding, should_stop_);
            }
            Verdict verdict = verdict_of_route(arrival, finding, true);
            verdict.witness->abilities = abilities_for(RouteStyle::casual, arrival.area);
            return finding.is_fought
                       ? verdict
                       : after_respawns(arrival, stage, finding.inputs).value_or(verdict);
        });
    }

    Verdict operator()(const NeedsAbility& promise) {
        const Abilities withheld{promise.ability};
        return in_each(Carrying::most, [&](const Arrival& arrival) {
            const Stage stage = going_onwards(arrival);
            // An area that cannot be finished at all must not pass for one that needs the ability.
            if (arrival.stop.way_out() == nullptr) {
                return with_no_way_out(arrival);
            }
            const Finding without = find_route_in(withholding(stage, withheld), arrival.area,
                                                  {.polish = 0, .should_stop = should_stop_});
            Verdict verdict{.severity = Severity::pass, .reason = describe(without)};
            if (without.found()) {
                verdict = verdict_of_route(arrival, without, false);
                verdict.witness->abilities = arrival.area.settings.abilities.without(withheld);
                verdict.witness->withheld = withheld;
            } else if (without.outcome == Outcome::needs_fight &&
                       !attack_abilities.has(promise.ability)) {
                // Winning the fight is not what a movement ability is needed for.
                verdict = {.reason = "there is a route once the fight is won"};
            }
            verdict.reason.insert(0, fmt::format("without {}, ", name_of(promise.ability)));
            return verdict;
        });
    }

    Verdict operator()(const FastestUnder& promise) {
        return in_each(Carrying::least,
                       [&](const Arrival& each) { return judge_time(each, promise.ticks, true); });
    }

    Verdict operator()(const FastestNotUnder& promise) {
        return in_each(Carrying::most,
                       [&](const Arrival& each) { return judge_time(each, promise.ticks, false); });
    }

    /// Coins stay taken from room to room, so any way in will do for each.
    Verdict operator()(const AllCoins&) {
        std::map<std::uint64_t, std::set<Id>> missing;
        std::set<Id> coins;
        for (const Arrival* arrival : those_carrying(Carrying::most, arrivals_)) {
            const auto [left, is_new] = missing.try_emplace(arrival->layout);
            for (const Fixture& trigger : arrival->stage.triggers.all()) {
                if (is_new && trigger.role == Role::coin) {
                    left->second.insert(trigger.entity);
                    coins.insert(trigger.entity);
                }
            }
            if (arrival->stop.way_out() != nullptr) {
                left->second = coins_not_kept(arrival->stage, left->second, known_runs(*arrival),
                                              should_stop_);
            }
        }
        std::set<Id> lost;
        for (const auto& [layout, left] : missing) {
            lost.insert(left.begin(), left.end());
        }
        return arrivals_.empty() ? with_no_way_in() : verdict_of_coins(coins.size(), lost);
    }

    Verdict operator()(const EveryVariant& promise) {
        return judge_matrix(project_, area_, promise, should_stop_);
    }

    Verdict operator()(const NotBefore& promise) {
        // Areas may be judged side by side, so they share no memo.
        SearchMemo memo;
        return judge_order({project_, memo, should_stop_}, tour_, area_, promise);
    }

    Verdict operator()(const WayBack&) { return judge_way_back(project_, tour_, area_); }

private:
    static Verdict with_no_way_in() { return {.reason = describe(Finding{Outcome::no_spawn})}; }

    static Verdict with_no_way_out(const Arrival& arrival) {
        const Finding& finding = arrival.stop.legs.front().finding;
        return {.reason =
                    arrival.preamble + describe(finding) +
                    (finding.outcome == Outcome::not_found ? ", even with every ability of the area"
                                                           : "")};
    }

    /// The first failure, or else the first verdict. A promise is about ordinary play, and about
    /// the ways in from which there is a way on, if there are any.
    template <class Judge>
    Verdict in_each(Carrying extreme, Judge judge) {
        std::vector<const Arrival*> chosen = those_carrying(extreme, arrivals_);
        const auto narrow = [&](auto is_wanted) {
            if (std::ranges::any_of(chosen, is_wanted)) {
                std::erase_if(chosen, std::not_fn(is_wanted));
            }
        };
        narrow([](const Arrival* each) { return each->severity() == Severity::failure; });
        narrow([](const Arrival* each) { return each->gets_through(); });
        std::optional<Verdict> first;
        for (const Arrival* arrival : chosen) {
            Verdict verdict = judge(*arrival);
            if (verdict.is_problem()) {
                verdict.severity = Severity::failure;
                return verdict;
            }
            first = first.value_or(verdict);
        }
        return first.value_or(with_no_way_in());
    }

    Finding casual_route(const Stage& stage, const Area& area) const {
        return find_casual_route_in(with_abilities(stage, abilities_for(RouteStyle::casual, area)),
                                    area, {.polish = 0, .should_stop = should_stop_});
    }

    /// The floors of a casual route on which one could wait, and then go on as it does.
    std::vector<Box> resting_places(const Stage& stage, const Area& area,
                                    const Inputs& route) const {
        const Stage casual = with_abilities(stage, abilities_for(RouteStyle::casual, area));
        Survey survey(casual, should_stop_);
        if (survey.was_stopped() || !survey.repeats()) {
            return {};
        }
        survey.learn_from(survey.spawn(), route);
        return survey.places_known_to_finish(starting_powers(casual));
    }

    /// A failure if a newcomer can touch a checkpoint, and has no casual route on from it.
    std::optional<Verdict> after_respawns(const Arrival& arrival, const Stage& stage,
                                          const Inputs& route) const {
        const auto checkpoints = checkpoints_of(arrival);
        const std::vector<Box> on_route =
            checkpoints.empty() ? std::vector<Box>{} : resting_places(stage, arrival.area, route);
        for (const auto& [index, feet] : checkpoints) {
            const Fixture& checkpoint = arrival.stage.triggers[index];
            Stage respawned = with_spawn(stage, feet);
            const Stage to_checkpoint = ending_at(stage, {&checkpoint.box, 1});
            Finding finding = casual_route(or_standing_in(respawned, on_route), arrival.area);
            const Finding way_there =
                finding.found() ? Finding{} : casual_route(to_checkpoint, arrival.area);
            if (!way_there.found()) {
                continue;
            }
            const State there = state_after(
                with_abilities(to_checkpoint, abilities_for(RouteStyle::casual, arrival.area)),
                *stage.spawn, way_there.inputs);
            if (const Stage saved = respawned_after(stage, there, feet);
                saved.upgrades != stage.upgrades || !saved.head_start.done.empty()) {
                respawned = saved;
                finding = casual_route(respawned, arrival.area);
            }
            if (!finding.found()) {
                Verdict verdict =
                    no_route(arrival, respawned, RouteStyle::casual, finding, should_stop_);
                verdict.reason.insert(
                    0, fmt::format("from the checkpoint at {}, {}, ", feet.x, feet.y));
                verdict.where.entity = checkpoint.entity;
                verdict.place = feet;
                if (verdict.witness) {
                    verdict.witness->start = feet;
                    verdict.witness->circumstances.carried = respawned.upgrades;
                    verdict.witness->head_start = respawned.head_start;
                }
                return verdict;
            }
        }
        return std::nullopt;
    }

    /// By the very searches of `solve` and of the editor's ghost, which in a room are one a trip.
    Finding fastest_route(const Arrival& arrival) const {
        const RouteRequest request{.should_stop = should_stop_};
        const Leg* way_out = arrival.stop.way_out();
        if (!is_room(arrival.area) || way_out == nullptr) {
            return find_route_in(arrival.stage, arrival.area, request);
        }
        Finding fastest = way_out->finding;
        for (const Leg& leg : arrival.stop.legs) {
            if (leg.finding.found() && !leg.is_retry && leg.turns_back == way_out->turns_back) {
                Finding other =
                    find_route_in(leaving_by(arrival.stage, leg.way), arrival.area, request);
                if (other.found() && other.ticks() < fastest.ticks()) {
                    fastest = std::move(other);
                }
            }
        }
        return fastest;
    }

    /// On either side of the limit, there has to be a route.
    Verdict judge_time(const Arrival& arrival, int limit, bool should_be_under) {
        const auto [known, is_new] = fastest_.try_emplace(&arrival);
        if (is_new) {
            known->second = fastest_route(arrival);
        }
        const Finding& finding = known->second;
        if (!finding.found()) {
            return {.reason = arrival.preamble + describe(finding)};
        }
        const bool holds = (finding.ticks() < limit) == should_be_under;
        Verdict verdict = verdict_of_route(arrival, finding, holds);
        verdict.reason = (holds ? "" : arrival.preamble) +
                         (finding.is_fought ? "the fastest kept route through the fight takes "
                                            : "the fastest route found takes ") +
                         format_seconds(finding.ticks());
        return verdict;
    }

    static std::vector<Inputs> known_runs(const Arrival& arrival) {
        std::vector<Inputs> runs{arrival.stop.way_out()->finding.inputs};
        // They only save searching, so a few hours of them will do.
        int ticks_left = 4 * limits::route_ticks;
        for (const Shared<Route>& route : arrival.area.routes) {
            if (start_of(*route, arrival.stage) == arrival.stage.spawn &&
                route->inputs.ticks() <= ticks_left) {
                runs.push_back(route->inputs.unpacked());
                ticks_left -= route->inputs.ticks();
            }
        }
        return runs;
    }

    Verdict verdict_of_coins(std::size_t count, const std::set<Id>& lost) const {
        const std::string coins = counted(count, "coin");
        if (lost.empty()) {
            return {.severity = Severity::pass, .reason = coins + " in reach"};
        }
        const Entity& first = *find_entity(area_, *lost.begin());
        return {.reason =
                    fmt::format("no way found to take {} of {} and still finish, {} at {}, {}{}",
                                lost.size(), coins, lost.size() > 1 ? "such as the one" : "the one",
                                first.position.x, first.position.y,
                                could_fight_through(arrivals_.front().stage)
                                    ? ". A search never fights: if an enemy is in the way, play it "
                                      "and keep the route"
                                    : ""),
                .where = {.entity = first.id},
                .place = first.position};
    }

    const Project& project_;
    const Area& area_;
    const Tour& tour_;
    const std::vector<Arrival>& arrivals_;
    const ShouldStop& should_stop_;
    /// Found once, so that every limit on the time is held against the same route.
    std::map<const Arrival*, Finding> fastest_;
};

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
        [&](const NotBefore& order) { return describe(project, area, order); },
        [](const WayBack&) -> std::string { return "There is a way back"; },
    };
    return std::visit(words, promise.kind);
}

std::vector<Verdict> judge_promises(const Project& project, const Area& area, const Tour& tour,
                                    const std::vector<Arrival>& arrivals,
                                    const ShouldStop& should_stop) {
    PromiseJudge judge(project, area, tour, arrivals, should_stop);
    std::vector<Verdict> verdicts;
    for (const Promise& promise : area.promises) {
        verdicts.push_back(std::visit(judge, promise.kind));
        verdicts.back().claim = describe(project, area, promise);
    }
    return numbered(Claim::promise, std::move(verdicts));
}

} // namespace ghostline
