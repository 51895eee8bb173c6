#include "runtime/search/searching.h"
#include "support/courses.h"

namespace ghostline::test {
namespace {

Project chasm() {
    return level(R"(
        ..............................
        ..............................
        ..............................
        ..............................
        .S..........................E.
        #####....................#####
    )");
}

Path shuttle(Point to, int ticks, int phase = 0) {
    return {.keys = {{0, {}}, {ticks, to}}, .phase_ticks = phase};
}

void check_both_styles_arrive(const Project& project, int at_least_ticks = 0) {
    const Stage stage = stage_with(project, jump_only);
    for (const RouteStyle style : values_of<RouteStyle>()) {
        INFO(name_of(style));
        const Finding finding = first_route(stage, style);
        INFO(describe(finding));
        CHECK(arrives(stage, finding.inputs));
        CHECK(finding.ticks() >= at_least_ticks);
    }
}

/// Gives the terrain another grid and offset, and moves everything by some cells.
void transform(Area& area, int grid, Point offset, Point shift) {
    CellGrid cells;
    for_each_point(cover(area.bounds, 16),
                   [&](Point cell) { cells.set(cell + shift, terrain_of(area).at(cell)); });
    edit_terrain(area) = cells;
    Layer& layer = *find_layer(area, main_layer(area)->id);
    const auto moved = [&](Point point) { return point * grid / 16 + shift * grid + offset; };
    area.bounds = Rect::between(moved(area.bounds.origin()), moved(area.bounds.end()));
    layer.grid = grid;
    layer.offset = offset;
    for (Entity& entity : area.entities.edit()) {
        entity.position = moved(entity.position);
    }
}

} // namespace

TEST_CASE("a route waits for a ferry that starts on the far side, and rides it") {
    Project project = chasm();
    place(project, {88, 80}, Platform{.path = shuttle({256, 0}, 300, 300)});
    check_both_styles_arrive(project, 400);
}

TEST_CASE("a route changes between ferries whose cycles differ", "[slow]") {
    Project project = chasm();
    place(project, {88, 80}, Platform{.size = {32, 8}, .path = shuttle({80, 0}, 97, 50)});
    place(project, {280, 80}, Platform{.size = {32, 8}, .path = shuttle({80, 0}, 131)});
    check_both_styles_arrive(project);
}

TEST_CASE("a route waits for a bridge that rises once, after ten seconds") {
    Project project = chasm();
    const Path rising{.keys = {{0, {}}, {600, {}}, {660, {0, -100}}}, .repeat = Repeat::once};
    place(project, {80, 180}, Platform{.size = {320, 8}, .path = rising});
    check_both_styles_arrive(project, 660);
}

TEST_CASE("a route takes a lift") {
    Project project = level(R"(
        ..........E.
        ........####
        ............
        ............
        ............
        ............
        ............
        ............
        ............
        ............
        .S..........
        ####........
    )");
    place(project, {72, 176}, Platform{.path = shuttle({0, -150}, 200, 150)});
    check_both_styles_arrive(project, 300);
}

TEST_CASE("a route slips under moving killzones while they are up") {
    Project project = level(R"(
        ####################
        #..................#
        #S................E#
        ####################
    )");
    place(project, {64, 16}, Killzone{.size = {32, 32}, .path = shuttle({0, -64}, 90, 150)});
    place(project, {192, 16}, Killzone{.size = {32, 32}, .path = shuttle({0, -64}, 70)});
    REQUIRE(Player(project).play("200 right").hero().fate == Fate::died);
    check_both_styles_arrive(project);
}

TEST_CASE("routes are found on any grid, at any offset and at negative coordinates") {
    for (const int grid : {3, 8, 13, 24}) {
        INFO(grid);
        Project project = level(R"(
            ..............................
            ..................##..........
            .S................##........E.
            ##########...#################
        )");
        transform(edit_first_area(project), grid, {2, -1}, {-1003, -517});
        check_both_styles_arrive(project);
    }
}

TEST_CASE("routes are found across the largest cells") {
    Project project = level(R"(
        S...
        #..E
        ####
    )");
    transform(edit_first_area(project), 256, {}, {});
    place(project, {900, 480}, Exit{});
    check_both_styles_arrive(project);
}

TEST_CASE("routes are found with a very different tuning") {
    Project project = level(random_course({80, 24}, 4));
    SECTION("floaty and slow") {
        project.tuning.run.speed = 70;
        project.tuning.jump = {.height = 150, .time_up = 1.2, .time_down = 1.2, .fall_speed = 150};
    }
    SECTION("fast and small, with no coyote time") {
        project.tuning.run.speed = 320;
        project.tuning.jump.coyote_time = 0;
        project.tuning.body = {.width = 4, .height = 6, .low_height = 3};
    }
    check_both_styles_arrive(project);
}

TEST_CASE("the largest area is searched, and a sealed exit in it is known to be sealed", "[slow]") {
    Project project = level(R"(
        ..........###
        ..........#.#
        .S........#E#
        #############
    )");
    edit_first_area(project).bounds = {0, -4092 * 16, 4096 * 16, 4096 * 16};
    CHECK(first_route(stage_with(project, jump_only)).outcome == Outcome::impossible);

    edit_terrain(edit_first_area(project)).fill({10, 1, 1, 2}, 0);
    CHECK(first_route(stage_with(project, jump_only)).found());
}

} // namespace ghostline::test
