// The project that every new one starts as.
#pragma once

#include "model/project.h"

namespace ghostline {

/// The built-in art, rules and template, and one playable area made from that template.
Project starter_project(std::string name, IdSource& ids);

} // namespace ghostline
