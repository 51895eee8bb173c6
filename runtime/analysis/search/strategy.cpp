#include "search/strategy.h"

#include "search/beam.h"
#include "search/casual_route.h"
#include "search/first_route.h"
#include "search/footing.h"
#include "search/trim.h"

namespace ghostline {
namespace {

/// The rungs of a quick sweep, and how long each may go without coming nearer.
constexpr int quick_rungs = 3;
constexpr Work quick_stamina = 200'000;

constexpr int usual_passes = 18;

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
    /// `leader` is told of each try, and may be null.
    Ascent(const Hunt& hunt, Leader* leader, RouteStyle style, const Outset& outset)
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
    bool is_over() const {
        return (leader_ != nullptr ? leader_->best().found() : nearest_.arrives) ||
               hunt_.effort().is_over();
    }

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
        if (foray.arrives || foray.remaining < nearest_.remaining) {
            nearest_ = foray;
        }
        if (leader_ != nullptr) {
            leader_->consider(foray);
        }
    }

    const Hunt& hunt_;
    Leader* leader_;
    bool is_casual_;
    Outset outset_;
    Foray nearest_;
};

/// The tick at which a run has gone wrong: where it walks into a wall and comes no nearer the exit
/// afterwards, or else where it last stands. What comes after that is a fall, and not worth
/// keeping.
int tick_of_break(const Hunt& hunt, std::span<const Input> inputs) {
    std::vector<Moment> moments = hunt.runner.play(hunt.runner.start(), inputs);
    const auto is_idle_or_falling = [&](const Moment& last, const Moment& before) {
        return !last.is_running() || last.hero.body.feet == before.hero.body.feet ||
               (!last.hero.body.on_floor && !is_flier(last.hero));
    };
    while (moments.size() > 1 && is_idle_or_falling(moments.back(), moments[moments.size() - 2])) {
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
bool run_pass(const Hunt& hunt, Leader& leader, int pass, int kept_ticks) {
    const Finding& best = leader.best();
    const int before = best.ticks();
    Foray foray = run_beam(hunt, plan_beam(hunt.space, pass, before), best.inputs, kept_ticks);
    if (foray.arrives) {
        foray.inputs = trim_route(hunt.runner, std::move(foray.inputs), kept_ticks);
        leader.consider(std::move(foray));
    }
    return leader.best().ticks() < before;
}

/// A lift may be a shortcut, or may never be there in time. So in the narrow passes both fields
/// have a turn, and the wide ones go to whichever gained the most recently.
void shorten_route(const Hunt& on_foot, const Hunt* riding, Leader& leader, int passes,
                   int kept_ticks) {
    constexpr int narrow_passes = 10;
    const Hunt* favourite = &on_foot;
    for (int pass = 0; pass < passes && !on_foot.effort().is_over(); ++pass) {
        run_pass(*favourite, leader, pass, kept_ticks);
        const Hunt* other = favourite == riding ? &on_foot : riding;
        if (other != nullptr && pass < narrow_passes &&
            run_pass(*other, leader, pass, kept_ticks)) {
            favourite = other;
        }
    }
}

/// Searches afresh, each time with less greed, so that a press saved counts for more.
void calm_route(const Hunt& hunt, Leader& leader, const Outset& outset) {
    constexpr std::array passes{std::pair{22, 4}, std::pair{16, 6}, std::pair{13, 5},
                                std::pair{11, 6}, std::pair{10, 4}};
    for (const auto& [greed, hold] : passes) {
        if (!hunt.effort().is_over()) {
            CasualPlan plan = plan_casual(hunt.space, {2, hold, 2});
            plan.greed = greed;
            plan.crowding = cost_of_tick / 4;
            plan.horizon = ticks_per_second * cost_of_tick;
            plan.stamina = 10 * quick_stamina;
            leader.consider(find_casual_route(hunt, plan, outset));
        }
    }
}

} // namespace

void back_off_from_break(const Hunt& hunt, Leader& leader, const RouteRequest& request) {
    constexpr int first_step = 8;
    const int broken_at = tick_of_break(hunt, request.earlier);
    for (int back = first_step; back < broken_at && !leader.best().found(); back *= 2) {
        hunt.effort().allow(hunt.space.patience() / 2);
        Ascent(hunt, &leader, request.style,
               {std::span(request.earlier).first(broken_at), broken_at - back})
            .run(2 * quick_stamina);
    }
}

Inputs sweep_for_route(const Hunt& hunt, Leader& leader, RouteStyle style, const Outset& outset) {
    hunt.effort().allow(hunt.space.patience() / 4);
    Ascent ascent(hunt, &leader, style, outset);
    // Going on from a pickup often means turning back, and the long legs are slow to test.
    ascent.sweep(outset.kept_ticks > 0 ? 5 * quick_stamina : quick_stamina);
    return ascent.nearest().inputs;
}

void find_some_route(const Hunt& hunt, Leader& leader, const RouteRequest& request, Work patience) {
    hunt.effort().allow(patience);
    Ascent(hunt, &leader, request.style, {request.earlier}).run(unlimited_work);
}

Foray seek(const Hunt& hunt, const Moment& from, Work patience) {
    const Moment start = hunt.runner.start();
    hunt.runner.set_start(from);
    hunt.effort().allow(patience);
    Ascent ascent(hunt, nullptr, RouteStyle::fast, {});
    ascent.run(unlimited_work);
    hunt.effort().allow(unlimited_work);
    hunt.runner.set_start(start);
    return ascent.nearest();
}

void polish_route(const Hunt& hunt, const TerrainMap& map, FieldPlan plan, Leader& leader,
                  const RouteRequest& request, Work polish) {
    if (polish == 0) {
        return;
    }
    const auto parting = std::ranges::mismatch(request.earlier, leader.best().inputs).in1;
    const int kept_ticks =
        request.keeps_beginning ? static_cast<int>(parting - request.earlier.begin()) : 0;
    if (request.style == RouteStyle::casual) {
        hunt.effort().allow(polish);
        calm_route(hunt, leader, {std::span(request.earlier).first(kept_ticks), kept_ticks});
        return;
    }
    plan.liberties.rides = true;
    std::optional<FieldStack> with_rides;
    if (!map.rides.empty()) {
        with_rides.emplace(hunt.runner.stage(), map, plan, hunt.effort());
    }
    if (hunt.effort().was_stopped()) {
        return;
    }
    const Hero& hero = hunt.runner.start().hero;
    const Hunt riding{hunt.runner, hunt.space, with_rides ? *with_rides : hunt.field};
    const bool may_gain = riding.field.at(hero).remaining < hunt.field.at(hero).remaining;
    hunt.effort().allow(polish);
    shorten_route(hunt, may_gain ? &riding : nullptr, leader,
                  request.depth == SearchDepth::harder ? 2 * usual_passes : usual_passes,
                  kept_ticks);
}

} // namespace ghostline
