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

} // namespace ghostline::test
