// Timing windows: how early or late each press of a run may come, all else unchanged, with the
// hero still reaching the next landing.
#pragma once

#include "stepping/runner.h"

namespace ghostline {

/// Windows are measured this many ticks either way.
constexpr int widest_slip = 8;
/// Every press and release of a casual route may be this many ticks early or late.
constexpr int casual_slip = 3;

struct TimingWindow {
    /// The index of the first input with the change, and so of the sample at which it is made.
    int tick = 0;
    Button button = Button::jump;
    /// Letting go can be as tight as pressing. A turn is one press, of the new direction.
    bool is_release = false;
    /// False if the run dies before its next landing even as it is.
    bool works = true;
    int early = 0;
    int late = 0;

    bool operator==(const TimingWindow&) const = default;
    /// "Works for 3 ticks".
    int ticks() const { return works ? early + 1 + late : 0; }
    bool is_forgiving() const { return std::min(early, late) >= casual_slip; }
};

/// One for each press and release, in order, up to the end of the run or until it is stopped.
std::vector<TimingWindow> timing_windows(const Stage& stage, Point start,
                                         std::span<const Input> inputs,
                                         const ShouldStop& should_stop = {});

/// How many of the tests of `is_forgiving` the run fails. It stops once that is more than `most`.
int count_timing_faults(Runner& runner, const Moment& from, std::span<const Input> inputs,
                        int most);

/// True if every window of the run from `from` is forgiving, and each of its legs nearly always
/// lands with all of its changes off at the same time.
inline bool is_forgiving(Runner& runner, const Moment& from, std::span<const Input> inputs) {
    return count_timing_faults(runner, from, inputs, 0) == 0;
}

/// The latest moment of the run from which on it can be judged as it would be from `from`, however
/// it goes on: all legs before that are over.
Moment start_of_open_leg(Runner& runner, const Moment& from, std::span<const Input> inputs);

} // namespace ghostline
