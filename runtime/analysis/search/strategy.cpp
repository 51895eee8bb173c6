#include "search/strategy.h"

#include "search/beam.h"
#include "search/casual_route.h"
#include "search/first_route.h"

namespace ghostline {
namespace {

/// The rungs of a quick sweep, and how long each may go without coming nearer.
constexpr int quick_rungs = 3;
constexpr Work quick_stall_limit = 200'000;

constexpr int usual_passes = 18;

struct CasualRung {
    int rung;
    int hold;
    int changes_in_air;
};

constexpr std::array casual_ladder{CasualRung{1, 6, 2}, CasualRung{2, 4, 2}, CasualRung{2, 5, 3},
                                   CasualRung{3, 4, 4}};

CasualPlan plan_casual(const StateSpace& space, CasualRung rung) {
    Grain grain = space.grain(rung.rung);
    grain.hold = rung.hold;
    return {.grain = grain,
            .changes_in_air = rung.changes_in_air,
            .greed = 40,
            .crowding = 8 * cost_of_tick};
}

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
        climb_ladder(is_casual_ ? casual_ladder.size() : StateSpace::rungs, stall_limit);
    }

    /// The quick sweeps alone. `stall_limit` is that of roaming.
    void sweep(Work stall_limit) {
        constexpr Cost real_gain = ticks_per_second * cost_of_tick;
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
        for (int rung = 0; rung < rungs && !is_over(); ++rung) {
            if (is_casual_) {
                CasualPlan plan = plan_casual(context_.space, casual_ladder[rung]);
                plan.stall_limit = stall_limit;
                consider(find_casual_route(context_, plan, origin()));
            } else {
                consider(
                    find_first_route(context_, context_.space.grain(rung), origin(), stall_limit));
            }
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
};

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

/// Passes grow wider and finer, and vary their weights, as no one setting suits every level.
BeamPlan plan_beam(const StateSpace& space, int pass, int ticks) {
    constexpr std::array momentum{16, 2, 28, 7, 0};
    constexpr std::array crowding{2, 6, 1, 10};
    const int round = std::min(pass / 2, 10);
    const Grain grain =
        space.grain(std::min(2 + round / 2, pass >= usual_passes && pass % 2 == 0 ? 5 : 4));
    const auto widest = static_cast<int>(space.most_states() / (ticks / grain.hold + 1));
    return {
        .grain = grain,
        .width = std::clamp(widest, 1, 24 << round),
        .momentum_ticks = momentum[pass % momentum.size()],
        .crowding = crowding[pass % crowding.size()] * cost_of_tick,
        .staleness = cost_of_tick,
    };
}

/// True if it made the route shorter.
bool run_pass(const SearchContext& context, BestRoute& best_route, int pass, int kept_ticks) {
    const Finding& best = best_route.best();
    const int before = best.ticks();
    SearchResult result =
        run_beam(context, plan_beam(context.space, pass, before), best.inputs, kept_ticks);
    if (result.arrives) {
        result.inputs = trim_route(context.runner, std::move(result.inputs), kept_ticks);
        best_route.consider(std::move(result));
    }
    return best_route.best().ticks() < before;
}

/// A moving platform may be a shortcut, or may never be there in time. So the narrow passes try
/// both the field that rides platforms and the one that does not, and the wide passes use whichever
/// last gave a shorter route.
void shorten_route(const SearchContext& on_foot, const SearchContext* riding, BestRoute& best_route,
                   int passes, int kept_ticks) {
    constexpr int narrow_passes = 10;
    const SearchContext* favourite = &on_foot;
    for (int pass = 0; pass < passes && !on_foot.effort().is_over(); ++pass) {
        run_pass(*favourite, best_route, pass, kept_ticks);
        const SearchContext* other = favourite == riding ? &on_foot : riding;
        if (other != nullptr && pass < narrow_passes &&
            run_pass(*other, best_route, pass, kept_ticks)) {
            favourite = other;
        }
    }
}

/// Searches afresh, each time with less greed, so that a press saved counts for more.
void simplify_route(const SearchContext& context, BestRoute& best_route,
                    const SearchStart& origin) {
    constexpr std::array passes{std::pair{22, 4}, std::pair{16, 6}, std::pair{13, 5},
                                std::pair{11, 6}, std::pair{10, 4}};
    for (const auto& [greed, hold] : passes) {
        if (!context.effort().is_over()) {
            CasualPlan plan = plan_casual(context.space, {2, hold, 2});
            plan.greed = greed;
            plan.crowding = cost_of_tick / 4;
            plan.horizon = ticks_per_second * cost_of_tick;
            plan.stall_limit = 10 * quick_stall_limit;
            best_route.consider(find_casual_route(context, plan, origin));
        }
    }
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

void find_some_route(const SearchContext& context, BestRoute& best_route,
                     const RouteRequest& request, Work patience) {
    context.effort().allow(patience);
    FirstRouteTry(context, &best_route, request.style, {request.earlier}).run(unlimited_work);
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

void polish_route(const SearchContext& context, const TerrainMap& map, FieldPlan plan,
                  BestRoute& best_route, const RouteRequest& request, Work polish) {
    if (polish == 0) {
        return;
    }
    const auto parting = std::ranges::mismatch(request.earlier, best_route.best().inputs).in1;
    const int kept_ticks =
        request.keeps_beginning ? static_cast<int>(parting - request.earlier.begin()) : 0;
    if (request.style == RouteStyle::casual) {
        context.effort().allow(polish);
        simplify_route(context, best_route,
                       {std::span(request.earlier).first(kept_ticks), kept_ticks});
        return;
    }
    plan.assumptions.rides = true;
    std::optional<FieldStack> with_rides;
    if (!map.rides.empty()) {
        with_rides.emplace(context.runner.stage(), map, plan, context.effort());
    }
    if (context.effort().was_stopped()) {
        return;
    }
    const Moment& start = context.runner.start();
    const SearchContext riding{context.runner, context.space,
                               with_rides ? *with_rides : context.field};
    const bool may_gain = riding.estimate(start).remaining < context.estimate(start).remaining;
    context.effort().allow(polish);
    shorten_route(context, may_gain ? &riding : nullptr, best_route,
                  request.depth == SearchDepth::harder ? 2 * usual_passes : usual_passes,
                  kept_ticks);
}

} // namespace ghostline
