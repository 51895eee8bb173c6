#include "search/polishing.h"

#include "search/beam.h"
#include "search/casual_route.h"
#include "search/trimming.h"

namespace ghostline {
namespace {

constexpr int widening_passes = 32;
/// The next few choose again on every tick, for the tricks that take a tap of one tick.
constexpr int exact_passes_end = widening_passes + 3;
/// The last are narrow and try every input, for the tricks that the moveset does not list.
constexpr int usual_passes = exact_passes_end + 8;

/// Each 64 more are about 18 times the work of the usual ones, unless the budget ends first.
int passes_at(SearchDepth depth) {
    return usual_passes + 64 * (depth == SearchDepth::hundredfold ? 6
                                : depth == SearchDepth::harder    ? 1
                                                                  : 0);
}

/// Passes grow wider and finer, and vary their weights, as no one setting suits every level.
BeamPlan plan_beam(const StateSpace& space, int pass, int ticks) {
    constexpr std::array momentum{16, 2, 28, 7, 0};
    constexpr std::array crowding{4, 12, 1, 8};
    constexpr std::array staleness{4, 12, 1};
    int round = pass / 4;
    int rung = 2 + std::min(round / 2, pass % 3);
    bool tries_all = false;
    if (pass >= usual_passes) {
        // The passes of a harder search begin again from a middling width.
        round = 2 + (pass - usual_passes) / 8 % 8;
        rung = 2 + pass % 4;
        tries_all = pass % 3 == 0;
    } else if (pass >= exact_passes_end) {
        round = 2;
        rung = StateSpace::rungs - 1 - pass % 2;
        tries_all = true;
    } else if (pass >= widening_passes) {
        round = 5;
        rung = StateSpace::rungs - 1;
    }
    const Resolution resolution = space.resolution(rung);
    const auto widest = static_cast<int>(space.most_states() / (ticks / resolution.hold + 1));
    return {
        .resolution = resolution,
        .width = std::clamp(widest, 1, 24 << round),
        .momentum_ticks = momentum[pass % momentum.size()],
        .crowding = crowding[pass % crowding.size()] * cost_of_tick / 2,
        .staleness = staleness[pass / 2 % staleness.size()] * cost_of_tick / 4,
        .inputs = tries_all ? InputsTried::all : InputsTried::useful,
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
    constexpr int narrow_passes = 16;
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
            plan.stall_limit = 2'000'000;
            best_route.consider(find_casual_route(context, plan, origin));
        }
    }
}

} // namespace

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
    shorten_route(context, may_gain ? &riding : nullptr, best_route, passes_at(request.depth),
                  kept_ticks);
}

} // namespace ghostline
