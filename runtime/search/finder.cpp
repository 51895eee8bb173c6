#include "search/finder.h"

#include "replay/trace.h"
#include "search/beam.h"
#include "search/casual_route.h"
#include "search/first_route.h"
#include "search/timing.h"

namespace ghostline {
namespace {

/// Keeps the best that any search has come up with, and reports it.
class Leader {
public:
    Leader(Runner& runner, Point start, const RouteRequest& request)
        : runner_(runner), start_(start), request_(request) {}

    const Finding& best() const { return best_; }
    bool is_good_enough() const { return best_.found() && best_.ticks() <= request_.good_enough; }

    /// True if it takes the lead.
    bool consider(Attempt attempt) {
        if (!(attempt.arrives ? accepts_route(attempt.inputs) : accepts_approach(attempt))) {
            return false;
        }
        best_ = {attempt.arrives ? Outcome::found : best_.outcome, std::move(attempt.inputs)};
        if (request_.on_progress) {
            request_.on_progress(best_);
        }
        return true;
    }

private:
    /// Replays it as a ghost would be, and drops any inputs after the exit.
    bool accepts_route(Inputs& inputs) {
        const Trace trace = replay(runner_.stage(), start_, inputs);
        if (trace.fate != Fate::exit) {
            return false;
        }
        inputs.resize(trace.ticks());
        const Cost cost =
            request_.style == RouteStyle::casual ? casual_cost(runner_, inputs) : trace.ticks();
        if (best_.found() && cost >= cost_) {
            return false;
        }
        cost_ = cost;
        return true;
    }

    bool accepts_approach(const Attempt& attempt) {
        if (best_.found() || attempt.remaining >= cost_) {
            return false;
        }
        cost_ = attempt.remaining;
        return true;
    }

