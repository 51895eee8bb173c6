#include "exchange/importing.h"
#include "godot/export.h"
#include "support/catch.h"
#include "support/levels.h"
#include "tiled_export/export.h"

namespace ghostline::test {

TEST_CASE("An export names each game system that it cannot carry") {
    Project project = level("S..E\n####");
    const std::size_t usual_in_godot = export_godot(project).warnings.size();
    const std::size_t usual_in_tiled = export_tiled(project).warnings.size();
    edit_first_area(project).settings.moveset = Moveset::two_button;
    place(project, {24, 8}, Upgrade{});
    place(project, {0, -32}, rising_platform());
    place(project, {24, 16}, Enemy{});
    place(project, {24, 16}, Gate{});
    edit_first_area(project).waves.emplace_back();

    const std::vector<std::string> godot = export_godot(project).warnings;
    CHECK(godot.size() == usual_in_godot + 1);
    for (const char* system : {"two_button", "enemies", "waves"}) {
        CHECK(notes_mention(godot, system));
    }
    const std::vector<std::string> tiled = export_tiled(project).warnings;
    CHECK(tiled.size() == usual_in_tiled + 2);
    CHECK(notes_mention(tiled, "enemies"));
    CHECK(notes_mention(tiled, "waves"));
}

TEST_CASE("Both exports carry every terrain and device with no warning") {
    const Project plain = level("S..E\n####");
    Project project = level("S/h~_<>%*+kl!.E\n###############");
    project.tuning.body.step_height = 4;
    edit_first_area(project).settings.abilities.set(Ability::drop_through);
    place(project, {}, Platform{.path = rising_platform().path, .passes_speed = true});
    place(project, {}, Wind{});
    place(project, {}, Teleporter{});
    place(project, {}, FreeShape{});
    place(project, {}, Custom{.acts_as = Acting{Spring{}}});
    CHECK(export_godot(project).warnings.empty());
    CHECK(export_tiled(project).warnings == export_tiled(plain).warnings);
}

} // namespace ghostline::test
