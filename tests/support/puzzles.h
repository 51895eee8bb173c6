// The puzzles in tests/fixtures/puzzles, and their known answers.
#pragma once

#include "stage/stage.h"

namespace ghostline::test {

struct Puzzle {
    /// The level, the abilities, and whether it is the mirror image.
    std::string name;
    Stage stage;
    /// The shortest route that a prototype found in 5 s. Empty where there is none.
    std::optional<int> best_ticks;
};

/// Every row of answers.tsv, each followed by its mirror image.
std::vector<Puzzle> puzzles();

} // namespace ghostline::test
