#include "support/catch.h"
#include "support/levels.h"
#include "ui/driver.h"

namespace ghostline::test {
namespace {

Project corridor() {
    return level(R"(
        ....................
        ....................
        ....................
        ....................
        ....................
        .S...............E..
        ####################
        ####################)");
}

const Game& game(Driver& driver) {
    return driver.editor().playtest.screen().game();
}

Vec2 feet(Driver& driver) {
    return to_pixels(game(driver).state().hero.body.feet);
}

void walk_to_the_exit(Driver& driver) {
    driver.press("F5");
    driver.hold_for("Right", 120);
    driver.press("Esc");
    driver.click("Right/Ghosts");
}

void keep_as(Driver& driver, std::string_view name) {
    driver.click("Ghosts/Attempt 1");
    driver.click("Attempt 1/Keep");
    driver.type(name);
    driver.press("Enter");
}

} // namespace

TEST_CASE("F5 plays the unsaved edits, and Esc comes back to the same view and selection") {
    Driver driver(corridor());
    driver.click_at(driver.cell({5, 5}));
    driver.press("S");
    driver.click_at(driver.cell({17, 5}));
    driver.send(WheelTurned{{0, 1}});
    const Vec2 corner = driver.window_of({});

    driver.press("F5");
    driver.hold_for("D", 60);
    CHECK(feet(driver) == Vec2{74, 96});
    driver.press("Esc");
    CHECK_FALSE(driver.editor().playtest.is_running());
    CHECK(driver.window_of({}) == corner);
    CHECK(driver.shows("Inspector/Leads to"));
}

TEST_CASE("F6 plays from the pointer, on top of the ground if it points into it") {
    Driver driver(corridor());
    driver.move_to(driver.window_of({200.2, 110}));
    driver.press("F6");
    CHECK(feet(driver) == Vec2{200, 96});
}

TEST_CASE("With no spawn, F5 says so") {
    Driver driver(level("....\n####"));
    driver.press("F5");
    CHECK_FALSE(driver.editor().playtest.is_running());
    CHECK(driver.says("has no spawn"));
}

TEST_CASE("Play owns the keyboard, and takes keys by their place") {
    Driver driver(corridor());
    driver.press("F5");
    driver.press("S");
    driver.press("Ctrl+T");
    CHECK(driver.editor().tools.tool == Tool::brush);
    CHECK(driver.steps() == 0);

    driver.send(KeyChanged{"Q", "A", true}); // AZERTY
    driver.wait(8);
    CHECK(feet(driver).x < 24);
}

TEST_CASE("A gamepad plays") {
    Driver driver(corridor());
    driver.press("F5");
    driver.send(PadChanged{{PadControl::right, PadControl::a}});
    driver.wait(10);
    CHECK(feet(driver).x > 30);
    CHECK(feet(driver).y < 70);
    driver.send(PadChanged{{PadControl::start}});
    CHECK(feet(driver) == Vec2{24, 96});
}

TEST_CASE("Tuning changed during play is felt at once, and can be undone afterwards") {
    Driver driver(corridor());
    driver.press("F5");
    driver.enter("Run/Speed", "60");
    driver.hold_for("Right", 10);
    CHECK(game(driver).state().hero.body.velocity.x == to_speed(60));

    driver.click("Movement/This area");
    driver.enter("Jump/Height", "80");
    driver.press("Esc");
    CHECK(driver.area().tuning == TuningOverrides{{"jump.height", 80}});
    driver.press("Ctrl+Z");
    driver.press("Ctrl+Z");
    CHECK(driver.project() == corridor());
}

TEST_CASE("An attempt leaves a ghost, which is kept as a route and raced") {
    Driver driver(corridor());
    const Image before = driver.picture_of("Canvas/View");
    walk_to_the_exit(driver);
    CHECK(driver.says("Attempt 1/Exit in 1.77 s"));
    CHECK(driver.picture_of("Canvas/View") != before);

    keep_as(driver, "Walk");
    REQUIRE(driver.area().routes.size() == 1);
    CHECK(driver.area().routes[0]->name == "Walk");
    CHECK(driver.area().routes[0]->inputs == inputs("106 right"));

    driver.click("Walk/Race");
    REQUIRE(driver.editor().playtest.rival() != nullptr);
    CHECK(driver.editor().playtest.rival()->ticks() == 106);
}

TEST_CASE("A kept route that an edit breaks shows where, until the edit is undone") {
    Driver driver(corridor());
    walk_to_the_exit(driver);
    keep_as(driver, "Walk");
    driver.click_at(driver.cell({10, 5}));
    CHECK(driver.says("Walk breaks here"));
    const auto ghost = driver.editor().ghosts.all().front();
    CHECK(ghost->trace.at(ghost->breaks_at.value()).feet == Vec2{154, 96});

    SECTION("undone") {
        driver.press("Ctrl+Z");
    }
    SECTION("or repaired") {
        driver.click("Walk/Repair");
        driver.settle();
        CHECK(driver.area().routes[0]->inputs.unpacked().front() == Input{Button::right});
        CHECK(driver.says("Repaired"));
    }
    CHECK_FALSE(driver.says("breaks here"));
    CHECK(driver.says("Walk/Exit in"));
}

TEST_CASE("A route whose door was deleted is repaired for the trip that is left") {
    Project project = corridor();
    edit_first_area(project).routes = {
        Route{.id = {7}, .name = "Walk", .inputs = inputs("106 right")}};
    edit_first_area(project).routes[0].edit().scenario.trip.to = {Id{999}};
    Driver driver(project);
    REQUIRE(driver.says("Walk breaks here"));
    driver.ui().commands.trigger("repair");
    driver.wait(1);
    driver.settle();
    CHECK(driver.area().routes[0]->scenario.trip == Trip{});
    CHECK_FALSE(driver.says("breaks here"));
}

} // namespace ghostline::test
