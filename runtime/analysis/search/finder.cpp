#include "search/finder.h"

#include "distances/too_high.h"
#include "distances/walled_off.h"
#include "replay/trace.h"
#include "search/casual_route.h"
#include "search/detours.h"
#include "search/first_route.h"
#include "search/polishing.h"
#include "search/strategy.h"
#include "stepping/fights.h"
#include "stepping/techniques.h"

namespace ghostline {
namespace {

/// A hero who starts inside a wall can move through it, so then walls prove nothing.
bool is_sealed_in(const Runner& runner, const TerrainMap& map, Point start) {
    const Stage& stage = runner.stage();
    const Length bottom = stage.borders.living.bottom();
    // One who comes up through an opening is in the room before its feet are.
    Position feet = runner.start().hero.body.feet;
    feet.y = std::min(feet.y, bottom);
    return !runner.effort().was_stopped() &&
           stage.borders.walls.contains(to_position(start) - Position{0, 1}) &&
           (stage.entrant || to_length(start.y) <= bottom) && !is_in_wall(stage, start) &&
           is_walled_off(stage, map, feet, runner.effort());
}

/// One short, coarse search: for a closest approach, where no more is hoped for.
SearchResult have_a_go(Runner& runner, const StateSpace& space, const TerrainMap& map, Point start,
                       FieldAssumptions assumptions) {
    constexpr Work short_stall_limit = 200'000;
    const FieldStack field(runner.stage(), map,
                           {.start = start, .assumptions = assumptions, .errands = ErrandPlan{}},
                           runner.effort());
    return runner.effort().was_stopped()
               ? SearchResult{}
               : find_first_route({runner, space, field}, space.resolution(0), {},
                                  short_stall_limit);
}

/// Returns true if the exit turns out to be walled off.
bool run_searches(Runner& runner, Point start, BestRoute& best_route, const RouteRequest& request) {
    const Stage& stage = runner.stage();
    Effort& effort = runner.effort();
    const StateSpace space(runner, start, request.depth);
    const TerrainMap map = map_terrain(stage, space.lattice(), effort);
    if (is_sealed_in(runner, map, start)) {
        best_route.consider(have_a_go(runner, space, map, start, {.through_walls = true}));
        return true;
    }
    // Mending a route is no longer than the short search that this could save.
    if (request.depth < SearchDepth::harder && !request.is_mending() &&
        !best_route.best().found() && seems_too_high(stage, map, runner.start().hero, effort)) {
        if (SearchResult nearest = have_a_go(runner, space, map, start, {}); !nearest.arrives) {
            best_route.consider(std::move(nearest));
            return false;
        }
    }
    if (!upgrades_on_offer(stage).empty() || !map.errands.empty()) {
        search_with_detours(runner, space, map, start, best_route, request);
        return false;
    }
    const FieldPlan plan{
        .start = start, .is_casual = request.style == RouteStyle::casual, .errands = ErrandPlan{}};
    const FieldStack field(stage, map, plan, effort);
    if (effort.was_stopped()) {
        return false;
    }
    const SearchContext context{runner, space, field};
    if (request.keeps_beginning) {
        back_off_from_break(context, best_route, request);
    }
    find_some_route(context, map, best_route, request, space.patience());
    if (best_route.best().found()) {
        polish_route(context, map, plan, best_route, request, request.polish);
    }
    return false;
}

/// A huge area is searched on a coarse lattice, which loses thin walls. This looks at every cell.
bool is_sealed_by_thin_walls(const Runner& runner, Point start) {
    constexpr int every_cell = 4200 * 4200;
    const Stage& stage = runner.stage();
    return lattice_for(stage, start).is_coarse && !runner.effort().was_stopped() &&
           is_sealed_in(runner,
                        map_terrain(stage, lattice_for(stage, start, every_cell), runner.effort()),
                        start);
}

Finding search_from(const Stage& stage, Point start, const RouteRequest& request) {
    Effort effort(request.should_stop, request.share_out);
    Runner runner(stage, start, effort);
    BestRoute best_route(runner, start, request);
    if (request.style == RouteStyle::fast) {
        best_route.consider({.inputs = request.earlier, .arrives = true});
    } else if (Inputs earlier = with_time_to_react(request.earlier);
               runner.play(runner.start(), earlier).back().has_arrived() &&
               is_casual(runner, earlier)) {
        best_route.consider({.inputs = std::move(earlier), .arrives = true});
    }
    if (best_route.best().found() && request.polish == 0) {
        return best_route.best();
    }
    const bool is_sealed = run_searches(runner, start, best_route, request);
    if (!best_route.best().found() && (is_sealed || is_sealed_by_thin_walls(runner, start))) {
        return {Outcome::impossible, best_route.best().inputs};
    }
    return best_route.best();
}

/// All that can be asked of a route that fights, as its timing cannot be judged.
bool is_fit_for_newcomers(const Stage& stage, Point start, const Inputs& inputs) {
    Effort effort;
    Runner runner(stage, start, effort, Runner::Hits::are_allowed);
    return runner.play(runner.start(), Inputs(reaction_ticks)).back().hero.fate != Fate::died &&
           watch_techniques(runner, inputs).keeps_to(stage);
}

/// Where dodging fails, finds out whether winning the fights would open a way.
Finding search_among_fights(const Stage& stage, Point start, const RouteRequest& request) {
    const bool is_locked = is_locked_in(stage);
    if (is_locked && !stage.arena.waves.empty()) {
        const Trace idle =
            replay(stage, start, Inputs(ends_by_itself(stage) ? limits::fight_ticks : 0));
        return idle.fate == Fate::exit ? Finding{Outcome::found, Inputs(idle.ticks())}
                                       : Finding{Outcome::needs_fight};
    }
    Finding finding = is_locked ? Finding{} : search_from(stage, start, request);
    if (finding.found() || !could_fight_through(stage)) {
        const bool is_doubtful = finding.outcome == Outcome::impossible && may_open_unfought(stage);
        finding.outcome = is_doubtful ? Outcome::not_found : finding.outcome;
        return finding;
    }
    const Finding unopposed = search_from(with_fights_won(stage, {.is_only_enemies = true}), start,
                                          {.style = request.style,
                                           .polish = 0,
                                           .depth = request.depth,
                                           .should_stop = request.should_stop,
                                           .share_out = request.share_out});
    finding.outcome = unopposed.found() ? Outcome::needs_fight : unopposed.outcome;
    return finding;
}

/// A clearance is a wish: the answer is the same without it, and only the route may differ.
Finding search_keeping_clear(Stage stage, Point start, const RouteRequest& request) {
    const Length clearance = std::exchange(stage.clearance, 0);
    RouteRequest first = request;
    first.polish = 0;
    Finding close = find_route(stage, first);
    if (!close.found()) {
        return close;
    }
    RouteRequest later = request;
    later.earlier = request.earlier.empty() ? close.inputs : request.earlier;
    later.on_progress = [&](const Finding& so_far) {
        if (so_far.found() && request.on_progress) {
            request.on_progress(so_far);
        }
    };
    Stage wary = stage;
    wary.clearance = clearance;
    wary.keeps_clear = true;
    Finding best = has_combat(stage) ? Finding{} : search_from(wary, start, later);
    best = best.found() || request.polish == 0 ? best : find_route(stage, later);
    return best.found() ? best : close;
}

} // namespace

Finding find_route(const Stage& stage, const RouteRequest& request) {
    const std::optional<Point> start = request.start ? request.start : stage.spawn;
    if (!start) {
        return {Outcome::no_spawn};
    }
    if (!has_way_out(stage)) {
        return {Outcome::no_exit};
    }
    if (stage.clearance > 0) {
        return search_keeping_clear(stage, *start, request);
    }
    if (!has_combat(stage)) {
        return search_from(stage, *start, request);
    }
    const std::optional<Finding> fought = fought_route(stage, *start, request.earlier);
    if (!fought) {
        return search_among_fights(stage, *start, request);
    }
    const bool is_fast = request.style == RouteStyle::fast;
    if (is_fast && request.polish == 0) {
        return *fought;
    }
    RouteRequest afresh = request;
    afresh.earlier.clear();
    Finding dodged = search_among_fights(stage, *start, afresh);
    const bool prefers_fought = is_fast ? !dodged.found() || fought->ticks() < dodged.ticks()
                                        : dodged.outcome == Outcome::needs_fight &&
                                              is_fit_for_newcomers(stage, *start, fought->inputs);
    return prefers_fought ? *fought : dodged;
}

Abilities abilities_for(RouteStyle style, const Area& area) {
    const Abilities casual = Abilities{Ability::jump, Ability::wall_jump, Ability::stomp} |
                             attack_abilities | area.teaches;
    const bool is_limited = style == RouteStyle::casual && !has_two_buttons(area.settings.moveset);
    return is_limited ? area.settings.abilities & casual : area.settings.abilities;
}

std::string describe(const Finding& finding) {
    switch (finding.outcome) {
    case Outcome::found:
        return (finding.is_fought ? "a kept route fights through: " : "route found: ") +
               format_seconds(finding.ticks());
    case Outcome::not_found:
        break;
    case Outcome::impossible:
        return "impossible: the exit is walled off";
    case Outcome::needs_fight:
        return "the way out depends on a fight: play it from the start and keep the route";
    case Outcome::no_spawn:
        return "the area has no spawn";
    case Outcome::no_exit:
        return "the area has no exit";
    }
    return "no route found";
}

} // namespace ghostline
