// What makes an entity come and go: a schedule on the area's clock, or a switch's signal.
#pragma once

#include "model/limits.h"
#include "model/lock.h"

namespace ghostline {

struct Schedule {
    /// A warning shows for this long before it comes on.
    static constexpr int warning_ticks = 15;

    bool is_timed = false;
    int on_ticks = 60;
    int off_ticks = 60;
    int phase_ticks = 0;

    bool operator==(const Schedule&) const = default;
    int cycle_ticks() const { return on_ticks + off_ticks; }
    /// Zero while it is on.
    int ticks_until_on(int tick) const {
        const int time = is_timed ? (tick + phase_ticks) % cycle_ticks() : 0;
        return time < on_ticks ? 0 : cycle_ticks() - time;
    }
    bool is_on(int tick) const { return !is_timed || ticks_until_on(tick) == 0; }

    static constexpr auto fields() {
        using T = Schedule;
        const auto span = [](int T::*member, std::string_view key, std::string_view help, int min) {
            return field(member, key, help)
                .in(Unit::duration)
                .range(min, limits::fight_ticks)
                .only_if([](const T& each) { return each.is_timed; });
        };
        return FieldTable{
            field(&T::is_timed, "timed", "It comes and goes by the area's clock"),
            span(&T::on_ticks, "on_time", "How long it is there", 1),
            span(&T::off_ticks, "off_time", "How long it is gone", 1),
            span(&T::phase_ticks, "head_start", "How far into its cycle it is at the start", 0),
        };
    }
};

enum class OnSignal : std::uint8_t { nothing, turns_off, turns_on, starts_path };

constexpr auto names_of(OnSignal) {
    return names("nothing", "turns_off", "turns_on", "starts_path");
}

struct Wiring {
    OnSignal on_signal = OnSignal::nothing;
    std::string signal = first_signal;

    bool operator==(const Wiring&) const = default;
    bool is_wired() const { return on_signal != OnSignal::nothing; }
    static constexpr auto fields() {
        return FieldTable{
            field(&Wiring::on_signal, "on_signal", "What it does while a switch's signal is on"),
            field(&Wiring::signal, "signal", "The name that a switch or a beaten enemy sends")
                .only_if([](const Wiring& wiring) { return wiring.is_wired(); }),
        };
    }
};

} // namespace ghostline
