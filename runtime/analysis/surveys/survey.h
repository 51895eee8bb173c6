// Many small questions about one stage: from here, can the hero still finish?
//
// A search to the exit for each would take time that grows with the square of the level. So each
// ends on the first floor from which the answer is known already.
#pragma once

#include "search/search_context.h"
#include "stepping/floors.h"

namespace ghostline {

class Survey {
public:
    /// The stage has a spawn, and must outlive it. Of no use once it is stopped.
    Survey(const Stage& stage, const ShouldStop& should_stop);
    Survey(const Survey&) = delete;
    Survey& operator=(const Survey&) = delete;

    const Stage& stage() const { return runner_.stage(); }
    Runner& runner() { return runner_; }
    const StateSpace& space() const { return space_; }
    const TerrainMap& map() const { return map_; }
    const Floors& floors() const { return floors_; }
    std::optional<std::size_t> floor_under(const Moment& moment) const {
        return moment.is_running() ? floors_.under(runner_, moment) : std::nullopt;
    }
    const Moment& spawn() const { return spawn_; }
    bool was_stopped() const { return effort_.was_stopped(); }

    using Test = std::function<bool(const Moment&)>;
    /// A search that makes for the exits, and ends on a moment that passes the test.
    SearchContext context_for(Test is_goal) {
        return {runner_, space_, *field_, std::move(is_goal)};
    }
    Cost remaining_from(const Hero& hero) const {
        return field_->at(hero, map_.errands.at_start()).remaining;
    }

    /// The tick by which everything that moves once, by the clock, has stopped. Otherwise 0.
    int settled_tick() const { return settled_tick_; }
    /// Nothing happens only once, so a floor is as good at one time as at another.
    bool repeats() const { return settled_tick_ == 0 && !spent_; }

    /// No switch can leave the hero worse off, as by putting a wall in its way.
    bool only_opens() const { return signalled_.empty(); }

    /// A hero at rest on the floor, as badly off as it can be there: with no errand done, when it
    /// is too late for all that moves once, with and without those platforms that a rider uses up,
    /// and after each switch that can do harm.
    std::vector<Moment> worst_cases_on(std::size_t floor, Upgrades powers);
    /// The same for a hero as it spawns, with its feet there.
    std::vector<Moment> worst_cases_at(Position feet);

    /// Plays a run that finishes, notes which of its floors can be finished from, and returns it.
    std::vector<Moment> learn_from(const Moment& from, const Inputs& run);
    bool is_known_to_finish(const Moment& moment) const;
    /// Where the feet are on each such floor.
    std::vector<Box> places_known_to_finish(Upgrades powers) const;
    /// A short search. If it fails, a longer one may not.
    bool finishes_from(const Moment& moment);

private:
    void note_harmful_signals();
    std::vector<Moment> worst_cases_of(const std::optional<Moment>& resting) const;
    bool finishes_with(std::size_t floor, Upgrades powers, Progress progress) const;

    Effort effort_;
    Runner runner_;
    Moment spawn_;
    StateSpace space_;
    TerrainMap map_;
    std::optional<FieldStack> field_;
    Floors floors_;
    int settled_tick_ = 0;
    /// A log in which every platform that moves only once has been stepped on, if there are any.
    std::optional<DeviceLog::Link> spent_;
    int spent_by_ = 0;
    /// For each signal that can do harm, a log in which it is on.
    std::vector<DeviceLog::Link> signalled_;
    /// By floor: powers and progress with which it can be finished from.
    std::vector<std::vector<std::pair<Upgrades, Progress>>> finishes_with_;
};

} // namespace ghostline
