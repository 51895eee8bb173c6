#include "search/strategy.h"

#include "distances/too_tight.h"
#include "search/first_route_try.h"

namespace ghostline {
namespace {

/// These tell apart presses that are closer together than a casual route's may slip.
constexpr int rungs_finer_than_casual = 4;

/// The ladder has what is left of the budget. The rest come on top, so that they cannot hinder it.
Prospect search_long_for_fast(const SearchContext& context, const TerrainMap& map,
                              FirstRouteTry& attempt, SearchDepth depth, Work patience) {
    FirstRouteTry other_try = attempt;
    if (depth >= SearchDepth::harder) {
        attempt.exhaust_rungs(0, coarse_rungs);
    } else if (attempt.comes_to_wide_gap(map)) {
        return Prospect::hopeless;
    }
    if (depth >= SearchDepth::usual) {
        context.effort().besides([&] { other_try.take_other_views(); });
    }
    attempt.exhaust_rungs(coarse_rungs, StateSpace::rungs);
    if (depth >= SearchDepth::usual) {
        attempt.try_by_chance(patience / 2);
    }
    if (depth >= SearchDepth::harder) {
        context.effort().allow(patience / 4);
        attempt.exhaust_rungs(0, StateSpace::rungs, InputsTried::all);
    }
    return Prospect::open;
}

/// An expert's search has no timing to test, so it runs dry far sooner than a casual one. Its keys
/// leave out enemies, so among those that would mean nothing.
bool is_beyond_an_expert(const SearchContext& context, const TerrainMap& map, Work patience) {
    if (has_combat(context.runner.stage())) {
        return false;
    }
    context.effort().allow(patience / 2);
    FirstRouteTry expert(context, nullptr, RouteStyle::fast, {});
    if (expert.comes_to_wide_gap(map)) {
        return true;
    }
    if (!expert.exhaust_rungs(coarse_rungs, rungs_finer_than_casual)) {
        return false;
    }
    // Keys can shut out even a forgiving route.
    expert.try_by_chance(patience / 10);
    return !expert.nearest().arrives;
}

/// Its budgets are like those of the fast search.
Prospect search_long_for_casual(const SearchContext& context, const TerrainMap& map,
                                FirstRouteTry& attempt, SearchDepth depth, Work patience) {
    Effort& effort = context.effort();
    if (depth < SearchDepth::harder &&
        effort.besides([&] { return is_beyond_an_expert(context, map, patience); })) {
        return Prospect::hopeless;
    }
    effort.besides([&] {
        effort.allow(patience / 5);
        FirstRouteTry(attempt).sweep_with_timed_jumps();
    });
    attempt.climb_whole_ladder(unlimited_work);
    if (depth >= SearchDepth::usual) {
        attempt.try_by_chance(2 * patience);
    }
    return Prospect::open;
}

/// The tick at which a run has gone wrong: where it walks into a wall and comes no nearer the exit
/// afterwards, or else where it last stands. What comes after that is a fall, and not worth
/// keeping.
int tick_of_break(const SearchContext& context, std::span<const Input> inputs) {
    std::vector<Moment> moments = context.runner.play(context.runner.start(), inputs);
    const auto is_idle_or_falling = [&](const Moment& last, const Moment& before) {
        return !last.is_running() || last.hero.body.feet == before.hero.body.feet ||
               (!last.hero.body.on_floor && !flies(last.hero));
    };
    while (moments.size() > 1 && is_idle_or_falling(moments.back(), moments[moments.size() - 2])) {
        moments.pop_back();
    }
    const auto nearest = std::ranges::min_element(
        moments, {}, [&](const Moment& moment) { return context.estimate(moment).remaining; });
    return std::find_if(nearest, moments.end() - 1,
                        [](const Moment& moment) {
                            const Body& body = moment.hero.body;
                            return body.on_floor && body.wall * direction_of(moment.hero.held) > 0;
                        })
        ->tick;
}

} // namespace

void back_off_from_break(const SearchContext& context, BestRoute& best_route,
                         const RouteRequest& request) {
    constexpr int first_step = 8;
    const int broken_at = tick_of_break(context, request.earlier);
    for (int back = first_step; back < broken_at && !best_route.best().found(); back *= 2) {
        context.effort().allow(context.space.patience() / 2);
        FirstRouteTry(context, &best_route, request.style,
                      {std::span(request.earlier).first(broken_at), broken_at - back})
            .run(2 * quick_stall_limit);
    }
}

Inputs sweep_for_route(const SearchContext& context, BestRoute& best_route, RouteStyle style,
                       const SearchStart& origin) {
    context.effort().allow(context.space.patience() / 4);
    FirstRouteTry attempt(context, &best_route, style, origin);
    // Going on from a pickup often means turning back, and the long legs are slow to test.
    attempt.sweep(origin.kept_ticks > 0 ? 5 * quick_stall_limit : quick_stall_limit);
    return attempt.nearest().inputs;
}

Prospect find_some_route(const SearchContext& context, const TerrainMap& map, BestRoute& best_route,
                         const RouteRequest& request, Work patience) {
    Effort& effort = context.effort();
    effort.allow(patience);
    FirstRouteTry attempt(context, &best_route, request.style, {request.earlier});
    if (request.is_mending()) {
        attempt.take_first_look();
    }
    attempt.sweep(unlimited_work);
    if (best_route.best().found()) {
        return Prospect::open;
    }
    const Position start = context.runner.start().hero.body.feet;
    if (request.depth < SearchDepth::harder && effort.besides([&] {
            return seems_too_tight(context.runner.stage(), map, start, effort);
        })) {
        return Prospect::hopeless;
    }
    return request.style == RouteStyle::casual
               ? search_long_for_casual(context, map, attempt, request.depth, patience)
               : search_long_for_fast(context, map, attempt, request.depth, patience);
}

SearchResult search_from_moment(const SearchContext& context, const Moment& from, Work patience) {
    const Moment start = context.runner.start();
    context.runner.set_start(from);
    context.effort().allow(patience);
    FirstRouteTry attempt(context, nullptr, RouteStyle::fast, {});
    attempt.run(unlimited_work);
    context.effort().allow(unlimited_work);
    context.runner.set_start(start);
    return attempt.nearest();
}

} // namespace ghostline
