#include "distances/too_far.h"
#include "runtime/search/searching.h"

namespace ghostline::test {
namespace {

/// `middle` is what lies half way across, level with the floors.
Project wide_gap(int cells, char middle = '.') {
    const std::string air(cells, '.');
    std::string gap = air;
    gap[cells / 2] = middle;
    const std::string sky = "......" + air + "\n";
    return level(sky + sky + sky + sky + sky + ".S." + air + ".E.\n###" + gap + "###\n" + sky);
}

bool gap_seems_too_wide(const Stage& stage, double top_speed = 0) {
    Effort effort;
    const TerrainMap map = map_terrain(stage, lattice_for(stage, *stage.spawn), effort);
    return seems_too_far(stage, map, to_position(*stage.spawn), to_speed(top_speed), effort);
}

} // namespace

TEST_CASE("a gap seems too wide only well past the longest jump") {
    CHECK(first_route(stage_with(wide_gap(7), jump_only)).found());
    CHECK(!gap_seems_too_wide(stage_with(wide_gap(8), jump_only)));
    CHECK(gap_seems_too_wide(stage_with(wide_gap(12), jump_only)));
    CHECK(!gap_seems_too_wide(stage_with(wide_gap(12), {Ability::jump, Ability::dash})));
}

TEST_CASE("a gap is not too wide with something in it, or for a hero who has gathered speed") {
    const char middle = GENERATE('#', '=', '%', 'h', '~', '+', '*');
    CAPTURE(middle);
    CHECK(!gap_seems_too_wide(stage_with(wide_gap(12, middle), jump_only)));
    CHECK(!gap_seems_too_wide(stage_with(wide_gap(12), jump_only), 280));
}

TEST_CASE("each tuning has its own longest flight, and one that was stopped is measured again") {
    Project project = wide_gap(12);
    project.tuning.run.speed += 1;
    const Stage stage = stage_with(project, jump_only);
    Effort unhurried;
    const TerrainMap map = map_terrain(stage, lattice_for(stage, *stage.spawn), unhurried);
    Effort stopped([] { return true; });
    CHECK(!seems_too_far(stage, map, to_position(*stage.spawn), 0, stopped));
    CHECK(gap_seems_too_wide(stage));
    project.tuning.run.speed *= 2;
    CHECK(!gap_seems_too_wide(stage_with(project, jump_only)));
}

TEST_CASE("a floor of spikes is no stepping stone, unless part of it is bare") {
    const auto pit = [](const std::string& floor) {
        const std::string sky = std::string(26, '.') + "\n";
        return level(sky + sky + sky + sky + ".S......................E.\n###" + floor + "###\n" +
                     std::string(26, '#'));
    };
    CHECK(gap_seems_too_wide(stage_with(pit("^^^^^^^^^^^^^^^^^^^^"), jump_only)));
    CHECK(!gap_seems_too_wide(stage_with(pit("^^^^^^.^^^^^^.^^^^^^"), jump_only)));
}

TEST_CASE("a casual search gives up at once where even an expert has no route") {
    int polls = 0;
    const Finding finding =
        find_route(stage_with(wide_gap(8), jump_only),
                   {.style = RouteStyle::casual, .should_stop = [&] { return ++polls < 0; }});
    CHECK(finding.outcome == Outcome::not_found);
    // It is asked once in about a thousand units of work, and its budget is 15 million.
    CHECK(polls < 5000);
}

} // namespace ghostline::test
