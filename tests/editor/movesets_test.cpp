#include "document/area_edits.h"
#include "document/movement_edits.h"
#include "support/catch.h"
#include "support/levels.h"

namespace ghostline::test {

TEST_CASE("Changing a moveset keeps the abilities that were added or taken away, and says so") {
    Project project = level("S.E\n###");
    const Abilities chosen{Ability::jump, Ability::wall_jump, Ability::slide, Ability::hammer};
    edit_first_area(project).settings.abilities = chosen;
    Workspace workspace({project});
    set_moveset(workspace, workspace.area().id, Moveset::dodge_roll);
    CHECK(workspace.area().settings.abilities == Abilities{Ability::jump, Ability::hammer});
    CHECK(workspace.take_notices() ==
          std::vector<std::string>{
              R"(Abilities in "Level" now: Jump, Hammer. No longer: Wall jump, Slide.)"});
    set_project_moveset(workspace, Moveset::dash_slide);
    CHECK(workspace.area().settings.abilities == chosen);
}

TEST_CASE(
    "The template's moveset reaches only the areas that follow it, with their own abilities") {
    Workspace workspace({level("S.E\n###")});
    workspace.edit_area("Arm", [](Area& area) { area.settings.abilities.set(Ability::hammer); });
    add_area(workspace);
    workspace.edit_area("Roll", [](Area& area) { area.settings.moveset = Moveset::dodge_roll; });
    const Area rolling = workspace.area();
    set_moveset(workspace, workspace.project().area_template->id, Moveset::fly);
    CHECK(first_area(workspace.project()).settings.abilities ==
          Abilities{Ability::shoot, Ability::hammer});
    CHECK(workspace.area() == rolling);
}

TEST_CASE("A feel goes to the project, apart from the values that the area has of its own") {
    Project project = level("S.E\n###");
    edit_first_area(project).tuning["classic_run.speed"] = 90;
    Workspace workspace({project});
    CHECK(set_feel(workspace, {workspace.area().id}, {80, 0.5, 100}).empty());
    CHECK(workspace.area().tuning == TuningOverrides{{"classic_run.speed", 100}});
    CHECK(feel_of(workspace.project().tuning).jump_height == Approx(80).margin(0.01));
    CHECK(workspace.project().tuning.classic_run.speed == 140);
}

TEST_CASE("A feel that needs a value out of range is refused, by that value's name") {
    const Project project = level("S.E\n###");
    Workspace workspace({project});
    const TuningTarget target{workspace.area().id};
    CHECK(set_feel(workspace, target, {1000, 0.05, 100}).find("classic_jump.speed") !=
          std::string::npos);
    CHECK(set_feel(workspace, target, {50, 0, 100}) == "0 is not between 0.05 and 3");
    CHECK(workspace.project() == project);
}

TEST_CASE("A preset for one area leaves the project alone") {
    Workspace workspace({level("S.E\n###")});
    CHECK(use_preset(workspace, {workspace.area().id, true}, FeelPreset::floaty).empty());
    CHECK(workspace.project().tuning == Tuning{});
    const ClassicTuning felt = tuning_of(workspace.project(), workspace.area());
    CHECK(felt == with_preset({}, FeelPreset::floaty));
}

} // namespace ghostline::test
