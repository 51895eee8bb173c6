// The trace CSV: one row after each tick, in pixels and pixels a second.
#pragma once

#include "state/state.h"

#include <string>

namespace ghostline {

constexpr std::string_view trace_csv_header = "tick,x,y,vx,vy,state,on_floor\n";

std::string trace_csv_row(const State& state);

} // namespace ghostline
