// The dash-slide moveset against traces recorded in Godot 4.4.1.
#include "base/files.h"
#include "base/text.h"
#include "formats/inputs_text.h"
#include "formats/open.h"
#include "support/catch.h"
#include "support/folders.h"
#include "support/levels.h"

namespace ghostline::test {

TEST_CASE("The hero follows every trace recorded in Godot within 1.5 px, in the same state") {
    int traces = 0;
    for (const auto& entry : std::filesystem::directory_iterator(fixture("traces"))) {
        std::filesystem::path path = entry.path();
        if (path.extension() != ".csv") {
            continue;
        }
        ++traces;
        const std::string csv = read_file(path);
        const std::vector<std::string_view> rows = split_lines(csv);
        const Inputs pressed = read_inputs(path.replace_extension(".inputs"));
        Player player(open_project(path.replace_extension(".sketch")).project);
        REQUIRE(rows.size() == pressed.size() + 1);

        for (std::size_t tick = 1; tick < rows.size(); ++tick) {
            INFO(path.stem().string() << ", tick " << tick);
            step(player.state, pressed[tick - 1], player.stage, nullptr);
            const std::vector<std::string_view> row = split(rows[tick], ",");
            const Vec2 recorded{std::stod(std::string(row[1])), std::stod(std::string(row[2]))};
            REQUIRE(length(player.feet() - recorded) <= 1.5);
            REQUIRE(mode_name(player.hero()) == row[5]);
        }
    }
    CHECK(traces == 27);
}

} // namespace ghostline::test
