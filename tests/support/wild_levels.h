// Small seeded levels with any moveset and any mechanic, made with no care for whether they can be
// finished. Many are at the edge of what the hero can do, which is where a search goes wrong.
#pragma once

#include "model/project.h"

namespace ghostline::test {

Project wild_level(unsigned seed);

} // namespace ghostline::test
