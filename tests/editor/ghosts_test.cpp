#include "document/field_edits.h"
#include "playtest/ghosts.h"
#include "support/catch.h"
#include "support/levels.h"

namespace ghostline::test {

TEST_CASE("An edit gives the area one new stage, which all who ask for it share") {
    Workspace workspace(OpenedProject{level("S.....E\n#######")});
    Ghosts ghosts;
    ghosts.finder.is_on = false;
    const auto stage = [&] {
        ghosts.update(workspace);
        return ghosts.stages().viewed();
    };
    const Shared<Stage> before = stage();
    workspace.adjust_area({"Paint"}, [](Area& area) { edit_terrain(area).set({3, 0}, 1); });
    const Shared<Stage> edited = stage();
    CHECK(edited->hash != before->hash);
    CHECK(ghosts.stages().in(workspace.project(), ghosts.scenario()).shares(edited));

    // Neither the end of the gesture nor an edit that no area sees compiles it again.
    workspace.finish();
    CHECK(stage().shares(edited));
    rename_project(workspace, "Heist");
    CHECK(stage().shares(edited));
}

} // namespace ghostline::test
