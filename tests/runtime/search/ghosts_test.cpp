// What the casual and the fastest route must be like, and routes that a designer asks for.
#include "runtime/search/searching.h"
#include "search/casual_route.h"
#include "stepping/query.h"
#include "stepping/techniques.h"
#include "stepping/timing.h"

namespace ghostline::test {
namespace {

Project chasm_of(int cells) {
    const std::string air = std::string(16 + cells, '.') + "\n";
    return level(air + air + air + air + ".S" + std::string(12 + cells, '.') + "E.\n" + "########" +
                 std::string(cells, '.') + "########");
}

Techniques techniques_of(const Stage& stage, const Inputs& run) {
    Effort effort;
    Runner runner(stage, *stage.spawn, effort);
    return watch_techniques(runner, run).used();
}

Project ledges() {
    return level(R"(
        ....................
        ....................
        ....................
        ....................
        ..====........====..
        ....................
        ........S.........E.
        ####################)");
}

} // namespace

TEST_CASE("a casual route presses nothing for half a second") {
    const Finding finding = first_route(stage_with(chasm_of(3), jump_only), RouteStyle::casual);
    REQUIRE(finding.found());
    CHECK(std::ranges::all_of(std::span(finding.inputs).first(30), &Input::empty));
}

TEST_CASE("each technique is told apart from the abilities in it") {
    const Stage stage = stage_of(chasm_of(3));
    CHECK(techniques_of(stage, inputs("10 right, 8 right slide, 5 right, 9 right jump")).empty());
    CHECK(techniques_of(stage, inputs("10 right, 5 right slide, 9 right slide jump")) ==
          Techniques{Technique::slide_jump});
    CHECK(
        techniques_of(stage, inputs("32 right, 2 right dash, 7 right slide, 9 right slide jump")) ==
        Techniques{Technique::ledge_boost});

    const Stage cliff = stage_of(level("...#\n...#\n...#\n...#\n...#\n...#\n...#\n..S#\n####"));
    const std::string off_the_wall = "25 right jump, 3 right, 14 right jump, ";
    CHECK(techniques_of(cliff, inputs(off_the_wall + "2 right dash")) ==
          Techniques{Technique::wall_climb});
    CHECK(techniques_of(cliff, inputs(off_the_wall + "2 left dash")).empty());
}

TEST_CASE("a casual route uses a technique only once it is taught", "[slow]") {
    Stage stage = stage_with(chasm_of(13), {Ability::jump, Ability::slide});
    CHECK(!first_route(stage, RouteStyle::casual).found());

    stage.techniques = {Technique::ledge_boost};
    const Finding finding = first_route(stage, RouteStyle::casual);
    REQUIRE(finding.found());
    CHECK(techniques_of(stage, finding.inputs) == stage.techniques);
}

TEST_CASE("a leg is not forgiving if its presses may each be off, but not all at once") {
    // The walk lasts 20 ticks, and the hero must come to rest with 7 px to spare either way.
    Project project = level("........\n.S......\n########");
    const Inputs walk = inputs("30, 20 right, 30, 12 jump, 60");
    Player player(project);
    player.play("30, 20 right, 30");
    const int x = rounded(player.feet().x);
    place(project, {x - 46, -50}, Killzone{.size = {32, 45}});
    place(project, {x + 14, -50}, Killzone{.size = {32, 45}});
    const Stage stage = stage_of(project);
    REQUIRE(std::ranges::all_of(timing_windows(stage, *stage.spawn, walk),
                                &TimingWindow::is_forgiving));

    Effort effort;
    Runner runner(stage, *stage.spawn, effort);
    CHECK(!is_forgiving(runner, runner.start(), walk));
}

TEST_CASE("a casual route waits as long as it takes for a ferry", "[slow]") {
    const int minutes = GENERATE(1, 10);
    Project project = chasm_of(40);
    const int wait = minutes * 60 * ticks_per_second;
    const Path ferry{.keys = {{0, {592, 0}},
                              {wait, {592, 0}},
                              {wait + 300, {}},
                              {wait + 360, {}},
                              {wait + 660, {592, 0}}},
                     .repeat = GENERATE(Repeat::once, Repeat::loop)};
    place(project, {128, 80}, Platform{.path = ferry});
    const Stage stage = stage_with(project, jump_only);
    const Finding finding = first_route(stage, RouteStyle::casual);
    REQUIRE(finding.found());
    CHECK(arrives(stage, finding.inputs));
    CHECK(finding.ticks() > wait);
}

TEST_CASE("a casual route does not dash for speed, so a low wall hardly changes its time") {
    Project project = chasm_of(3);
    const auto casual_ticks = [&] {
        const Finding finding = find_route(stage_of(project), {.style = RouteStyle::casual});
        CHECK(!presses(finding.inputs, Button::dash));
        return finding.ticks();
    };
    const int before = casual_ticks();
    edit_terrain(edit_first_area(project)).fill({14, 4, 1, 1}, 1);
    CHECK(casual_ticks() == Approx(before).epsilon(0.1));
}

TEST_CASE("the fastest route rides a lift that beats the climb", "[slow]") {
    std::string sketch = "..E.........\n#######..###\n";
    sketch = "............\n............\n" + sketch;
    for (int flight = 0; flight < 8; ++flight) {
        sketch += "#.....#..###\n#.===.#..###\n#.....#..###\n";
    }
    Project project = level(sketch + "#........###\n#S.......###\n############");
    edit_terrain(edit_first_area(project)).fill({3, 3, 3, 1}, 2);
    const Stage climb = stage_with(project, {Ability::jump, Ability::wall_jump});
    const Path shoots_up{.keys = {{0, {}}, {40, {0, -424}}, {140, {0, -424}}},
                         .repeat = Repeat::loop};
    const Id lift =
        place(project, {112, 472},
              Platform{.size = {32, 8}, .path = shoots_up, .starts = PathStart::stepped_on});
    const Stage stage = stage_with(project, climb.abilities);

    const Finding finding =
        find_route(stage, {.earlier = first_route(climb).inputs, .polish = 2'000'000});
    const Trace trace = replay(stage, *stage.spawn, finding.inputs);
    CHECK(std::ranges::any_of(trace.marks,
                              [&](const Mark& mark) { return mark.event.entity == lift; }));
    CHECK(finding.ticks() < 150);
}

TEST_CASE("a route starts, passes and ends where it is asked to") {
    const Query query{
        .start = Point{40, 112}, .goal = Point{64, 64}, .vias = {{256, 64}, {160, 112}}};
    const Stage stage = as_asked(stage_of(ledges()), query, 16);
    const Finding finding = first_route(stage, GENERATE(RouteStyle::fast, RouteStyle::casual));
    REQUIRE(finding.found());

    const Trace trace = replay(stage_of(ledges()), *query.start, finding.inputs);
    auto sample = trace.samples.begin();
    for (const Point via : query.vias) {
        sample = std::find_if(sample, trace.samples.end(), [&](const Sample& each) {
            return std::abs(each.feet.x - via.x) <= 8 && std::abs(each.feet.y - via.y) <= 8;
        });
        REQUIRE(sample != trace.samples.end());
    }
    CHECK(trace.fate == Fate::running);
    CHECK(trace.samples.back().feet.y == 64);
    CHECK(trace.samples.back().feet.x == Approx(64).margin(8));
}

TEST_CASE("a route cannot go through an exit on the way to its goal") {
    const Stage stage = stage_of(level("########\n#..##..#\n#S.EE..#\n########"));
    CHECK(!first_route(as_asked(stage, {.goal = Point{104, 48}}, 16)).found());
}

} // namespace ghostline::test
