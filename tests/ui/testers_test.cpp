#include "base/files.h"
#include "formats/open.h"
#include "support/catch.h"
#include "support/levels.h"
#include "support/play_logs.h"
#include "ui/driver.h"

namespace ghostline::test {
namespace {

Project tested_level() {
    return level("..........\n..........\nS........E\n####..####");
}

} // namespace

TEST_CASE("Dropped play-tests show their figures, follow edits, and are there again next time") {
    const ScratchFolder home;
    ProjectFolder(home / "game").save(tested_level());
    const std::string file = home.write(
        "one.playtest", encode_play_log(play_log_of(
                            tested_level(), {1},
                            {inputs("200 right"), inputs("24 right, 20 right jump, 100 right")},
                            "Too hard ## %s")));
    {
        Driver driver(open_project(home / "game"), home.path());
        const Image before = driver.picture_of("Canvas/View");
        driver.send(FilesDropped{{file, home.write("bad.playtest", "[")}});
        CHECK(driver.says("bad.playtest"));
        driver.press("Enter");
        driver.settle();
        CHECK(driver.says("2 attempts by 1 tester, with 1 death."));
        CHECK(driver.says("Too hard ## %s"));
        CHECK(driver.says("The ghost's window"));
        CHECK(driver.picture_of("Canvas/View") != before);

        driver.drag({driver.cell({4, 3}), driver.cell({5, 3})});
        driver.click("Play-tests");
        driver.settle();
        CHECK(driver.says("with 0 deaths."));
        CHECK(driver.says("2 attempts made on an older version"));
    }
    Driver later(open_project(home / "game"), home.path());
    later.click("Play-tests");
    later.settle();
    CHECK(later.says("with 1 death."));
    later.click("Close");
    later.wait(2);
    CHECK_FALSE(later.shows("Play-tests"));
}

TEST_CASE("The designer's keys reach the player and the browser") {
    Driver driver(tested_level());
    Host& host = driver.ui().host;
    std::string asked;
    host.players = {driver.home().path()};
    host.player_folder = driver.home() / "launched";
    host.start_program = [&](const auto&, const auto& arguments) { asked = arguments.back(); };
    host.serve = [](const auto&) { return "http://here/"; };
    host.open_in_browser = [&](const std::string& address) { asked = address; };
    driver.ui().controls.bindings.keys[Button::jump] = {"/"};
    driver.press("Ctrl+F5");
    CHECK(asked == "jump=/");

    driver.press("Ctrl+Shift+F5");
    CHECK(driver.says("./run build web"));
    driver.press("Enter");
    driver.home().write("players/web/ghostline-player.wasm", "program");
    driver.home().write("players/web/ghostline-player.js", "script");
    driver.press("Ctrl+Shift+F5");
    CHECK(asked == "http://here/?area-id=" + to_string(driver.area().id) + "&key=jump%3D%2F");
}

TEST_CASE("A dropped sound replaces the one that its name suggests, and is heard in play") {
    Driver driver(tested_level());
    const std::string file =
        driver.home().write("SFX_Wall Jump 03.OGG", read_file(fixture("beep.ogg")));
    driver.send(FilesDropped{{file, driver.home().write("broken.wav", "RIFF")}});
    CHECK(driver.says("broken.wav"));
    driver.press("Enter");
    REQUIRE(driver.project().sounds.effects.size() == 1);
    CHECK(driver.project().sounds.effects[0].name == "wall_jump");
    CHECK(driver.project().sound_files->size() == 1);

    driver.send(FilesDropped{{file}});
    driver.choose("Use as", "New music, for this area");
    driver.click("Use");
    CHECK(driver.project().sound_files->size() == 1);
    driver.press("F5");
    driver.hold_for("Space", 5);
    const Soundscape sounds = driver.window().take_sounds();
    CHECK(sounds.music == "SFX_Wall Jump 03");
    CHECK(sounds.cues.contains(EventKind::jump));
    driver.press("Esc");
    CHECK(driver.window().take_sounds().music.empty());

    driver.menu("File", "Sounds and music…");
    driver.click("SFX_Wall Jump 03/Reset");
    CHECK(driver.project().sounds.music.empty());
    CHECK(driver.area().settings.music == "rooftops");
}

TEST_CASE(
    "A folder that is picked in the system's dialog is written into only if nothing is lost") {
    const ScratchFolder scratch;
    const BrowserRequest request{.new_name = "game"};
    CHECK(folder_to_write(request, scratch.path()) == scratch.path());
    scratch.write("game/notes.txt", "mine");
    CHECK(folder_to_write(request, scratch.path()) == scratch / "game-2");
}

TEST_CASE("Each place that the ghosts can be asked about has its prompt") {
    Driver driver(tested_level());
    driver.editor().ghosts.finder.is_on = true;
    driver.menu("Routes", "Keep away from this point");
    driver.wait(2);
    CHECK(driver.says("should keep away from"));
}

} // namespace ghostline::test
