#include "godot/export.h"
#include "support/catch.h"
#include "support/levels.h"
#include "tiled_export/export.h"

namespace ghostline::test {

TEST_CASE("An export names each game system that it cannot carry") {
    Project project = level("S..E\n####");
    const auto export_it = GENERATE(&export_godot, &export_tiled);
    const std::size_t usual = export_it(project, {}).warnings.size();
    edit_first_area(project).settings.moveset = Moveset::two_button;
    place(project, {24, 8}, Upgrade{});
    place(project, {0, -32}, rising_platform());
    place(project, {24, 16}, Enemy{});
    place(project, {24, 16}, Gate{});
    edit_first_area(project).waves.emplace_back();
    const std::vector<std::string> warnings = export_it(project, {}).warnings;
    CHECK(warnings.size() == usual + 6);
    for (const char* system :
         {"two_button", "upgrades", "reactive platforms", "enemies", "gates", "waves"}) {
        CHECK(std::ranges::any_of(warnings, [&](const std::string& warning) {
            return warning.find(system) != std::string::npos;
        }));
    }
}

} // namespace ghostline::test