    Runner& runner_;
    Point start_;
    const RouteRequest& request_;
    Finding best_;
    /// Of the route or, without one, of what remains after the closest approach.
    Cost cost_ = std::numeric_limits<Cost>::max();
};

bool should_go_on(const Hunt& hunt, const Leader& leader) {
    return !hunt.effort().is_over() && !leader.is_good_enough();
}

// The fastest route

void find_any_route(const Hunt& hunt, Leader& leader, const Inputs& earlier) {
    for (int rung = 0; rung < Space::rungs && !leader.best().found() && !hunt.effort().is_over();
         ++rung) {
        leader.consider(
            find_first_route(hunt, hunt.space.grain(rung), earlier, hunt.space.most_states()));
    }
}

/// Passes grow wider and finer, and take turns in what they value: no one taste suits every level.
BeamPlan plan_beam(const Space& space, int pass) {
    constexpr std::array momentum{16, 6, 28};
    constexpr std::array crowding{2, 6, 1, 12};
    const int round = pass / 2;
    return {
        .grain = space.grain(std::min(2 + round / 2, 4)),
        .width = 24 << round,
        .momentum_ticks = momentum[pass % momentum.size()],
        .crowding = crowding[pass % crowding.size()] * cost_of_tick,
        .staleness = 8,
    };
}

void shorten_route(const Hunt& hunt, Leader& leader, int kept_ticks) {
    constexpr int passes = 18;
    for (int pass = 0; pass < passes && should_go_on(hunt, leader); ++pass) {
        BeamPlan plan = plan_beam(hunt.space, pass);
        const int steps = leader.best().ticks() / plan.grain.hold + 1;
        plan.width = std::min(plan.width, static_cast<int>(2 * hunt.space.most_states() / steps));
        leader.consider(run_beam(hunt, plan, leader.best().inputs, kept_ticks));
    }
}

// The casual route

CasualPlan plan_casual(const Space& space, int rung, int hold, int changes_in_air) {
    Grain grain = space.grain(rung);
    grain.hold = hold;
    return {grain, changes_in_air, 20, 16, space.most_states()};
}

void find_any_casual_route(const Hunt& hunt, Leader& leader, const Inputs& earlier) {
    for (const CasualPlan& plan :
         {plan_casual(hunt.space, 1, 6, 2), plan_casual(hunt.space, 2, 4, 3),
          plan_casual(hunt.space, 3, 5, 4), plan_casual(hunt.space, 3, 4, 4)}) {
        if (!leader.best().found() && !hunt.effort().is_over()) {
            leader.consider(find_casual_route(hunt, plan, earlier));
        }
    }
}

void calm_route(const Hunt& hunt, Leader& leader) {
    for (const auto& [greed, hold] : {std::pair{14, 6}, {12, 5}, {10, 6}, {10, 4}}) {
        if (should_go_on(hunt, leader)) {
            CasualPlan plan = plan_casual(hunt.space, 2, hold, 2);
            plan.greed = greed;
            plan.crowding = 0;
            plan.horizon = 60 * cost_of_tick;
            leader.consider(find_casual_route(hunt, plan, {}));
        }
    }
}

// Either

int shared_ticks(const Inputs& a, const Inputs& b) {
    return static_cast<int>(std::ranges::mismatch(a, b).in1 - a.begin());
}

void hunt_down(const Hunt& hunt, Leader& leader, const RouteRequest& request) {
    const bool is_casual = request.style == RouteStyle::casual;
    hunt.effort().allow(hunt.space.patience());
    if (is_casual) {
        find_any_casual_route(hunt, leader, request.earlier);
    } else {
        find_any_route(hunt, leader, request.earlier);
    }
    if (!leader.best().found()) {
        return;
    }
    hunt.effort().allow(request.polish);
    if (is_casual) {
        calm_route(hunt, leader);
    } else {
        const int shared = shared_ticks(request.earlier, leader.best().inputs);
        shorten_route(hunt, leader, request.keeps_beginning ? shared : 0);
    }
}

/// A hero who starts inside a wall can move through it, so then walls prove nothing.
bool is_sealed_in(const Runner& runner, const TerrainMap& map, Point start) {
    const Stage& stage = runner.stage();
    const Body& body = runner.start().hero.body;
    const Box box = box_of(body, stage.physics.shape);
    return body.feet.y <= to_length(stage.bounds.bottom()) &&
           !Obstacles(stage, body.feet, 0).overlaps_solid(box) &&
           is_walled_off(map, start, runner.effort());
}

} // namespace

Finding find_route(const Stage& stage, const RouteRequest& request) {
    const std::optional<Point> start = request.start ? request.start : stage.spawn;
    if (!start) {
        return {Outcome::no_spawn};
    }
    if (count_triggers(stage, Role::exit) == 0) {
        return {Outcome::no_exit};
    }
    Effort effort(request.should_stop);
    Runner runner(stage, *start, effort);
    Leader leader(runner, *start, request);
    if (request.style == RouteStyle::fast ||
        is_forgiving(runner, runner.start(), request.earlier)) {
        leader.consider({.inputs = request.earlier, .arrives = true});
    }
    if (leader.is_good_enough() || (leader.best().found() && request.polish == 0)) {
        return leader.best();
    }

    const TerrainMap map = map_terrain(stage, lattice_for(stage, *start), effort);
    if (effort.was_stopped()) {
        return leader.best();
    }
    const bool is_sealed = !leader.best().found() && is_sealed_in(runner, map, *start);
    const DistanceField field(stage, Tolls(map, mobility_of(stage), is_sealed), *start, effort);
    if (effort.was_stopped()) {
        return is_sealed ? Finding{Outcome::impossible} : leader.best();
    }
    const Space space(stage, *start);
    const Hunt hunt{runner, space, field};
    if (is_sealed) {
        constexpr std::size_t states_for_a_look = 50'000;
        return {Outcome::impossible,
                find_first_route(hunt, space.grain(0), request.earlier, states_for_a_look).inputs};
    }
    hunt_down(hunt, leader, request);
    if (!leader.best().found() && map.lattice.is_coarse) {
        const TerrainMap exact =
            map_terrain(stage, lattice_for(stage, *start, 4200 * 4200), effort);
        if (!effort.was_stopped() && is_sealed_in(runner, exact, *start)) {
            return {Outcome::impossible, leader.best().inputs};
        }
    }
    return leader.best();
}

Abilities abilities_for(RouteStyle style, const Area& area) {
    const Abilities casual = Abilities{Ability::jump, Ability::wall_jump} | area.teaches;
    return area.settings.abilities & (style == RouteStyle::casual ? casual : all_abilities);
}

Inputs best_kept_route(const Stage& stage, const Area& area) {
    Inputs best;
    for (const Shared<Route>& route : area.routes) {
        if (!stage.spawn || route->start.value_or(*stage.spawn) != *stage.spawn) {
            continue;
        }
        const Trace trace = replay(stage, *stage.spawn, route->inputs);
        if (trace.fate == Fate::exit && (best.empty() || trace.ticks() < std::ssize(best))) {
            best.assign(route->inputs.begin(), route->inputs.begin() + trace.ticks());
        }
    }
    return best;
}

std::string describe(const Finding& finding) {
    switch (finding.outcome) {
    case Outcome::found:
        return "route found: " + format_seconds(finding.ticks());
    case Outcome::not_found:
        break;
    case Outcome::impossible:
        return "impossible: the exit is walled off";
    case Outcome::no_spawn:
        return "the area has no spawn";
    case Outcome::no_exit:
        return "the area has no exit";
    }
    return "no route found";
}

} // namespace ghostline
