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

TEST_CASE("Whichever ghost is selected has its timing windows measured") {
    Project project = level(R"(
        ..............
        ..............
        ..............
        .S..........E.
        #######...####
    )");
    const Id kept{7};
    edit_first_area(project).routes = {Route{.id = kept, .inputs = inputs("200 right")}};
    Workspace workspace(OpenedProject{project});
    Ghosts ghosts;
    const auto windows_of = [&](GhostKey key) {
        ghosts.selected = key;
        const auto is_awaited = [&] {
            return ghosts.finder.found(RouteStyle::casual).is_searching ||
                   ghosts.windows() == nullptr;
        };
        for (ghosts.update(workspace); ghosts.is_busy() && is_awaited(); ghosts.update(workspace)) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
        return ghosts.windows() != nullptr ? *ghosts.windows() : TimingWindows{};
    };
    const TimingWindows casual = windows_of(key_of(RouteStyle::casual));
    CHECK(!casual.empty());
    CHECK(std::ranges::all_of(casual, &TimingWindow::is_forgiving));

    const TimingWindows into_the_pit{{.button = Button::right, .works = false}};
    CHECK(windows_of({GhostKind::route, kept}) == into_the_pit);

    // With the pit filled in, the kept route is timed again and an attempt stays as it was played.
    const Stage stage = stage_of(project);
    const GhostKey attempt =
        ghosts.add_attempt({.area = first_area(project).id,
                            .inputs = inputs("200 right"),
                            .trace = replay(stage, *stage.spawn, inputs("200 right")),
                            .stage = stage});
    workspace.edit_area("Paint", [](Area& area) { edit_terrain(area).fill({7, 4, 3, 1}, 1); });
    CHECK(windows_of({GhostKind::route, kept}).at(0).works);
    CHECK(windows_of(attempt) == into_the_pit);

    // A closest approach has none.
    workspace.edit_area("Paint", [](Area& area) { edit_terrain(area).fill({10, 0, 1, 4}, 1); });
    CHECK(windows_of(key_of(RouteStyle::casual)).empty());
}

} // namespace ghostline::test
