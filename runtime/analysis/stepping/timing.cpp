#include "stepping/timing.h"

#include "stepping/footing.h"

namespace ghostline {
namespace {

/// After this long with no landing, any footing stands in for one.
constexpr int longest_leg = 5 * ticks_per_second;
/// How long after the real landing a mistimed run may make its own.
constexpr int landing_grace = 30;

/// A run as it really went. `moments[i]` is the one before `inputs[i]`.
struct PlayedRun {
    std::span<const Input> inputs;
    std::vector<Moment> moments;

    int ticks() const { return static_cast<int>(moments.size()) - 1; }
    Input before(int tick) const { return tick > 0 ? inputs[tick - 1] : moments[0].hero.held; }
};

bool is_direction(Button button) {
    return button == Button::left || button == Button::right;
}

bool is_turn(Input before, Input after) {
    return direction_of(before) * direction_of(after) < 0;
}

/// A buffered jump leaves the floor at once, so its touch is not the landing that judges it.
bool bounces_at(const PlayedRun& run, int tick) {
    return tick < run.ticks() && run.moments[tick + 1].hero.body.velocity.y < 0 &&
           run.inputs[tick].without(run.before(tick)).empty();
}

/// The tick of the first landing after `tick`, or of the end of the run.
int next_landing(const PlayedRun& run, int tick) {
    if (flies(run.moments[tick].hero)) {
        return std::min(tick + steering_reaction, run.ticks());
    }
    int landing = tick + 1;
    for (; landing < run.ticks(); ++landing) {
        const Hero& hero = run.moments[landing].hero;
        if ((has_landed(run.moments[landing - 1].hero, hero) && !bounces_at(run, landing)) ||
            (landing > tick + longest_leg && has_footing(hero)) ||
            (landing >= tick + steering_reaction && steers_freely(hero))) {
            break;
        }
    }
    return landing;
}

/// A press or a release.
struct Change {
    int tick = 0;
    Button button = Button::jump;
    bool is_release = false;
    /// The tick that judges it.
    int landing = 0;
};

std::vector<Change> list_changes(const PlayedRun& run) {
    std::vector<Change> changes;
    for (int tick = 0; tick < run.ticks(); ++tick) {
        const Input before = run.before(tick);
        const Input after = run.inputs[tick];
        if (before == after) {
            continue;
        }
        for (const Button button : values_of<Button>()) {
            const bool is_release = before.has(button);
            const bool ends_in_turn = is_release && is_direction(button) && is_turn(before, after);
            if (before.has(button) != after.has(button) && !ends_in_turn) {
                changes.push_back({tick, button, is_release, next_landing(run, tick)});
            }
        }
    }
    return changes;
}

/// A turn changes both directions at once.
Input buttons_of(const PlayedRun& run, const Change& change) {
    const bool turns =
        is_direction(change.button) && is_turn(run.before(change.tick), run.inputs[change.tick]);
    return turns ? both_directions : Input{change.button};
}

/// The run's inputs with one change made `slip` ticks late. Nothing changes after the landing.
class Mistiming {
public:
    Mistiming(const PlayedRun& run, const Change& change, int slip)
        : run_(run), change_(change), slip_(slip), buttons_(buttons_of(run, change)),
          end_(change.tick + std::max(slip, 0)) {
        // A tap moves as a whole. What is held for a purpose is still let go on time.
        if (!change.is_release &&
            (change.button == Button::jump || change.button == Button::dash)) {
            while (length_ < longest_leg && planned(change.tick + length_).has(change.button)) {
                ++length_;
            }
            end_ += length_;
        }
    }

    int begin() const { return change_.tick + std::min(slip_, 0); }
    int end() const { return end_; }

