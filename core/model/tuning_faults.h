// Finds tuning that makes no sense, for the file reader and for the fields that edit it.
#pragma once

#include "model/tuning.h"

namespace ghostline {

struct TuningFault {
    /// As in `held_jump.min_height`.
    std::string name;
    /// The value that it is at odds with, if any. Changing either can mend it.
    std::string other;
    /// "60 is above held_jump.max_height, which is 56".
    std::string cause;
    /// Older projects may have it and must go on opening, so only an edit is refused for it.
    bool is_tolerated = false;

    bool operator==(const TuningFault&) const = default;
};

/// Values out of range first. For an area, pass `tuning_of` it.
std::vector<TuningFault> tuning_faults(const Tuning& tuning);

/// The name and the cause.
std::string describe(const TuningFault& fault);

} // namespace ghostline
