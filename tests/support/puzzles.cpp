#include "support/puzzles.h"

#include "base/files.h"
#include "base/text.h"
#include "formats/sketch.h"
#include "support/courses.h"
#include "support/folders.h"
#include "support/levels.h"

#include <fmt/core.h>

namespace ghostline::test {
namespace {

Puzzle read_puzzle(std::string_view row, bool is_mirrored) {
    const std::vector<std::string_view> columns = split(row, "\t");
    const std::string name(columns[0]);
    const std::string sketch = read_file(fixture("puzzles/" + name + ".sketch"));
    const Project project = project_from_sketch(is_mirrored ? mirrored(sketch) : sketch, name);
    Abilities abilities;
    for (const std::string_view ability : split(columns[1], ",")) {
        abilities.set(parse_name<Ability>(ability));
    }
    Puzzle puzzle{fmt::format("{}{} with {}", name, is_mirrored ? " mirrored" : "", columns[1]),
                  compile(project, first_area(project), abilities)};
    if (columns[2] == "route") {
        puzzle.best_ticks = std::stoi(std::string(columns[3]));
    }
    return puzzle;
}

} // namespace

std::vector<Puzzle> puzzles() {
    const std::string table = read_file(fixture("puzzles/answers.tsv"));
    const std::vector<std::string_view> rows = split(table, "\r\n");
    std::vector<Puzzle> all;
    for (const std::string_view row : std::span(rows).subspan(1)) {
        all.push_back(read_puzzle(row, false));
        all.push_back(read_puzzle(row, true));
    }
    return all;
}

} // namespace ghostline::test
