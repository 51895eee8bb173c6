// What a version of a project costs to keep.
#pragma once

#include "model/project.h"

namespace ghostline {

/// Roughly the memory that `version` holds and does not share with `other`.
std::size_t unshared_bytes(const Project& version, const Project& other);

} // namespace ghostline
