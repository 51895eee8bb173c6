#include "runtime/search/searching.h"
#include "stepping/timing.h"
#include "support/courses.h"

#include <fmt/core.h>

namespace ghostline::test {
namespace {

Project gap_of(int cells) {
    const std::string floor = "########";
    return level(".S" + std::string(cells + 12, '.') + "E.\n" + floor + std::string(cells, '.') +
                 floor);
}

Inputs jump_at(int tick) {
    return inputs(fmt::format("{} right, 25 right jump, 200 right", tick));
}

TimingWindow window_of_jump(const Stage& stage, const Inputs& pressed) {
    const std::vector<TimingWindow> windows = timing_windows(stage, *stage.spawn, pressed);
    return *std::ranges::find(windows, Button::jump, &TimingWindow::button);
}

void check_is_casual(const Stage& stage, const Finding& finding) {
    REQUIRE(arrives(stage, finding.inputs));
    const std::vector<TimingWindow> windows = timing_windows(stage, *stage.spawn, finding.inputs);
    CHECK(!windows.empty());
    CHECK(std::ranges::all_of(windows, &TimingWindow::is_forgiving));
}

} // namespace

TEST_CASE("the window of a jump is exactly the ticks on which it clears the gap") {
    const Stage stage = stage_with(gap_of(6), jump_only);
    std::vector<int> good_ticks;
    for (int tick = 1; tick < 100; ++tick) {
        if (replay(stage, *stage.spawn, jump_at(tick)).fate == Fate::exit) {
            good_ticks.push_back(tick);
        }
    }
    REQUIRE(good_ticks.size() > 2);
    for (const int tick : good_ticks) {
        const TimingWindow window = window_of_jump(stage, jump_at(tick));
        CHECK(window.tick == tick);
        CHECK(window.early == std::min(tick - good_ticks.front(), widest_slip));
        CHECK(window.late == std::min(good_ticks.back() - tick, widest_slip));
    }
}

TEST_CASE("a press that dies before it lands has no window") {
    CHECK(window_of_jump(stage_with(gap_of(6), jump_only), jump_at(25)).ticks() == 0);
}

TEST_CASE("a press is not blamed for what goes wrong after its landing") {
    const Stage stage = stage_with(gap_of(6), jump_only);
    const Inputs hop_then_fall = inputs("10 right, 3 right jump, 200 right");
    REQUIRE(replay(stage, *stage.spawn, hop_then_fall).fate == Fate::died);
    CHECK(window_of_jump(stage, hop_then_fall).ticks() == 2 * widest_slip + 1);
}

TEST_CASE("a turn is one press, and letting go has a window of its own") {
    const Stage stage = stage_of(gap_of(2));
    const auto windows = timing_windows(stage, {64, 16}, inputs("10 right, 10 left, 10"));

    REQUIRE(windows.size() == 3);
    CHECK((windows[1].tick == 10 && windows[1].button == Button::left && !windows[1].is_release));
    CHECK((windows[2].tick == 20 && windows[2].button == Button::left && windows[2].is_release));
}

TEST_CASE("every press of a casual route may be three ticks out") {
    for (unsigned seed = 1; seed <= 8; ++seed) {
        const std::string course = random_course({120, 30}, seed);
        INFO(course);
        const Stage stage = stage_with(level(seed % 2 == 0 ? course : mirrored(course)),
                                       {Ability::jump, Ability::wall_jump});
        check_is_casual(stage, first_route(stage, RouteStyle::casual));
    }
}

TEST_CASE("a casual search that is stuck at one place does not flood all that lies behind it") {
    const Stage stage =
        stage_with(level(random_course({200, 40}, 4)), {Ability::jump, Ability::wall_jump});
    int polls = 0;
    const ShouldStop impatient = [&] { return ++polls > 2000; };
    CHECK(find_route(stage, {.style = RouteStyle::casual, .polish = 0, .should_stop = impatient})
              .found());
}

TEST_CASE("a gap that takes an exact jump has a fast route and no casual one", "[slow]") {
    Project project = gap_of(7);
    project.tuning.run.speed = 132;
    const Stage stage = stage_with(project, jump_only);
    CHECK(first_route(stage).found());
    CHECK(first_route(stage, RouteStyle::casual).outcome == Outcome::not_found);
}

TEST_CASE("a casual route over one gap is one held direction and one jump") {
    const Stage stage = stage_with(gap_of(5), jump_only);
    const Finding finding = find_route(stage, {.style = RouteStyle::casual});
    check_is_casual(stage, finding);
    CHECK(timing_windows(stage, *stage.spawn, finding.inputs).size() == 3);
}

TEST_CASE("a casual route climbs a shaft by wall jumps") {
    const Stage stage = stage_with(level(R"(
        #......E
        #...####
        #...#...
        #...#...
        #...#...
        #...#...
        #...#...
        #...#...
        #.S.#...
        #####...
    )"),
                                   {Ability::jump, Ability::wall_jump});
    check_is_casual(stage, first_route(stage, RouteStyle::casual));
}

TEST_CASE("a casual route uses what the area teaches") {
    const auto check_teaching = [](Project project, Abilities taught) {
        edit_first_area(project).teaches = taught;
        edit_first_area(project).techniques = {Technique::slide_jump, Technique::ledge_boost,
                                               Technique::wall_climb};
        const Stage stage =
            stage_with(project, abilities_for(RouteStyle::casual, first_area(project)));
        const Finding finding = first_route(stage, RouteStyle::casual);
        check_is_casual(stage, finding);
        CHECK(presses(finding.inputs, Button::dash) == taught.has(Ability::dash));
        CHECK(presses(finding.inputs, Button::slide) == taught.has(Ability::slide));
    };
    check_teaching(gap_of(9), {Ability::dash});
    check_teaching(gap_of(17), {Ability::dash, Ability::slide});
    check_teaching(level(R"(
        ##############
        #....####....#
        #.S........E.#
        ##############
    )"),
                   {Ability::slide});
}

TEST_CASE("a casual route passes two gates with no landing between them") {
    Project project = level(R"(
        ########################################
        ........................................
        ........................................
        ........................................
        ...S................................E...
        ########################################
    )");
    SECTION("beams to slide under") {
        for (const int x : {164, 196, 356, 388}) {
            place(project, {x, 16}, Killzone{.size = {8, 48}});
        }
    }
    SECTION("beams that rise and fall") {
        for (const int x : {164, 260}) {
            const Path path{.keys = {{0, {}}, {50, {0, -48}}}, .phase_ticks = x};
            place(project, {x, 16}, Killzone{.size = {32, 64}, .path = path});
        }
    }
    const Stage stage = stage_with(project, {Ability::jump, Ability::dash, Ability::slide});
    check_is_casual(stage, first_route(stage, RouteStyle::casual));
}

TEST_CASE("a casual route goes round a shortcut that only an expert can take", "[slow]") {
    Project project = level(R"(
        ################################################################
        #..............................................................#
        #..............................................................#
        #..............................................................#
        #..............................................................#
        #.S............................................................#
        ########..##################################################...#
        ########..##################################################...#
        #..............................................................#
        #..............................................................#
        #..............................................................#
        #.E............................................................#
        ################################################################
    )");
    for (const int x : {128, 151}) {
        place(project, {x, 96}, Killzone{.size = {9, 32}});
    }
    add_bustle(project, 64 * 16, 4);
    const Stage stage = stage_with(project, jump_only);
    check_is_casual(stage, first_route(stage, RouteStyle::casual));
}

TEST_CASE("an area cannot teach what it does not allow") {
    const Area area{.settings = {.abilities = {Ability::jump, Ability::slide}},
                    .teaches = {Ability::dash}};
    CHECK(abilities_for(RouteStyle::casual, area) == jump_only);
}

} // namespace ghostline::test
