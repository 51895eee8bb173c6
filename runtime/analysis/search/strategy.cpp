#include "search/strategy.h"

#include "distances/too_far.h"
#include "distances/too_tight.h"
#include "search/casual_route.h"
#include "search/first_route.h"
#include "search/random_play.h"

namespace ghostline {
namespace {

/// The rungs of a quick sweep, and how long each may go without coming nearer.
constexpr int quick_rungs = 3;
constexpr Work quick_stall_limit = 200'000;
/// Sweeps are repeated for as long as they come this much nearer.
constexpr Cost real_gain = ticks_per_second * cost_of_tick;

/// Up to here the ladder is cheap, and shows how fast the hero can get.
constexpr int coarse_rungs = 3;
/// These tell apart presses that are closer together than a casual route's may slip.
constexpr int rungs_finer_than_casual = 4;

constexpr std::array casual_ladder{CasualRung{1, 6, 2}, CasualRung{2, 4, 2}, CasualRung{2, 5, 3},
                                   CasualRung{3, 4, 4}};

/// One try at a first route. It has its own closest approach, so no other try can mislead it.
class FirstRouteTry {
public:
    /// `best_route` is told of each try, and may be null.
    FirstRouteTry(const SearchContext& context, BestRoute* best_route, RouteStyle style,
                  const SearchStart& origin)
        : context_(context), best_route_(best_route), is_casual_(style == RouteStyle::casual),
          first_origin_(origin) {}

    const SearchResult& nearest() const { return nearest_; }

    /// `stall_limit` is that of each rung once the quick sweeps are stuck.
    void run(Work stall_limit) {
        sweep(stall_limit);
        climb_whole_ladder(stall_limit);
    }

    /// So that there is a closest approach to show within a frame.
    void take_first_look() { climb_ladder(1, quick_stall_limit / 6); }

    /// For a casual jump that forgives only if it is made in the very middle of its window.
    void sweep_with_timed_jumps() {
        constexpr std::array rungs{CasualRung{1, 6, 0, true}, CasualRung{1, 6, 1, true},
                                   CasualRung{1, 6, 2}, CasualRung{2, 4, 1, true}};
        for (Cost before = INT32_MAX; before - nearest_.remaining > real_gain && !is_over();) {
            before = nearest_.remaining;
            for (const CasualRung rung : rungs) {
                try_casual(rung, rung.times_take_off ? 2 * quick_stall_limit : quick_stall_limit);
            }
        }
        try_casual(rungs[1], unlimited_work);
    }

    void try_by_chance(Work work) {
        context_.effort().allow(work);
        if (!is_over()) {
            consider(is_casual_ ? play_casually_at_random(context_, nearest_.inputs)
                                : play_at_random(context_, nearest_.inputs, work / 4));
        }
    }

    /// Runs those rungs of a fast search, each to its end. True if the last one ran dry.
    bool exhaust_rungs(int first, int end, InputsTried inputs = InputsTried::useful) {
        bool ran_dry = false;
        for (int rung = first; rung < end; ++rung) {
            ran_dry = try_fast(rung, unlimited_work, inputs).ran_dry;
        }
        return ran_dry;
    }

    /// Exhausts the coarse rungs, and is true if a gap is then plainly too wide.
    bool comes_to_wide_gap(const TerrainMap& map) {
        const bool ran_dry = exhaust_rungs(0, coarse_rungs);
        const Runner& runner = context_.runner;
        return ran_dry && context_.effort().besides([&] {
            return seems_too_far(runner.stage(), map, runner.start().hero.body.feet, top_speed_,
                                 context_.effort());
        });
    }

    void climb_whole_ladder(Work stall_limit) {
        climb_ladder(is_casual_ ? casual_ladder.size() : StateSpace::rungs, stall_limit);
    }

    /// The quick sweeps alone. `stall_limit` is that of roaming.
    void sweep(Work stall_limit) {
        // Each rung gives up early. Otherwise a coarse one that is stuck would explore the whole
        // level before a finer one had a turn.
        Cost before = 0;
        do {
            before = nearest_.remaining;
            climb_ladder(quick_rungs, quick_stall_limit);
            if (is_casual_ && before - nearest_.remaining <= real_gain && !is_over()) {
                roam(std::min(stall_limit, context_.space.patience() / 6));
            }
        } while (before - nearest_.remaining > real_gain);
    }

private:
    bool is_over() const {
        return (best_route_ != nullptr ? best_route_->best().found() : nearest_.arrives) ||
               context_.effort().is_over();
    }

    /// Along the closest approach so far, so only the hard place is searched finely.
    SearchStart origin() const {
        return nearest_.inputs.empty() ? first_origin_
                                       : SearchStart{nearest_.inputs, first_origin_.kept_ticks};
    }

    void climb_ladder(int rungs, Work stall_limit) {
        for (int rung = 0; rung < rungs; ++rung) {
            if (is_casual_) {
                try_casual(casual_ladder[rung], stall_limit);
            } else {
                try_fast(rung, stall_limit);
            }
        }
    }

    SearchResult try_fast(int rung, Work stall_limit, InputsTried inputs = InputsTried::useful) {
        if (is_over()) {
            return {};
        }
        SearchResult result = find_first_route(context_, context_.space.resolution(rung), origin(),
                                               stall_limit, inputs);
        top_speed_ = std::max(top_speed_, result.top_speed);
        consider(result);
        return result;
    }

    void try_casual(CasualRung rung, Work stall_limit) {
        if (!is_over()) {
            CasualPlan plan = plan_casual(context_.space, rung);
            plan.stall_limit = stall_limit;
            consider(find_casual_route(context_, plan, origin()));
        }
    }

    /// The field may point down a shortcut that only an expert can take. This looks for a way
    /// round.
    void roam(Work stall_limit) {
        CasualPlan plan = plan_casual(context_.space, casual_ladder[0]);
        plan.greed = 20;
        plan.roaming = 4 * cost_of_tick;
        plan.stall_limit = stall_limit;
        consider(find_casual_route(context_, plan, origin()));
    }

    void consider(const SearchResult& result) {
        if (result.arrives || result.remaining < nearest_.remaining) {
            nearest_ = result;
        }
        if (best_route_ != nullptr) {
            best_route_->consider(result);
        }
    }

    const SearchContext& context_;
    BestRoute* best_route_;
    bool is_casual_;
    SearchStart first_origin_;
    SearchResult nearest_;
    Speed top_speed_ = 0;
};

Prospect search_long_for_fast(const SearchContext& context, const TerrainMap& map,
                              FirstRouteTry& attempt, SearchDepth depth, Work patience) {
    if (depth >= SearchDepth::harder) {
        attempt.exhaust_rungs(0, coarse_rungs);
    } else if (attempt.comes_to_wide_gap(map)) {
        return Prospect::hopeless;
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

/// The ladder has what is left of the budget. The rest come on top, so that they cannot hinder it.
Prospect search_long_for_casual(const SearchContext& context, const TerrainMap& map,
                                FirstRouteTry& attempt, SearchDepth depth, Work patience) {
    Effort& effort = context.effort();
    const Work left = effort.left();
    effort.allow(patience / 2);
    if (depth < SearchDepth::harder && is_beyond_an_expert(context, map, patience)) {
        return Prospect::hopeless;
    }
    effort.allow(patience / 5);
    FirstRouteTry(attempt).sweep_with_timed_jumps();
    effort.allow(left);
    attempt.climb_whole_ladder(unlimited_work);
    if (depth >= SearchDepth::usual) {
        attempt.try_by_chance(2 * patience / 3);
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
