#include "document/entity_types.h"
#include "document/wiring.h"
#include "support/catch.h"
#include "support/levels.h"
#include "tools/device_presets.h"
#include "ui/driver.h"

namespace ghostline::test {
namespace {

Entity chosen_device(Driver& driver) {
    REQUIRE(driver.ui().workspace().only_selected() != nullptr);
    return *driver.ui().workspace().only_selected();
}

Entity drop_device(Driver& driver, const std::string& name, Point cell) {
    driver.click("Palette/" + name);
    driver.click_at(driver.cell(cell));
    return chosen_device(driver);
}

Vec2 device_handle(Driver& driver, Handle::Kind kind) {
    const double reach = 7 / driver.editor().navigator.viewport().zoom();
    const std::vector<Handle> handles =
        driver.editor().tools.handles(driver.ui().workspace(), reach);
    const auto found = std::ranges::find(handles, kind, &Handle::kind);
    REQUIRE(found != handles.end());
    return driver.window_of(found->at);
}

} // namespace

TEST_CASE("Every device of the palette is placed with a pick and a click") {
    Driver driver;
    int column = 8;
    for (const DevicePreset& preset : device_presets()) {
        const Entity placed = drop_device(driver, std::string(preset.name), {column += 2, 12});
        CHECK(placed.kind.index() == preset.kind.index());
    }
    CHECK(driver.steps() == device_presets().size());
}

TEST_CASE("The link above the palette brings the devices into view") {
    Driver driver;
    driver.click("Palette/Go to/Devices");
    CHECK(driver.rect_of("Palette/List").contains(driver.rect_of("Palette/Shape").centre()));
}

TEST_CASE("A wire is dragged from a switch to a laser, and cut again") {
    Driver driver;
    drop_device(driver, "Blinking laser", {20, 18});
    drop_device(driver, "Touch switch", {10, 18});
    driver.drag({device_handle(driver, Handle::Kind::wire), driver.cell({15, 10})});
    CHECK(driver.steps() == 2);
    driver.drag({device_handle(driver, Handle::Kind::wire), driver.cell({20, 17})});
    CHECK(on_signal_of(*first_entity<Killzone>(driver.area())) == OnSignal::turns_off);
    CHECK(driver.says("To killzone at 20, 16"));
    driver.click_at(device_handle(driver, Handle::Kind::cut_wire));
    CHECK(wires_in(driver.project(), driver.area()).empty());
    CHECK(driver.steps() == 4);
}

TEST_CASE("A teleporter stays in hand until its pair is whole") {
    Driver driver;
    drop_device(driver, "Teleporter", {10, 18});
    CHECK(driver.says("It leads nowhere yet"));
    driver.click_at(driver.cell({20, 18}));
    CHECK(wires_in(driver.project(), driver.area()).size() == 2);
    CHECK(driver.editor().tools.tool == Tool::select);
}

TEST_CASE("A shape's points are dragged, added and deleted, down to three") {
    Driver driver;
    drop_device(driver, "Shape", {10, 18});
    const auto points = [&] { return std::get<FreeShape>(chosen_device(driver).kind).points; };
    driver.drag({driver.window_of({224, 272}), driver.window_of({240, 256})});
    CHECK(points() == Polygon{{0, 32}, {80, -16}, {64, 32}});
    driver.drag({driver.window_of({200, 280}), driver.window_of({176, 256})});
    CHECK(points() == Polygon{{0, 32}, {16, -16}, {80, -16}, {64, 32}});
    driver.hold("Alt");
    driver.click_at(driver.window_of({240, 256}));
    driver.click_at(driver.window_of({176, 256}));
    CHECK(points() == Polygon{{0, 32}, {16, -16}, {64, 32}});
}

TEST_CASE("A schedule's bar is dragged on the timeline, and snaps to the beats") {
    Driver driver;
    drop_device(driver, "Blinking laser", {20, 18});
    const RectF track = driver.rect_of("Schedule/Killzone at 20, 16/Track").grown(-8);
    const auto at = [&](double tick) {
        return Vec2{track.x + track.width * tick / driver.editor().timeline_state.fitted_length,
                    track.centre().y};
    };
    driver.drag({at(60), at(70), at(79)});
    CHECK(*schedule_of(chosen_device(driver)) == Schedule{true, 78, 42, 0});
    driver.press("Ctrl+B");
    driver.drag({at(30), at(50), at(68)});
    CHECK(*schedule_of(chosen_device(driver)) == Schedule{true, 78, 42, 90});
    CHECK(driver.steps() == 3);
}

TEST_CASE("A spring that is turned in the inspector lies along its wall") {
    Driver driver;
    drop_device(driver, "Spring", {10, 18});
    CHECK(driver.says("128 px"));
    driver.choose("Inspector/Direction", "Right");
    CHECK(*size_of(chosen_device(driver)) == Size{8, 16});
}

TEST_CASE("A type is made to act as a spring, and one of its entities as something else") {
    Driver driver;
    add_entity_type(driver.ui().workspace(), "Mushroom");
    driver.wait(1);
    driver.click("Palette/Mushroom");
    driver.choose("Type/Acts as", "Spring");
    CHECK(!driver.shows("Type/Acting/Size/Width"));
    driver.enter("Type/Acting/Distance", "64");
    driver.click_at(driver.cell({10, 18}));
    CHECK(std::get<Spring>(actor_of(driver.project(), chosen_device(driver)).kind).distance == 64);
    driver.choose("Inspector/Acts as", "Lock");
    CHECK(is_one_of<KeyLock>(actor_of(driver.project(), chosen_device(driver))));
    CHECK(!driver.shows("Inspector/Add key"));
}

TEST_CASE("The up key climbs a ladder in the editor's game") {
    Driver driver(level(".\n.\n.\n#h##\n.h\nSh\n####"));
    driver.press("F5");
    driver.hold_for("Right", 7);
    driver.wait(20);
    driver.hold_for("Up", 120);
    const Game& game = driver.editor().playtest.screen().game();
    CHECK(game.attempt().trace.first(EventKind::jump) == nullptr);
    CHECK(to_pixels(game.state().hero.body.feet.y) == 48);
    CHECK(driver.says("Climb"));
}

} // namespace ghostline::test