    Input at(int tick) const {
        if (tick < begin() || tick >= end_) {
            return planned(tick);
        }
        const int since = tick - slip_ - change_.tick;
        const bool is_made = since >= 0 && (length_ == 0 || since < length_);
        const Input source = is_made ? run_.inputs[change_.tick] : run_.before(change_.tick);
        return planned(tick).without(buttons_) | (source & buttons_);
    }

private:
    Input planned(int tick) const { return run_.inputs[std::min(tick, change_.landing - 1)]; }

    const PlayedRun& run_;
    const Change& change_;
    int slip_;
    Input buttons_;
    int end_;
    /// Of a tap.
    int length_ = 0;
};

bool is_timed_alike(const Runner& runner, const Moment& a, const Moment& b) {
    return a.devices == b.devices ||
           runner.log().states_at(a.devices) == runner.log().states_at(b.devices);
}

/// A leg played with some of its changes mistimed.
struct MistimedLeg {
    int landing = 0;
    /// The ticks in which its inputs differ from the real ones.
    int begin = 0;
    int end = 0;
    /// No footing counts until this tick is over.
    int last_change = 0;
};

/// `input_at` gives the input of each tick.
template <class InputAt>
bool lands(Runner& runner, const PlayedRun& run, const MistimedLeg& leg, InputAt input_at) {
    const Moment& goal = run.moments[leg.landing];
    // Nothing can be pressed before the start, so that is as early as it gets.
    const int first = std::max(leg.begin, 0);
    Moment moment = run.moments[first];
    for (int tick = first + 1; tick <= leg.landing + landing_grace; ++tick) {
        const Hero before = moment.hero;
        runner.advance(moment, input_at(tick - 1));
        if (!moment.is_running()) {
            return moment.has_arrived();
        }
        if (tick > leg.end && tick <= leg.landing && moment.hero == run.moments[tick].hero &&
            is_timed_alike(runner, moment, run.moments[tick])) {
            return true;
        }
        if (goal.has_arrived() || tick <= leg.last_change) {
            continue;
        }
        if (tick >= leg.landing && !has_footing(goal.hero)) {
            return true; // The inputs end in mid-air, so to be alive is all that can be asked.
        }
        if ((tick >= leg.landing || has_landed(before, moment.hero)) &&
            runner.progress_of(moment) == runner.progress_of(goal) &&
            share_footing(runner, moment, goal)) {
            return true;
        }
    }
    return false;
}

bool survives_slip(Runner& runner, const PlayedRun& run, const Change& change, int slip) {
    const Mistiming mistiming(run, change, slip);
    return lands(runner, run,
                 {change.landing, mistiming.begin(), mistiming.end(), change.tick + slip},
                 [&](int tick) { return mistiming.at(tick); });
}

/// Every change of one leg is off at once, each by its own amount, which the trial's number seeds.
bool survives_trial(Runner& runner, const PlayedRun& run, std::span<const Change> changes,
                    int trial) {
    const int begin = std::max(changes.front().tick - casual_slip, 0);
    Inputs played(changes.back().tick + casual_slip + std::ssize(changes) - begin + 1);
    Input changing;
    for (const Change& change : changes) {
        changing = changing | buttons_of(run, change);
    }
    for (int tick = begin; tick < begin + std::ssize(played); ++tick) {
        played[tick - begin] = run.inputs[std::min(tick, changes.front().tick)].without(changing) |
                               (run.before(std::min(tick + 1, changes.front().tick)) & changing);
    }
    // However it slips, a press still comes before its own release.
    std::array<int, names_of(Button{}).size()> free_from{};
    int last_change = 0;
    for (std::size_t index = 0; index < changes.size(); ++index) {
        const Change& change = changes[index];
        const int slip =
            static_cast<int>(hash_of(trial, index) % (2 * casual_slip + 1)) - casual_slip;
        const Input buttons = buttons_of(run, change);
        int& earliest = free_from[static_cast<std::size_t>(change.button)];
        const int made = std::max({change.tick + slip, begin, earliest});
        earliest = made + 1;
        last_change = std::max(last_change, made);
        for (Input& input : std::span(played).subspan(made - begin)) {
            input = input.without(buttons) | (run.inputs[change.tick] & buttons);
        }
    }
    return lands(
        runner, run, {changes.front().landing, begin, last_change, last_change},
        [&](int tick) { return played[std::min<std::size_t>(tick - begin, played.size() - 1)]; });
}

/// Each leg with several changes must land in nine of ten trials. Counts the misses beyond that,
/// and stops once there are more than `most`.
int count_failed_trials(Runner& runner, const PlayedRun& run, std::span<const Change> changes,
                        int most) {
    constexpr int trials = 20;
    int failed = 0;
    while (!changes.empty() && failed <= most && !runner.effort().was_stopped()) {
        const int landing = changes.front().landing;
        const auto count = static_cast<std::size_t>(
            std::ranges::lower_bound(changes, landing, {}, &Change::tick) - changes.begin());
        for (int trial = 0, misses = 0; trial < trials && count > 1 && failed <= most; ++trial) {
            if (!survives_trial(runner, run, changes.first(count), trial) &&
                ++misses > trials / 10) {
                ++failed;
            }
        }
        changes = changes.subspan(count);
    }
    return failed;
}

bool works_as_played(const PlayedRun& run, const Change& change) {
    return run.moments[change.landing].hero.fate != Fate::died;
}

/// How many ticks a change can slip, early for a `direction` of -1 and late for 1, up to `most`.
int measure_slip(Runner& runner, const PlayedRun& run, const Change& change, int direction,
                 int most) {
    int slip = 0;
    while (slip < most && survives_slip(runner, run, change, direction * (slip + 1))) {
        ++slip;
    }
    return slip;
}

} // namespace

std::vector<TimingWindow> timing_windows(const Stage& stage, Point start,
                                         std::span<const Input> inputs,
                                         const ShouldStop& should_stop) {
    Effort effort(should_stop);
    Runner runner(stage, start, effort);
    const PlayedRun run{inputs, runner.play(runner.start(), inputs)};
    std::vector<TimingWindow> windows;
    for (const Change& change : list_changes(run)) {
        if (effort.was_stopped()) {
            break;
        }
        TimingWindow window{change.tick, change.button, change.is_release,
                            works_as_played(run, change)};
        if (window.works) {
            window.early = measure_slip(runner, run, change, -1, widest_slip);
            window.late = measure_slip(runner, run, change, 1, widest_slip);
        }
        windows.push_back(window);
    }
    return windows;
}

int count_timing_faults(Runner& runner, const Moment& from, std::span<const Input> inputs,
                        int most) {
    const PlayedRun run{inputs, runner.play(from, inputs)};
    const std::vector<Change> changes = list_changes(run);
    int faults = 0;
    // The largest slips are the likeliest to fail, so they go first.
    for (int slip = casual_slip; slip > 0; --slip) {
        for (const Change& change : changes) {
            if (runner.effort().was_stopped() || !works_as_played(run, change)) {
                return most + 1;
            }
            for (const int ticks : {slip, -slip}) {
                if (!survives_slip(runner, run, change, ticks) && ++faults > most) {
                    return faults;
                }
            }
        }
    }
    return faults + count_failed_trials(runner, run, changes, most - faults);
}

Moment start_of_open_leg(Runner& runner, const Moment& from, std::span<const Input> inputs) {
    const PlayedRun run{inputs, runner.play(from, inputs)};
    int landing = 0;
    int last_change = -1;
    int start = 0;
    for (const Change& change : list_changes(run)) {
        if (change.tick >= landing) {
            // There must be room before its first change for that to come early.
            start = change.tick - casual_slip > last_change ? change.tick - casual_slip : start;
            landing = change.landing;
        }
        last_change = change.tick;
    }
    const int end = run.ticks() - casual_slip;
    return run
        .moments[landing < end && last_change + steering_reaction < end ? end : std::max(start, 0)];
}

} // namespace ghostline
