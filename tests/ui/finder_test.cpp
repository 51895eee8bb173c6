#include "support/catch.h"
#include "support/levels.h"
#include "ui/driver.h"

namespace ghostline::test {
namespace {

/// The gap is too wide for a jump, and the coin too high for anything.
Project wide_gap() {
    return level(R"(
        ..o.................
        ....................
        ....................
        ....................
        ....................
        ....................
        ....................
        ....................
        .S................E.
        #####..........#####)");
}

void turn_finder_on(Driver& driver) {
    driver.click("Verdict/Find routes as I edit");
    driver.settle();
}

} // namespace

TEST_CASE("The two ghosts answer each edit, and a found route can be kept", "[slow]") {
    Driver driver(wide_gap());
    turn_finder_on(driver);
    CHECK(driver.shows("Verdict/Casual/No route found"));
    CHECK(driver.says("Casual: closest approach"));
    driver.move_to(driver.rect_of("Verdict/Casual").centre());
    driver.wait(ticks_per_second);
    CHECK(driver.says("try Ask > Search harder"));
    CHECK(driver.editor().ghosts.finder.found(RouteStyle::fast)->finding.found());

    driver.drag({driver.cell({9, 9}), driver.cell({11, 9})});
    driver.settle();
    CHECK_FALSE(driver.says("No route found"));

    driver.click("Verdict/Casual");
    driver.settle();
    CHECK(driver.says(" early, "));
    driver.click("Casual/Keep");
    driver.press("Enter");
    REQUIRE(driver.area().routes.size() == 1);
    CHECK(replay(stage_of(driver.project()), {24, 144}, driver.area().routes[0]->inputs.unpacked())
              .fate == Fate::exit);
}

TEST_CASE("Only an exit that is walled off is called impossible") {
    Driver driver(level("....###\n.S..#E#\n#######"));
    turn_finder_on(driver);
    CHECK(driver.shows("Verdict/Fastest/Impossible: the exit is walled off"));
}

TEST_CASE("An area with no exit gets a plain message") {
    Driver driver(level(".S..\n####"));
    turn_finder_on(driver);
    CHECK(driver.says("This area has no exit"));
}

TEST_CASE("The reach map follows the chosen abilities", "[slow]") {
    Driver driver(wide_gap());
    driver.click("Verdict/Reach map");
    driver.settle();
    CHECK(driver.says("1 coin and 0 exits out of reach"));

    driver.click("Reach abilities");
    driver.click("Reach with/Dash");
    driver.click("Reach with/Slide");
    driver.settle();
    CHECK(driver.says("Exit out of reach"));
}

TEST_CASE("The jump guide shows each kind of jump from the pointer") {
    Driver driver(wide_gap());
    driver.press("J");
    driver.move_to(driver.cell({1, 8}));
    for (const char* name : {"Jump", "Dash jump", "Dash-slide-jump", "Perfect dash-slide-jump"}) {
        CHECK(driver.shows(std::string("Canvas/") + name));
    }
}

TEST_CASE("A promise is green while it holds, and red with a ghost when an edit breaks it",
          "[slow]") {
    Project project = wide_gap();
    edit_first_area(project).settings.abilities = {Ability::jump, Ability::dash};
    Driver driver(project);
    turn_finder_on(driver);
    driver.click("Right/Promises");
    driver.choose("Add a promise", "Needs ability");
    driver.settle();
    CHECK(driver.editor().ghosts.finder.checks().area(driver.area().id)->ok());

    driver.drag({driver.cell({9, 9}), driver.cell({11, 9})});
    driver.settle();
    CHECK_FALSE(driver.editor().ghosts.finder.checks().area(driver.area().id)->ok());
    driver.click("Show the ghost");
    CHECK(driver.shows("Timeline/Against the promise"));
}

TEST_CASE("A recorded attempt has timing windows too") {
    Driver driver(level("........\n........\n........\n.S.....E\n###..###"));
    driver.press("F5");
    driver.hold("Right");
    driver.wait(10);
    driver.hold("Space");
    driver.wait(60);
    driver.press("Esc");
    driver.click("Timeline/Attempt 1");
    driver.settle();
    CHECK(driver.says(" early, "));
}

} // namespace ghostline::test
