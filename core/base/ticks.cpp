#include "base/ticks.h"

#include <fmt/core.h>

namespace ghostline {

std::string format_timer(int ticks) {
    const int seconds = ticks / ticks_per_second;
    const int milliseconds =
        (ticks % ticks_per_second * 1000 + ticks_per_second / 2) / ticks_per_second;
    return fmt::format("{:02}:{:02}.{:03}", seconds / 60, seconds % 60, milliseconds);
}

std::string format_seconds(int ticks) {
    return fmt::format("{:.2f} s", to_seconds(ticks));
}

} // namespace ghostline
