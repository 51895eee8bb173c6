// A run as it is shown afterwards: where the hero was on each tick, and what it did.
#pragma once

#include "state/state.h"
#include "step/step.h"

#include <span>
#include <string>

namespace ghostline {

struct Sample {
    Vec2 feet;
    Appearance appearance;
};

struct Mark {
    int tick = 0;
    Event event;
};

struct Trace {
    /// One for each tick, from 0.
    std::vector<Sample> samples;
    /// Every event, so they name the coins taken and the devices set off too.
    std::vector<Mark> marks;
    Fate fate = Fate::running;

    int ticks() const { return static_cast<int>(samples.size()) - 1; }
    /// The last one from the end on.
    const Sample& at(int tick) const { return samples[std::clamp(tick, 0, ticks())]; }
    /// Null if it never happened.
    const Mark* first(EventKind kind) const {
        const auto found =
            std::ranges::find(marks, kind, [](const Mark& mark) { return mark.event.kind; });
        return found != marks.end() ? &*found : nullptr;
    }
};

/// Adds the state as the next sample, with the events that led to it.
void record(Trace& trace, const State& state, const Stage& stage, const Events& events = {});

/// Plays the inputs from `feet` until they end, or until a death or an exit.
Trace replay(const Stage& stage, Point feet, std::span<const Input> inputs);

/// The same with the upgrades that the route carried in, and its head start.
Trace replay(const Stage& stage, Point feet, const Route& route);

/// The first tick on which the two are apart. Empty if one only goes on longer than the other.
std::optional<int> first_difference(const Trace& a, const Trace& b);

/// The trace CSV has one row after each tick, in pixels and pixels a second.
constexpr std::string_view trace_csv_header = "tick,x,y,vx,vy,state,on_floor\n";

/// `steps` is how many times more slowly than real time the stage runs.
std::string trace_csv_row(const State& state, int steps = 1);

} // namespace ghostline
