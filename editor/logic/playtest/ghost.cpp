#include "playtest/ghost.h"

#include "base/text.h"

#include <fmt/core.h>

namespace ghostline {

std::string outcome_of(const Ghost& ghost) {
    if (ghost.is_provisional && ghost.is_approach()) {
        return "Searching…";
    }
    if (ghost.search == Outcome::needs_fight) {
        return "Depends on a fight";
    }
    if (ghost.is_approach()) {
        return label_of(describe(Finding{*ghost.search}));
    }
    if (ghost.trace.samples.empty()) {
        return "No spawn to start from";
    }
    const std::string time = format_seconds(ghost.breaks_at.value_or(ghost.trace.ticks()));
    if (ghost.breaks_at) {
        return "Breaks at " + time;
    }
    switch (ghost.trace.fate) {
    case Fate::exit:
        return ghost.head_start.wave > 0
                   ? fmt::format("From wave {} in {}", ghost.head_start.wave + 1, time)
                   : (ghost.has_goal ? "There in " : "Exit in ") + time;
    case Fate::died:
        return "Died at " + time;
    case Fate::running:
        break;
    }
    return "Stopped at " + time;
}

std::string describe(const TimingWindow& window) {
    const std::string press = window.is_release
                                  ? fmt::format("Letting go of {}", name_of(window.button))
                                  : label_of(name_of(window.button));
    if (!window.works) {
        return press + " does not reach the next landing";
    }
    const bool is_open_ended = std::max(window.early, window.late) >= widest_slip;
    return fmt::format("{} works for {}{}", press, counted(window.ticks(), "tick"),
                       is_open_ended ? " or more" : "");
}

} // namespace ghostline
