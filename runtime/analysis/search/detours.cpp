#include "search/upgrade_search.h"

#include "search/strategy.h"
#include "search/timing.h"

namespace ghostline {
namespace {

class UpgradeSearch {
public:
    UpgradeSearch(Runner& runner, const StateSpace& space, const TerrainMap& map,
                  BestRoute& best_route, const RouteRequest& request)
        : runner_(runner), space_(space), map_(map), best_route_(best_route), request_(request) {}

    void find_route() {
        const Stage& stage = runner_.stage();
        const Upgrades fetched_before = powers_after(request_.earlier);
        if (request_.keeps_beginning) {
            try_for(fetched_before, [&](const SearchContext& context) {
                back_off_from_break(context, best_route_, request_);
            });
        }
        if (fetched_before != starting_powers(stage)) {
            sweep_for(fetched_before, {request_.earlier});
        }
        sweep_for_each(starting_powers(stage), {request_.earlier});
        // One pickup may be needed to get the next, so go on from the best set of upgrades while it
        // grows.
        for (Inputs fetched; fetched != most_fetched_;) {
            fetched = most_fetched_;
            sweep_for_each(powers_after(fetched), {fetched, static_cast<int>(fetched.size())});
        }
        for (const Upgrades wanted : {starting_powers(stage), fullest_powers(stage)}) {
            try_for(wanted, [&](const SearchContext& context) {
                find_some_route(context, best_route_, request_, space_.patience() / 2);
            });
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
        polish_for({}, request_.polish - for_fetched);
    }

private:
    Upgrades powers_after(std::span<const Input> inputs) {
        return powers_of(runner_.play(runner_.start(), inputs).back().hero);
    }

    FieldPlan plan_for(Upgrades wanted) const {
        return {.wanted = wanted, .is_casual = request_.style == RouteStyle::casual};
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
                keep_if_most_fetched(sweep_for_route(context, best_route_, request_.style, origin));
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
    /// The run that has fetched the most.
    Inputs most_fetched_;
    int sweeps_left_ = 24;
};

} // namespace

void search_with_upgrades(Runner& runner, const StateSpace& space, const TerrainMap& map,
                          BestRoute& best_route, const RouteRequest& request) {
    UpgradeSearch search(runner, space, map, best_route, request);
    search.find_route();
    if (best_route.best().found()) {
        search.polish();
    }
}

} // namespace ghostline
