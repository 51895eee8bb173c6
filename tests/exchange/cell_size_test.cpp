#include "formats/starter.h"
#include "import/scaling.h"
#include "support/catch.h"
#include "support/levels.h"

namespace ghostline::test {

TEST_CASE("With other cells, a level is the same level: all of it is scaled, and so is the hero") {
    Project project = level("S.....E\n###.###");
    place(project, {48, 8}, Platform{.size = {32, 8}, .path = {{{0}, {60, {16, -32}}}}});
    edit_first_area(project).tuning["jump.height"] = 40;
    const Project before = project;
    change_cell_size(project, 16, 24);

    const Area& area = first_area(project);
    CHECK(cell_size(area) == 24);
    CHECK(area.bounds.size() == Size{168, 48});
    CHECK(area.tuning.at("jump.height") == 60);
    CHECK(bounds_of(area.entities->back()) == Rect{72, 12, 48, 12});
    CHECK(path_of(area.entities->back())->keys[1] == PathKey{60, {24, -48}});
    const Vec2 then = Player(before).play("12 right, 20 right jump").feet();
    const Vec2 now = Player(project).play("12 right, 20 right jump").feet();
    CHECK(length(now - then * 1.5) < 1);
}

TEST_CASE("Doubling a sample's cells and halving them again gives it back") {
    for (const SampleInfo& sample : built_in_samples) {
        const Project original = sample_project(sample);
        Project project = original;
        change_cell_size(project, 16, 32);
        CHECK(project.areas != original.areas);
        change_cell_size(project, 32, 16);
        CHECK((project.areas == original.areas && project.enemies == original.enemies &&
               project.weapons == original.weapons && project.tuning.jump == original.tuning.jump));
    }
}

} // namespace ghostline::test
