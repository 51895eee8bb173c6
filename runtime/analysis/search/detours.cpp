#include "search/detours.h"

#include "search/polishing.h"
#include "search/strategy.h"
#include "stepping/timing.h"

namespace ghostline {
namespace {

class DetourSearch {
public:
    DetourSearch(Runner& runner, const StateSpace& space, const TerrainMap& map, Point start,
                 BestRoute& best_route, const RouteRequest& request)
        : runner_(runner), space_(space), map_(map), best_route_(best_route), request_(request),
          start_(start), planner_(runner.stage(), map, start, runner.effort()),
          errands_(map.errands.empty() ? ErrandPlan{} : planner_.plan()) {}

    void find_route() {
        const Stage& stage = runner_.stage();
        if (request_.keeps_beginning) {
            try_for(powers_after(request_.earlier), [&](const SearchContext& context) {
                back_off_from_break(context, best_route_, request_);
            });
        }
        const std::vector<ErrandPlan> plans = sweep_with_each_plan();
        start_.reset();
        std::vector wanted{starting_powers(stage), fullest_powers(stage)};
        wanted.resize(wanted[0] == wanted[1] ? 1 : 2);
        const Work patience = space_.patience() / std::ssize(plans) / std::ssize(wanted);
        Prospect prospect = Prospect::open;
        std::uint8_t luck = 0;
        for (const ErrandPlan& plan : plans) {
            errands_ = best_route_.best().found() ? errands_ : plan;
            for (const Upgrades powers : wanted) {
                try_for(powers, [&](SearchContext context) {
                    context.luck = luck++;
                    prospect = find_some_route(context, map_, best_route_, request_, patience);
                });
                if (prospect == Prospect::hopeless) {
                    return;
                }
            }
        }
    }

    /// The route may have fetched what it can do without, so the plain field has a turn too.
    void polish() {
        const auto polish_for = [&](Upgrades wanted, Work work) {
            if (work > 0) {
                context_for(wanted, [&](const SearchContext& context) {
                    polish_route(context, map_, plan_for(wanted), best_route_, request_, work);
                });
            }
        };
        const Upgrades fetched = powers_after(best_route_.best().inputs);
        const Work for_fetched = fetched == powers_after({}) ? 0 : request_.polish / 2;
        polish_for(fetched, for_fetched);
        // An expert may get by with fewer errands.
        const bool is_expert = request_.style == RouteStyle::fast && request_.polish > 0;
        const ErrandPlan bold = is_expert && !errands_.empty()
                                    ? planner_.plan(ErrandPlanner::Range::every_trick)
                                    : errands_;
        const Work for_bold = bold.size() < errands_.size() ? request_.polish / 4 : 0;
        polish_for({}, request_.polish - for_fetched - for_bold);
        errands_ = bold;
        polish_for({}, for_bold);
    }

private:
    /// Returns the plans that are worth a longer search: the first, and the one that got furthest.
    std::vector<ErrandPlan> sweep_with_each_plan() {
        constexpr int most_plans = 12;
        std::vector<ErrandPlan> hopeful{errands_};
        std::ptrdiff_t furthest = 0;
        for (int tried = 0; tried < most_plans; ++tried) {
            stuck_at_.reset();
            sweep_for_pickups();
            if (best_route_.best().found() || !stuck_at_ || errands_.empty()) {
                break;
            }
            const auto legs_done = std::ranges::find(errands_, *stuck_at_) - errands_.begin();
            if (tried > 0 && legs_done >= furthest && legs_done > 0) {
                hopeful = {errands_, hopeful.back()};
            }
            furthest = std::max(furthest, legs_done);
            planner_.rule_out(*stuck_at_);
            errands_ = planner_.plan();
            if (errands_.empty()) {
                break;
            }
        }
        return hopeful;
    }

    void sweep_for_pickups() {
        const Upgrades at_start = starting_powers(runner_.stage());
        if (const Upgrades before = powers_after(request_.earlier); before != at_start) {
            sweep_for(before, {request_.earlier});
        }
        sweep_for_each(at_start, {request_.earlier});
        // One pickup may be needed to get the next, so go on from the best set of upgrades while it
        // grows.
        for (Inputs fetched; fetched != most_fetched_;) {
            fetched = most_fetched_;
            sweep_for_each(powers_after(fetched), {fetched, static_cast<int>(fetched.size())});
        }
    }

    Upgrades powers_after(std::span<const Input> inputs) {
        return powers_of(runner_.play(runner_.start(), inputs).back().hero);
    }

    FieldPlan plan_for(Upgrades wanted) const {
        return {.start = start_,
                .wanted = wanted,
                .is_casual = request_.style == RouteStyle::casual,
                .errands = errands_};
    }

    template <class Search>
    void context_for(Upgrades wanted, Search search) {
        const FieldStack field(runner_.stage(), map_, plan_for(wanted), runner_.effort());
        if (!runner_.effort().was_stopped()) {
            search(SearchContext{runner_, space_, field});
        }
    }

    template <class Search>
    void try_for(Upgrades wanted, Search search) {
        if (!best_route_.best().found()) {
            context_for(wanted, search);
        }
    }

    /// For nothing more than `powers`, and then for each upgrade that they lack.
    void sweep_for_each(Upgrades powers, const SearchStart& origin) {
        sweep_for(powers, origin);
        for (const Upgrades upgrade : upgrades_on_offer(runner_.stage())) {
            if (!powers.covers(upgrade)) {
                sweep_for(powers | upgrade, origin);
            }
        }
    }

    void sweep_for(Upgrades wanted, const SearchStart& origin) {
        if (sweeps_left_-- > 0) {
            try_for(wanted, [&](const SearchContext& context) {
                Inputs nearest = sweep_for_route(context, best_route_, request_.style, origin);
                const Moment last = runner_.play(runner_.start(), nearest).back();
                stuck_at_ = context.field.leg_for(runner_.progress_of(last));
                keep_if_most_fetched(std::move(nearest));
            });
        }
    }

    /// Keeps the run as far as its first footing with all that it fetched, if that is the most yet.
    void keep_if_most_fetched(Inputs run) {
        const std::vector<Moment> moments = runner_.play(runner_.start(), run);
        const Upgrades fetched = powers_of(moments.back().hero);
        const auto safe = std::ranges::find_if(moments, [&](const Moment& moment) {
            return powers_of(moment.hero) == fetched && moment.hero.body.on_floor;
        });
        if (safe == moments.end() || fetched.bits() <= powers_after(most_fetched_).bits()) {
            return;
        }
        run.resize(safe->tick);
        if (request_.style == RouteStyle::fast || is_forgiving(runner_, runner_.start(), run)) {
            most_fetched_ = std::move(run);
        }
    }

    Runner& runner_;
    const StateSpace& space_;
    const TerrainMap& map_;
    BestRoute& best_route_;
    const RouteRequest& request_;
    /// While the sweeps last, which keep near to the plan.
    std::optional<Point> start_;
    ErrandPlanner planner_;
    /// The plan in hand, and the leg of it on which the last sweep ended.
    ErrandPlan errands_;
    std::optional<PlanLeg> stuck_at_;
    /// The run that has fetched the most.
    Inputs most_fetched_;
    int sweeps_left_ = 24;
};

} // namespace

void search_with_detours(Runner& runner, const StateSpace& space, const TerrainMap& map,
                         Point start, BestRoute& best_route, const RouteRequest& request) {
    DetourSearch search(runner, space, map, start, best_route, request);
    search.find_route();
    if (best_route.best().found()) {
        search.polish();
    }
}

} // namespace ghostline
