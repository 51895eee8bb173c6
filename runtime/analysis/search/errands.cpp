#include "search/errands.h"

#include "search/strategy.h"
#include "search/timing.h"

namespace ghostline {
namespace {

class Errands {
public:
    Errands(Runner& runner, const Space& space, const TerrainMap& map, Leader& leader,
            const RouteRequest& request)
        : runner_(runner), space_(space), map_(map), leader_(leader), request_(request) {}

    void find_route() {
        const Stage& stage = runner_.stage();
        const Upgrades fetched_before = powers_after(request_.earlier);
        if (request_.keeps_beginning) {
            try_for(fetched_before,
                    [&](const Hunt& hunt) { back_off_from_break(hunt, leader_, request_); });
        }
        if (fetched_before != starting_powers(stage)) {
            sweep_for(fetched_before, {request_.earlier});
        }
        sweep_for_each(starting_powers(stage), {request_.earlier});
        // One pickup may be needed to get the next, so go on from the best haul while it grows.
        for (Inputs haul; haul != haul_;) {
            haul = haul_;
            sweep_for_each(powers_after(haul), {haul, static_cast<int>(haul.size())});
        }
        for (const Upgrades errand : {starting_powers(stage), fullest_powers(stage)}) {
            try_for(errand, [&](const Hunt& hunt) {
                find_some_route(hunt, leader_, request_, space_.patience() / 2);
            });
        }
    }

    /// The route may have fetched what it can do without, so the plain field has a turn too.
    void polish() {
        const auto polish_for = [&](Upgrades errand, Work work) {
            if (work > 0) {
                hunt_for(errand, [&](const Hunt& hunt) {
                    polish_route(hunt, map_, plan_for(errand), leader_, request_, work);
                });
            }
        };
        const Upgrades fetched = powers_after(leader_.best().inputs);
        const Work for_fetched = fetched == powers_after({}) ? 0 : request_.polish / 2;
        polish_for(fetched, for_fetched);
        polish_for({}, request_.polish - for_fetched);
    }

private:
    Upgrades powers_after(std::span<const Input> inputs) {
        return powers_of(runner_.play(runner_.start(), inputs).back().hero);
    }

    FieldPlan plan_for(Upgrades errand) const {
        return {.errand = errand, .is_casual = request_.style == RouteStyle::casual};
    }

    template <class Search>
    void hunt_for(Upgrades errand, Search search) {
        const FieldStack field(runner_.stage(), map_, plan_for(errand), runner_.effort());
        if (!runner_.effort().was_stopped()) {
            search(Hunt{runner_, space_, field});
        }
    }

    template <class Search>
    void try_for(Upgrades errand, Search search) {
        if (!leader_.best().found()) {
            hunt_for(errand, search);
        }
    }

    /// For nothing more than `powers`, and then for each upgrade that they lack.
    void sweep_for_each(Upgrades powers, const Outset& outset) {
        sweep_for(powers, outset);
        for (const Upgrades upgrade : upgrades_on_offer(runner_.stage())) {
            if (!powers.covers(upgrade)) {
                sweep_for(powers | upgrade, outset);
            }
        }
    }

    void sweep_for(Upgrades errand, const Outset& outset) {
        if (sweeps_left_-- > 0) {
            try_for(errand, [&](const Hunt& hunt) {
                note_haul(sweep_for_route(hunt, leader_, request_.style, outset));
            });
        }
    }

    /// Keeps the run as far as its first footing with all that it fetched, if that is the most yet.
    void note_haul(Inputs run) {
        const std::vector<Moment> moments = runner_.play(runner_.start(), run);
        const Upgrades fetched = powers_of(moments.back().hero);
        const auto safe = std::ranges::find_if(moments, [&](const Moment& moment) {
            return powers_of(moment.hero) == fetched && moment.hero.body.on_floor;
        });
        if (safe == moments.end() || fetched.bits() <= powers_after(haul_).bits()) {
            return;
        }
        run.resize(safe->tick);
        if (request_.style == RouteStyle::fast || is_forgiving(runner_, runner_.start(), run)) {
            haul_ = std::move(run);
        }
    }

    Runner& runner_;
    const Space& space_;
    const TerrainMap& map_;
    Leader& leader_;
    const RouteRequest& request_;
    /// The run that has fetched the most.
    Inputs haul_;
    int sweeps_left_ = 24;
};

} // namespace

void run_errands(Runner& runner, const Space& space, const TerrainMap& map, Leader& leader,
                 const RouteRequest& request) {
    Errands errands(runner, space, map, leader, request);
    errands.find_route();
    if (leader.best().found()) {
        errands.polish();
    }
}

} // namespace ghostline
