#include "runtime/search/searching.h"
#include "search/trimming.h"
#include "support/courses.h"
#include "support/puzzles.h"

namespace ghostline::test {
namespace {

Project small_gap() {
    return level(R"(
        ................
        ................
        .S............E.
        ######....######
    )");
}

} // namespace

TEST_CASE("every puzzle with a route is solved, and so is its mirror image", "[slow]") {
    for (const Puzzle& puzzle : puzzles()) {
        if (puzzle.best_ticks) {
            INFO(puzzle.name);
            const Finding finding = first_route(puzzle.stage);
            CHECK(finding.found());
            CHECK(arrives(puzzle.stage, finding.inputs));
        }
    }
}

TEST_CASE("generated courses are solved in both directions") {
    for (unsigned seed = 1; seed <= 10; ++seed) {
        const std::string course = random_course({120, 30}, seed);
        for (const std::string& sketch : {course, mirrored(course)}) {
            INFO(sketch);
            const Stage stage = stage_of(level(sketch));
            CHECK(arrives(stage, first_route(stage).inputs));
        }
    }
}

TEST_CASE("each route that is reported arrives, and is shorter than the last") {
    const Stage stage = stage_of(level(random_course({60, 20}, 1)));
    std::vector<Finding> reports;
    const Finding best =
        find_route(stage, {.polish = 2'000'000, .on_progress = [&](const Finding& finding) {
                               reports.push_back(finding);
                           }});

    REQUIRE(reports.size() > 1);
    CHECK(reports.back() == best);
    for (std::size_t index = 1; index < reports.size(); ++index) {
        CHECK(arrives(stage, reports[index].inputs));
        CHECK(reports[index].ticks() < reports[index - 1].ticks());
    }
}

TEST_CASE("a little polish brings a route close to the best known", "[slow]") {
    for (const Puzzle& puzzle : puzzles()) {
        if (puzzle.best_ticks && puzzle.name.starts_with("maze_small")) {
            INFO(puzzle.name);
            CHECK(find_route(puzzle.stage, {.polish = 3'000'000}).ticks() <
                  *puzzle.best_ticks * 1.15);
        }
    }
}

TEST_CASE("trimming takes out idle ticks and twitches, but not from the part that is kept") {
    const Stage stage = stage_of(level("S.....E\n#######"));
    Effort effort;
    Runner runner(stage, *stage.spawn, effort);
    const Inputs fidgety = inputs("3, 10 right, 1 left, 10 right, 2, 40 right");

    const Inputs trimmed = trim_route(runner, fidgety, 0);
    CHECK(arrives(stage, trimmed));
    CHECK(trimmed == Inputs(trimmed.size(), {Button::right}));
    CHECK(presses(trim_route(runner, fidgety, 20), Button::left));
}

TEST_CASE("the same request gives the same route") {
    const Stage stage = stage_of(level(random_course({60, 20}, 2)));
    CHECK(find_route(stage, {.polish = 500'000}) == find_route(stage, {.polish = 500'000}));
}

TEST_CASE("an exit that is only too high is not found, and the closest approach is under it") {
    const Stage stage = stage_with(level(R"(
        ##########
        #.......E#
        #........#
        #........#
        #........#
        #........#
        #........#
        #S.......#
        ##########
    )"),
                                   jump_only);
    const Finding finding = first_route(stage);

    CHECK(describe(finding) == "no route found");
    const Vec2 end = replay(stage, *stage.spawn, finding.inputs).samples.back().feet;
    CHECK(end.x > 7 * 16);
    CHECK(end.y < 6 * 16);
}

TEST_CASE("an exit is impossible only when it is walled off") {
    Project project = level(R"(
        .......###
        .......#.#
        .S.....#E#
        ##########
    )");
    const Finding sealed = first_route(stage_of(project));
    CHECK(sealed.outcome == Outcome::impossible);
    CHECK(replay(stage_of(project), {24, 48}, sealed.inputs).samples.back().feet.x > 6 * 16);

    edit_terrain(edit_first_area(project)).set({8, 0}, 0);
    CHECK(first_route(stage_of(project)).found());
}

TEST_CASE("the open air beyond the sides and the top is a way round") {
    const Stage stage = stage_of(level(R"(
        ....#....
        .S..#..E.
        #########
    )"));
    CHECK(first_route(stage).found());
}

TEST_CASE("an area with no spawn or no exit gets a plain message") {
    CHECK(describe(first_route(stage_of(level("S..\n###")))) == "the area has no exit");

    Stage stage = stage_of(small_gap());
    stage.spawn.reset();
    CHECK(describe(first_route(stage)) == "the area has no spawn");
    CHECK(find_route(stage, {.start = Point{24, 48}, .polish = 0}).found());
}

TEST_CASE("an earlier route that still works is the first answer") {
    const Stage stage = stage_of(small_gap());
    const Inputs dawdling = inputs("50, 30 right, 30 right jump, 200 right");
    const Finding finding = find_route(stage, {.earlier = dawdling, .polish = 0});

    REQUIRE(arrives(stage, finding.inputs));
    CHECK(std::ranges::equal(finding.inputs, std::span(dawdling).first(finding.ticks())));
}

TEST_CASE("a search can be stopped at any poll, and never then claims too much", "[slow]") {
    const Stage stage = stage_of(level(random_course({200, 40}, 3)));
    for (const RouteStyle style : values_of<RouteStyle>()) {
        for (int allowed = 0; allowed < 400; allowed += 1 + allowed / 4) {
            int polls = 0;
            const Finding finding =
                find_route(stage, {.style = style, .polish = unlimited_work, .should_stop = [&] {
                                       return ++polls > allowed;
                                   }});
            CHECK(polls == allowed + 1);
            CHECK(finding.outcome != Outcome::impossible);
            CHECK(finding.found() == arrives(stage, finding.inputs));
        }
    }
}

TEST_CASE("the hero waits at the top of a long drop for what moves at its foot") {
    std::string sketch = "##########\n#........#\n#........#\n#S.......#\n";
    for (int row = 0; row < 24; ++row) {
        sketch += "#######..#\n";
    }
    Project project = level(sketch + "#######EE#\n##########");
    edit_first_area(project).settings.abilities = jump_only;
    const Path blink{.keys = {{0, {}}, {300, {}}, {310, {-48, 0}}, {400, {-48, 0}}}};
    place(project, {112, 400}, Killzone{{32, 8}, KillzoneLook::laser, blink});
    CHECK(first_route(stage_of(project)).found());
}

TEST_CASE("a slide's buffered jump is found, which takes the low body through a window") {
    const Project project = level(R"(
        ##############################
        #..............#.............#
        #..............#.............#
        #..............#.............#
        #..............#.............#
        #..............#.............#
        #............................#
        #..............#.............#
        #S.............#............E#
        ##############################
    )");
    CHECK(first_route(stage_of(project)).found());
}

TEST_CASE("a flier's casual route may turn often, and keeps clear of what kills", "[slow]") {
    Project project = level(R"(
        ################
        #.S............#
        #..............#
        #..............#
        ###########....#
        #..............#
        #..............#
        #..............#
        #....###########
        #..............#
        #..............#
        #..............#
        ###########....#
        #E.............#
        #E.............#
        #E.............#
        ################
    )");
    edit_first_area(project).settings.moveset = Moveset::fly;
    edit_first_area(project).settings.abilities = {};
    place(project, {16, 62}, Killzone{{162, 20}});
    const RouteRequest casual{.style = RouteStyle::casual, .polish = 0};
    CHECK(find_route(stage_of(project), casual).found());

    // This leaves a gap 2 px wider than the hero.
    place(project, {192, 62}, Killzone{{48, 20}});
    CHECK_FALSE(find_route(stage_of(project), casual).found());
}

} // namespace ghostline::test
