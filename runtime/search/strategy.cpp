#include "search/strategy.h"

#include "search/beam.h"
#include "search/casual_route.h"
#include "search/first_route.h"
#include "search/trim.h"

namespace ghostline {
namespace {

/// The rungs of a quick sweep, and how long each may go without coming nearer.
constexpr int quick_rungs = 3;
constexpr Work quick_stamina = 200'000;

struct CasualRung {
    int rung;
    int hold;
    int changes_in_air;
};

constexpr std::array casual_ladder{CasualRung{1, 6, 2}, CasualRung{2, 4, 2}, CasualRung{2, 5, 3},
                                   CasualRung{3, 4, 4}};

CasualPlan plan_casual(const Space& space, CasualRung rung) {
    Grain grain = space.grain(rung.rung);
    grain.hold = rung.hold;
    return {.grain = grain,
            .changes_in_air = rung.changes_in_air,
            .greed = 40,
            .crowding = 8 * cost_of_tick};
}

/// One try at a first route. It has its own closest approach, so no other try can mislead it.
class Ascent {
public:
    Ascent(const Hunt& hunt, Leader& leader, RouteStyle style, const Outset& outset)
        : hunt_(hunt), leader_(leader), is_casual_(style == RouteStyle::casual), outset_(outset) {}

    const Foray& nearest() const { return nearest_; }

    /// `stamina` is that of each rung once the quick sweeps are stuck.
    void run(Work stamina) {
        sweep(stamina);
        climb_ladder(is_casual_ ? casual_ladder.size() : Space::rungs, stamina);
    }

    /// The quick sweeps alone. `stamina` is that of roaming.
    void sweep(Work stamina) {
        constexpr Cost real_gain = ticks_per_second * cost_of_tick;
        // A coarse rung that is stuck would flood all that lies behind it before a finer one had a
        // go.
        Cost before = 0;
        do {
            before = nearest_.remaining;
            climb_ladder(quick_rungs, quick_stamina);
            if (is_casual_ && before - nearest_.remaining <= real_gain && !is_over()) {
                roam(std::min(stamina, hunt_.space.patience() / 6));
            }
        } while (before - nearest_.remaining > real_gain);
    }

private:
    bool is_over() const { return leader_.best().found() || hunt_.effort().is_over(); }

    /// Along the closest approach so far, so only the hard place is searched finely.
    Outset outset() const {
        return nearest_.inputs.empty() ? outset_ : Outset{nearest_.inputs, outset_.kept_ticks};
    }

    void climb_ladder(int rungs, Work stamina) {
        for (int rung = 0; rung < rungs && !is_over(); ++rung) {
            if (is_casual_) {
                CasualPlan plan = plan_casual(hunt_.space, casual_ladder[rung]);
                plan.stamina = stamina;
                consider(find_casual_route(hunt_, plan, outset()));
            } else {
                consider(find_first_route(hunt_, hunt_.space.grain(rung), outset(), stamina));
            }
        }
    }

    /// The field may point down a shortcut that only an expert can take. This looks for a way
    /// round.
    void roam(Work stamina) {
        CasualPlan plan = plan_casual(hunt_.space, casual_ladder[0]);
        plan.greed = 20;
        plan.roaming = 4 * cost_of_tick;
        plan.stamina = stamina;
        consider(find_casual_route(hunt_, plan, outset()));
    }

    void consider(const Foray& foray) {
        if (foray.remaining < nearest_.remaining) {
            nearest_ = foray;
        }
        leader_.consider(foray);
    }

