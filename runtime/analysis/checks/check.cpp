#include "checks/check.h"

#include "base/text.h"
#include "checks/checkpoints.h"
#include "checks/fingerprints.h"
#include "checks/layout.h"
#include "checks/promises.h"
#include "checks/ways_out.h"
#include "checks/whole_game.h"
#include "checks/world_report.h"
#include "replay/ending.h"
#include "rooms/staging.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

std::string describe_ending(const State& end) {
    const std::string time = format_seconds(end.tick);
    const Point feet = rounded(to_pixels(end.hero.body.feet));
    if (end.hero.fate == Fate::exit) {
        return "arrives in " + time;
    }
    return fmt::format("{} at {}, {} after {}",
                       end.hero.fate == Fate::died ? "dies" : "stops short", feet.x, feet.y, time);
}

Verdict judge_route(const Project& project, const Area& area, const Route& route) {
    Verdict verdict{.subject = Claim::route,
                    .claim = fmt::format("The route {} arrives", in_quotes(route.name)),
                    .reason = describe(Finding{Outcome::no_spawn})};
    const Stage stage = compile_staged(project, area, route.scenario).stage;
    if (has_lost_a_door(area, route.scenario.trip)) {
        verdict.reason = "its door was deleted";
    } else if (const std::optional<Point> start = start_of(route, stage)) {
        const State end = end_of_run(stage_for_route(route, stage), *start, route.inputs);
        verdict.severity = pass_if(end.hero.fate == Fate::exit);
        verdict.reason = describe_ending(end);
        verdict.place = rounded(to_pixels(end.hero.body.feet));
    }
    return verdict;
}

std::map<Id, Upgrades> carried_by_all(const Tour& tour) {
    std::map<Id, Upgrades> common;
    for (const Stop& stop : tour.stops) {
        const Upgrades carried = stop.circumstances.carried;
        if (stop.likelihood != Likelihood::deliberate) {
            Upgrades& known = common.emplace(stop.area, carried).first->second;
            known.abilities = known.abilities & carried.abilities;
            known.jump_height = std::min(known.jump_height, carried.jump_height);
            for (const KeyColor color : values_of<KeyColor>()) {
                known.keys[color] = std::min(known.keys[color], carried.keys[color]);
            }
        }
    }
    return common;
}

/// With room for the areas.
ProjectCheck check_game(const TourSearches& searches, const Tour& tour) {
    const Project& project = searches.project;
    auto [verdicts, run] = judge_game(searches, tour);
    WorldReport world;
    if (!run.parts.empty()) {
        world = report_on_world(project, tour);
        world.run = std::move(run);
        std::ranges::move(describe_ways_back(project, world), std::back_inserter(verdicts));
    }
    ProjectCheck check{numbered(Claim::game, std::move(verdicts)),
                       std::vector<AreaCheck>(project.areas.size()), carried_by_all(tour),
                       std::move(world)};
    std::ranges::move(project_problems(project), std::back_inserter(check.game));
    return check;
}

/// `on_partial` is told of the check without its promises.
AreaCheck judge_area(const Project& project, const Area& area, const Tour& tour,
                     const ShouldStop& should_stop,
                     const std::function<void(AreaCheck)>& on_partial = {}) {
    std::vector<Verdict> verdicts = layout_problems(project, area);
    if (has_too_many_trips(area)) {
        return {area.id, area.is_draft, std::move(verdicts)};
    }
    const std::vector<Arrival> arrivals = arrivals_at(project, area, tour);
    const auto add = [&](std::vector<Verdict> more) {
        for (Verdict& verdict : more) {
            verdict.where.area = area.id;
            verdicts.push_back(std::move(verdict));
        }
    };
    for (std::size_t index = 0; index < area.routes.size(); ++index) {
        if (area.routes[index]->arrives) {
            add({judge_route(project, area, *area.routes[index])});
            verdicts.back().index = index;
        }
    }
    if (std::optional<Verdict> verdict = judge_ways_in(arrivals, should_stop)) {
        add({std::move(*verdict)});
    }
    add(judge_checkpoints(arrivals, should_stop));
    add(judge_traps(arrivals, should_stop));
    if (on_partial && !area.promises.empty()) {
        on_partial({area.id, area.is_draft, verdicts, true});
    }
    add(judge_promises(project, area, tour, arrivals, should_stop));
    std::ranges::stable_sort(verdicts, {}, &Verdict::subject);
    return {area.id, area.is_draft, std::move(verdicts)};
}

} // namespace

AreaCheck check_area(const Project& project, const Area& area, const ShouldStop& should_stop) {
    SearchMemo memo;
    return judge_area(project, area, take_tour({project, memo, should_stop}, area.id), should_stop);
}

ProjectCheck check_project(const Project& project, const CheckRequest& request) {
    CheckMemo own_memo;
    CheckMemo& memo = request.memo != nullptr ? *request.memo : own_memo;
    const auto is_stopped = [&] { return request.should_stop && request.should_stop(); };
    const TourSearches searches{project, memo.searches, request.should_stop};
    const Tour tour = take_tour(searches);
    ProjectCheck check = is_stopped() ? ProjectCheck{} : check_game(searches, tour);
    if (is_stopped()) {
        return {};
    }

    std::vector<std::size_t> unknown;
    std::vector<std::uint64_t> keys(project.areas.size());
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const Area& area = *project.areas[index];
        keys[index] = hash_for_check(area, tour);
        if (const AreaCheck* known = memo.areas.find(keys[index])) {
            check.areas[index] = *known;
        } else {
            unknown.insert(area.id == request.first ? unknown.begin() : unknown.end(), index);
        }
    }
    if (request.for_each_area) {
        request.for_each_area(unknown, [&](std::size_t index) {
            check.areas[index] =
                judge_area(project, *project.areas[index], tour, request.should_stop);
        });
        return check;
    }
    const auto report = [&] {
        if (request.on_progress && !is_stopped()) {
            request.on_progress(check);
        }
    };
    // Each report is a copy of it all.
    const std::size_t stride = 1 + unknown.size() / 32;
    std::size_t judged = 0;
    for (const std::size_t index : unknown) {
        if (judged < 2 || judged % stride == 0) {
            report();
        }
        ++judged;
        check.areas[index] = judge_area(project, *project.areas[index], tour, request.should_stop,
                                        [&](AreaCheck partial) {
                                            check.areas[index] = std::move(partial);
                                            report();
                                        });
        if (is_stopped()) {
            break;
        }
        // An area that the tour has no stop at has no key.
        if (keys[index] != 0) {
            memo.areas.keep(keys[index], check.areas[index]);
        }
    }
    return check;
}

} // namespace ghostline
