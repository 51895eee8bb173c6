// Game time.
#pragma once

#include <string>

namespace ghostline {

constexpr int ticks_per_second = 60;

constexpr double to_seconds(double ticks) {
    return ticks / ticks_per_second;
}

/// `mm:ss.mmm`, as the speedrun timer shows it.
std::string format_timer(int ticks);

/// `4.25 s`.
std::string format_seconds(int ticks);

} // namespace ghostline
