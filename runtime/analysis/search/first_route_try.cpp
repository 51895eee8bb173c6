#include "search/first_route_try.h"

#include "distances/too_far.h"
#include "search/first_route.h"
#include "search/practice.h"
#include "search/random_play.h"

namespace ghostline {
namespace {

constexpr int quick_rungs = 3;
/// Sweeps are repeated for as long as they come this much nearer.
constexpr Cost real_gain = ticks_per_second * cost_of_tick;

constexpr std::array casual_ladder{CasualRung{1, 6, 2}, CasualRung{2, 4, 2}, CasualRung{2, 5, 3},
                                   CasualRung{3, 4, 4}};

/// A rung with other keys or other inputs, for a kind of route that the ladder misses. None tells
/// times apart, as near things that move the ladder follows each state again for each time.
struct OtherView {
    int rung = 0;
    /// For a jump with a pixel to spare, whose key a slightly shorter one would take.
    bool is_exact_at_speed = false;
    /// All, for a trick that the moveset does not know of.
    InputsTried inputs = InputsTried::useful;
    /// In thirtieths of the patience.
    int work = 0;
};

constexpr std::array other_views{
    OtherView{0, true, InputsTried::useful, 4}, OtherView{0, false, InputsTried::all, 2},
    OtherView{1, false, InputsTried::all, 3}, OtherView{2, true, InputsTried::useful, 10},
    OtherView{4, false, InputsTried::useful, 8}};

} // namespace

void FirstRouteTry::sweep(Work stall_limit) {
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

void FirstRouteTry::climb_whole_ladder(Work stall_limit) {
    climb_ladder(is_casual_ ? casual_ladder.size() : StateSpace::rungs, stall_limit);
}

void FirstRouteTry::run(Work stall_limit) {
    sweep(stall_limit);
    climb_whole_ladder(stall_limit);
}

bool FirstRouteTry::exhaust_rungs(int first, int end, InputsTried inputs) {
    bool ran_dry = false;
    for (int rung = first; rung < end; ++rung) {
        ran_dry = try_fast(context_.space.resolution(rung), unlimited_work, inputs).ran_dry;
    }
    return ran_dry;
}

bool FirstRouteTry::comes_to_wide_gap(const TerrainMap& map) {
    const bool ran_dry = exhaust_rungs(0, coarse_rungs);
    const Runner& runner = context_.runner;
    return ran_dry && context_.effort().besides([&] {
        return seems_too_far(runner.stage(), map, runner.start().hero.body.feet, top_speed_,
                             context_.effort());
    });
}

void FirstRouteTry::take_other_views() {
    for (const OtherView& view : other_views) {
        Resolution resolution = context_.space.resolution(view.rung);
        resolution.is_timeless = true;
        resolution.is_exact_at_speed = view.is_exact_at_speed;
        context_.effort().allow(context_.space.patience() * view.work / 30);
        if (view.is_exact_at_speed || view.inputs == InputsTried::all ||
            context_.space.has_motion()) {
            try_fast(resolution, unlimited_work, view.inputs);
        }
    }
}

void FirstRouteTry::sweep_with_timed_jumps() {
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

void FirstRouteTry::try_by_chance(Work work) {
    context_.effort().allow(work);
    if (!is_over()) {
        consider(is_casual_ ? practise(context_, nearest_)
                            : play_at_random(context_, nearest_.inputs, work / 4));
    }
}

bool FirstRouteTry::is_over() const {
    return (best_route_ != nullptr ? best_route_->best().found() : nearest_.arrives) ||
           context_.effort().is_over();
}

/// Along the closest approach so far, so only the hard place is searched finely.
SearchStart FirstRouteTry::origin() const {
    return nearest_.inputs.empty() ? first_origin_
                                   : SearchStart{nearest_.inputs, first_origin_.kept_ticks};
}

void FirstRouteTry::climb_ladder(int rungs, Work stall_limit) {
    for (int rung = 0; rung < rungs; ++rung) {
        if (is_casual_) {
            try_casual(casual_ladder[rung], stall_limit);
        } else {
            try_fast(context_.space.resolution(rung), stall_limit);
        }
    }
}

SearchResult FirstRouteTry::try_fast(const Resolution& resolution, Work stall_limit,
                                     InputsTried inputs) {
    if (is_over()) {
        return {};
    }
    SearchResult result = find_first_route(context_, resolution, origin(), stall_limit, inputs);
    top_speed_ = std::max(top_speed_, result.top_speed);
    consider(result);
    return result;
}

void FirstRouteTry::try_casual(CasualRung rung, Work stall_limit) {
    if (!is_over()) {
        CasualPlan plan = plan_casual(context_.space, rung);
        plan.stall_limit = stall_limit;
        consider(find_casual_route(context_, plan, origin()));
    }
}

/// The field may point down a shortcut that only an expert can take. This looks for a way
/// round.
void FirstRouteTry::roam(Work stall_limit) {
    CasualPlan plan = plan_casual(context_.space, casual_ladder[0]);
    plan.greed = 20;
    plan.roaming = 4 * cost_of_tick;
    plan.stall_limit = stall_limit;
    consider(find_casual_route(context_, plan, origin()));
}

void FirstRouteTry::consider(const SearchResult& result) {
    if (result.arrives || result.remaining < nearest_.remaining) {
        nearest_ = result;
    }
    if (best_route_ != nullptr) {
        best_route_->consider(result);
    }
}

} // namespace ghostline
