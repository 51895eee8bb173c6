// The game's own `step`, as searches use it: on small states, and paid for in work.
#pragma once

#include "step/step.h"
#include "stepping/device_log.h"
#include "stepping/effort.h"

namespace ghostline {

/// A state with only that part of its world which changes how a hero moves. All the moments of a
/// search share the rest.
struct Moment {
    Hero hero;
    int tick = 0;
    DeviceLog::Link devices = DeviceLog::root;
    /// Null in a stage with no combat.
    std::shared_ptr<const Fight> fight;

    bool is_running() const { return hero.fate == Fate::running; }
    bool has_arrived() const { return hero.fate == Fate::exit; }
};

class Runner {
public:
    /// With `Hits::end_a_run`, a hero who is hurt counts as dead, so that routes avoid all harm.
    enum class Hits { end_a_run, are_allowed };

    Runner(const Stage& stage, Point start, Effort& effort, Hits hits = Hits::end_a_run);
    ~Runner();

    const Stage& stage() const { return stage_; }
    Effort& effort() const { return effort_; }
    const Moment& start() const { return start_; }
    /// Has every coin that any run has touched, and the last exit.
    const World& world() const { return state_.world; }
    const DeviceLog& log() const { return log_; }
    DeviceLog& log() { return log_; }

    Progress progress_of(const Moment& moment) const { return log_.progress_at(moment.devices); }
    /// Nothing that the run set off is still to change back.
    bool is_settled(const Moment& moment) const {
        return log_.settles_at(moment.devices) <= moment.tick;
    }

    /// Searches set out from there from now on.
    void set_start(Moment moment) { start_ = std::move(moment); }
    /// Puts every coin back, to tell which the next run takes.
    void return_coins() { std::ranges::fill(state_.world.taken_at, 0); }

    void advance(Moment& moment, Input input) {
        load(moment);
        take_step(input);
        store(moment);
        effort_.spend(1);
    }

    /// Holds `input` for `ticks`, or until the run ends or there is something new to decide.
    void hold(Moment& moment, Input input, int ticks);

    /// Calls `task(runner, part)` for each part, on the effort's threads. Each part has a runner to
    /// itself, the same one whatever the threads, and its work counts as this one's.
    void in_parts(int parts, const std::function<void(Runner&, int)>& task);

    /// `from`, and the moment after each input until the run ends.
    std::vector<Moment> play(const Moment& from, std::span<const Input> inputs);
    /// The same for a run that takes hits differently from the runner's others.
    std::vector<Moment> play(const Moment& from, std::span<const Input> inputs, Hits hits);

private:
    struct Helper;

    /// In a stage that keeps clear, a hero who grazes something counts as dead.
    void take_step(Input input) {
        stage_.keeps_clear ? take_wary_step(input) : step(state_, input, stage_, nullptr);
    }

    void take_wary_step(Input input);
    bool parts_from_us(State& other, Position shift, Input input);

    void load(const Moment& moment) {
        state_.hero = moment.hero;
        state_.tick = moment.tick;
        if (moment.devices != loaded_) {
            load_devices(moment.devices);
        }
        if (moment.fight) {
            state_.fight = *moment.fight;
        }
    }

    /// Into the moment that was loaded.
    void store(Moment& moment) {
        if (!state_.world.devices.empty()) {
            store_devices(moment);
        }
        if (moment.fight) {
            store_fight(moment);
        }
        moment.hero = state_.hero;
        moment.tick = state_.tick;
    }

    void load_devices(DeviceLog::Link link);
    void store_devices(Moment& moment);
    void store_fight(Moment& moment);

    const Stage& stage_;
    Effort& effort_;
    Point start_feet_;
    State state_;
    /// Room for a wary step to try things in.
    std::array<State, 3> trials_;
    Moment start_;
    DeviceLog log_;
    /// The devices' states that `state_` has.
    DeviceLog::Link loaded_ = DeviceLog::root;
    Hits hits_;
    /// What looking at the devices adds to each tick of a fight.
    Work device_work_;
    /// The last fight seen on each tick. Where nothing reacts to the hero, all moments share these.
    std::vector<std::shared_ptr<const Fight>> fights_;
    std::vector<std::unique_ptr<Helper>> helpers_;
};

} // namespace ghostline
