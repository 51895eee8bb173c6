// The numbers that a recording shows again and again. A game's own are nearly always among them,
// whatever else happens in the recording.
#pragma once

#include "learning/recording.h"

#include <map>

namespace ghostline {

/// By the name of a tuning value, the commonest first.
using Candidates = std::map<std::string, std::vector<double>, std::less<>>;

Candidates candidates_in(const Recording& recording, double rate);

} // namespace ghostline
