// One number for all of a stage that bears on play. It keys every ghost and search.
#pragma once

#include "stage/stage.h"

namespace ghostline {

std::uint64_t hash_stage(const Stage& stage);

} // namespace ghostline