    const Hunt& hunt_;
    Leader& leader_;
    bool is_casual_;
    Outset outset_;
    Foray nearest_;
};

/// The tick at which a run has gone wrong: where it walks into a wall and comes no nearer the exit
/// afterwards, or else where it last moves.
int tick_of_break(const Hunt& hunt, std::span<const Input> inputs) {
    std::vector<Moment> moments = hunt.runner.play(hunt.runner.start(), inputs);
    while (moments.size() > 1 &&
           (!moments.back().is_running() ||
            moments.back().hero.body.feet == moments[moments.size() - 2].hero.body.feet)) {
        moments.pop_back();
    }
    const auto nearest = std::ranges::min_element(
        moments, {}, [&](const Moment& moment) { return hunt.field.at(moment.hero).remaining; });
    return std::find_if(nearest, moments.end() - 1,
                        [](const Moment& moment) {
                            const Body& body = moment.hero.body;
                            return body.on_floor && body.wall * direction_of(moment.hero.held) > 0;
                        })
        ->tick;
}

/// Passes grow wider and finer, and take turns in what they value: no one taste suits every level.
BeamPlan plan_beam(const Space& space, int pass, int ticks) {
    constexpr std::array momentum{16, 2, 28, 7, 0};
    constexpr std::array crowding{2, 6, 1, 10};
    const int round = pass / 2;
    const Grain grain = space.grain(std::min(2 + round / 2, 4));
    const auto widest = static_cast<int>(space.most_states() / (ticks / grain.hold + 1));
    return {
        .grain = grain,
        .width = std::clamp(widest, 1, 24 << round),
        .momentum_ticks = momentum[pass % momentum.size()],
        .crowding = crowding[pass % crowding.size()] * cost_of_tick,
        .staleness = cost_of_tick,
    };
}

void shorten_route(const Hunt& hunt, Leader& leader, int kept_ticks) {
    constexpr int passes = 18;
    for (int pass = 0; pass < passes && !hunt.effort().is_over(); ++pass) {
        const Finding& best = leader.best();
        Foray foray =
            run_beam(hunt, plan_beam(hunt.space, pass, best.ticks()), best.inputs, kept_ticks);
        if (foray.arrives) {
            foray.inputs = trim_route(hunt.runner, std::move(foray.inputs), kept_ticks);
            leader.consider(std::move(foray));
        }
    }
}

/// Searches afresh, each time with less greed, so that a press saved counts for more.
void calm_route(const Hunt& hunt, Leader& leader) {
    constexpr std::array passes{std::pair{22, 4}, std::pair{16, 6}, std::pair{13, 5},
                                std::pair{11, 6}, std::pair{10, 4}};
    for (const auto& [greed, hold] : passes) {
        if (!hunt.effort().is_over()) {
            CasualPlan plan = plan_casual(hunt.space, {2, hold, 2});
            plan.greed = greed;
            plan.crowding = cost_of_tick / 4;
            plan.horizon = ticks_per_second * cost_of_tick;
            plan.stamina = 10 * quick_stamina;
            leader.consider(find_casual_route(hunt, plan, {}));
        }
    }
}

} // namespace

void back_off_from_break(const Hunt& hunt, Leader& leader, const RouteRequest& request) {
    constexpr int first_step = 8;
    const int broken_at = tick_of_break(hunt, request.earlier);
    for (int back = first_step; back < broken_at && !leader.best().found(); back *= 2) {
        hunt.effort().allow(hunt.space.patience() / 2);
        Ascent(hunt, leader, request.style,
               {std::span(request.earlier).first(broken_at), broken_at - back})
            .run(2 * quick_stamina);
    }
}

Inputs sweep_for_route(const Hunt& hunt, Leader& leader, RouteStyle style, const Outset& outset) {
    hunt.effort().allow(hunt.space.patience() / 4);
    Ascent ascent(hunt, leader, style, outset);
    // Going on from a pickup often means turning back, and the long legs are slow to test.
    ascent.sweep(outset.kept_ticks > 0 ? 5 * quick_stamina : quick_stamina);
    return ascent.nearest().inputs;
}

void find_some_route(const Hunt& hunt, Leader& leader, const RouteRequest& request, Work patience) {
    hunt.effort().allow(patience);
    Ascent(hunt, leader, request.style, {request.earlier}).run(unlimited_work);
}

void polish_route(const Hunt& hunt, Leader& leader, const RouteRequest& request, Work polish) {
    hunt.effort().allow(polish);
    if (request.style == RouteStyle::casual) {
        if (!request.keeps_beginning) {
            calm_route(hunt, leader);
        }
        return;
    }
    const auto parting = std::ranges::mismatch(request.earlier, leader.best().inputs).in1;
    shorten_route(hunt, leader,
                  request.keeps_beginning ? static_cast<int>(parting - request.earlier.begin())
                                          : 0);
}

} // namespace ghostline
