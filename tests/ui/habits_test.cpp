#include "support/catch.h"
#include "support/levels.h"
#include "ui/driver.h"

namespace ghostline::test {
namespace {

/// A key whose place and printed sign differ, as on a layout other than QWERTY.
void tap(Driver& driver, const std::string& position, const std::string& label) {
    driver.send(KeyChanged{label, position, true});
    driver.send(KeyChanged{label, position, false});
}

void rebind(Driver& driver, const std::string& search, const std::string& keys,
            const std::string& chord) {
    driver.press("F1");
    driver.click("Search");
    driver.type(search);
    driver.click(keys);
    driver.press(chord);
    driver.click("Close");
}

} // namespace

TEST_CASE("The start screen opens a sample, and next time lists what was saved") {
    const ScratchFolder home;
    {
        Driver driver(std::nullopt, home.path());
        driver.click("Ghostline/Heist");
        CHECK(driver.project().areas.size() == 6);
        driver.ui().workspace().save_as(home / "Łódź Ωμέγα Кража");
        driver.press("Ctrl+S");
    }
    Driver driver(std::nullopt, home.path());
    driver.click("Łódź Ωμέγα Кража");
    CHECK(driver.project().areas.size() == 6);
    CHECK(driver.ui().workspace().folder() != nullptr);
}

TEST_CASE("The start screen takes a dropped project, and the window's close button") {
    const ScratchFolder home;
    Driver driver(std::nullopt, home.path());
    SECTION("dropped") {
        driver.send(FilesDropped{{source_path("samples/heist")}});
        CHECK(driver.project().areas.size() == 6);
        CHECK_FALSE(driver.ui().commands.dialogs.is_open());
    }
    SECTION("closed") {
        driver.send(CloseRequested{});
        CHECK(driver.ui().wants_to_quit);
    }
}

TEST_CASE("The command palette runs what is typed, in any order of words") {
    Driver driver;
    driver.press("Ctrl+Shift+P");
    driver.type("BACKGROUND new");
    driver.press("Enter");
    CHECK(driver.ui().workspace().document().step_labels() ==
          std::vector<std::string>{"Add layer"});
    CHECK_FALSE(driver.ui().commands.dialogs.is_open());
}

TEST_CASE("Keys of the editor and the game are rebound, taken from rivals, and remembered") {
    const ScratchFolder home;
    {
        Driver driver(untitled_project(), home.path());
        rebind(driver, "eraser", "eraser/E", "L");
        rebind(driver, "game right", "game_right/Right   D", "N");
        driver.press("Ctrl+H");
    }
    Driver driver(untitled_project(), home.path());
    CHECK(driver.shows("History"));
    CHECK(driver.ui().commands.actions["line"].shortcuts.empty());
    driver.press("L");
    CHECK(driver.editor().tools.tool == Tool::eraser);

    driver.press("F5");
    const auto across = [&] { return driver.editor().playtest.screen().hero().feet.x; };
    const double start = across();
    driver.hold("N");
    driver.wait(10);
    CHECK(across() > start);
}

TEST_CASE("A reset takes its key back from the command that took it") {
    Driver driver;
    rebind(driver, "new project", "new/Ctrl+N", "Ctrl+S");
    driver.press("F1");
    driver.click("Search");
    driver.type("file save");
    driver.click("save/Keys/Reset");
    CHECK(driver.ui().commands.actions["save"].shortcuts == std::vector<std::string>{"Ctrl+S"});
    CHECK(driver.ui().commands.actions["new"].shortcuts.empty());
}

TEST_CASE("The keys that people bring from other editors run the commands that they expect") {
    const auto [chord, action] = GENERATE(table<std::string, std::string>({{"B", "brush"},
                                                                           {"G", "fill"},
                                                                           {"F", "fill"},
                                                                           {"R", "rectangle"},
                                                                           {"U", "rectangle"},
                                                                           {"L", "line"},
                                                                           {"E", "eraser"},
                                                                           {"I", "picker"},
                                                                           {"S", "select"},
                                                                           {"M", "region"},
                                                                           {"Ctrl+G", "grid"},
                                                                           {"Tab", "panels"}}));
    Driver driver;
    driver.press("P");
    const auto is_on = [&driver, id = action] {
        return driver.ui().commands.actions[id].checked();
    };
    const bool was_on = is_on();
    driver.press(chord);
    CHECK(is_on() != was_on);
}

TEST_CASE("The Tiled preset picks with the right button and pans with the wheel") {
    Driver driver;
    driver.press("F1");
    driver.click("Tiled");
    driver.click("Close");
    driver.press("R");
    CHECK(driver.editor().tools.tool == Tool::region);
    driver.press("B");
    driver.click_at(driver.cell({10, 5}));
    driver.click_at(driver.cell({10, 5}), MouseButton::right);
    CHECK(terrain_text(driver.area(), {10, 5, 1, 1}) == "#");

    const double zoom = driver.editor().navigator.viewport().zoom();
    const Vec2 corner = driver.window_of({});
    driver.send(WheelTurned{{0, 1}});
    CHECK(driver.editor().navigator.viewport().zoom() == zoom);
    CHECK(driver.window_of({}).y > corner.y);
}

TEST_CASE("On AZERTY, letters go by their print, and digits and signs by their place too") {
    Driver driver;
    driver.click_at(driver.cell({10, 5}));
    driver.hold("Ctrl");
    tap(driver, "Z", "W");
    CHECK(driver.steps() == 1);
    tap(driver, "W", "Z");
    CHECK(driver.steps() == 0);
    driver.hold("Ctrl", false);

    tap(driver, "2", "É");
    CHECK(driver.editor().tools.brush.terrain == terrain_brushes(driver.area())[1].terrain);
    tap(driver, ".", ":");
    CHECK(driver.editor().playhead.tick() == 1);

    driver.press("F5");
    driver.wait(10);
    tap(driver, "A", "Q");
    CHECK(driver.editor().playtest.screen().game().state().tick == 10);
    tap(driver, "Q", "A");
    CHECK(driver.editor().playtest.screen().game().state().tick == 9);
}

TEST_CASE("On AZERTY, the keys marked - and . work, and the row of digits still goes by place") {
    Driver driver;
    const auto with_shift = [&](const std::string& position, const std::string& label, char typed) {
        driver.hold("Shift");
        driver.window().handle(KeyChanged{label, position, true});
        driver.send(TextTyped{static_cast<char32_t>(typed)});
        driver.send(KeyChanged{label, position, false});
        driver.hold("Shift", false);
    };
    const double zoom = driver.editor().navigator.viewport().zoom();
    tap(driver, "6", "-");
    CHECK(driver.editor().navigator.viewport().zoom() < zoom);
    tap(driver, ",", ";");
    with_shift(",", ";", '.');
    CHECK(driver.editor().playhead.tick() == 2);

    with_shift("6", "-", '6');
    CHECK(std::holds_alternative<Label>(driver.editor().tools.entity));
    tap(driver, "1", "&");
    CHECK(paints(driver.editor().tools.tool));
}

TEST_CASE("A row of the history goes back to just after that step") {
    Driver driver;
    const Project start = driver.project();
    driver.press("Ctrl+H");
    driver.click_at(driver.cell({10, 5}));
    driver.click("Palette/Coin");
    driver.click_at(driver.cell({12, 5}));
    const Project end = driver.project();
    driver.click("History/Opened");
    CHECK(driver.project() == start);
    driver.click("History/" + driver.ui().workspace().document().step_labels().back());
    CHECK(driver.project() == end);
}

TEST_CASE("The UI scale enlarges the editor, and the pointer still paints its own cell") {
    Driver driver;
    const double before = driver.rect_of("Palette/Coin").height;
    driver.press("F1");
    driver.choose("UI scale", "150%");
    driver.click("Close");
    CHECK(driver.rect_of("Palette/Coin").height > 1.4 * before);
    driver.click_at(driver.cell({10, 5}));
    CHECK(terrain_text(driver.area(), {9, 5, 3, 1}) == ".#.");
}

TEST_CASE("Esc closes a menu, and the next click paints") {
    Driver driver;
    driver.click("Menu/Help");
    driver.press("Esc");
    driver.click_at(driver.cell({10, 5}));
    CHECK(driver.steps() == 1);
}

TEST_CASE("What is typed after placing a label is its text") {
    Driver driver;
    driver.click("Palette/Label");
    driver.click_at(driver.cell({10, 5}));
    driver.type("Mind the gap");
    driver.press("Enter");
    CHECK(std::get<Label>(first_entity<Label>(driver.area())->kind).text == "Mind the gap");
}

TEST_CASE("An editor that is left alone stops drawing, until something happens") {
    Driver driver;
    driver.wait(60);
    CHECK(driver.window().stays_idle(1));
    driver.press("Enter");
    driver.wait(60);
    CHECK_FALSE(driver.window().stays_idle(1));
}

} // namespace ghostline::test
