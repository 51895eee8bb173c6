#include "base/files.h"
#include "support/catch.h"
#include "support/levels.h"
#include "ui/driver.h"

#include <thread>

namespace ghostline::test {
namespace {

namespace fs = std::filesystem;

/// A saved project of two areas.
fs::path two_areas(const ScratchFolder& home) {
    Driver driver;
    driver.menu("Area", "Duplicate area");
    driver.ui().workspace().save_as(home / "game");
    return home / "game";
}

/// As another program would.
void paint_on_disk(const fs::path& folder, std::size_t area, Point cell, CellValue value = 1) {
    Workspace other(open_project(folder));
    other.edit("Paint", [&](Project& project) {
        edit_terrain(project.areas[area].edit()).set(cell, value);
    });
    other.save();
}

bool is_painted(Driver& driver, std::size_t area, Point cell) {
    return terrain_of(*driver.project().areas[area]).at(cell) != 0;
}

void let_seconds_pass(Driver& driver, int seconds) {
    for (int tick = 0; tick < seconds * ticks_per_second; ++tick) {
        driver.wait(1);
        while (driver.editor().autosave && driver.editor().autosave->is_writing()) {
            std::this_thread::yield();
        }
    }
}

} // namespace

TEST_CASE("Work that was three seconds old at a crash is offered at the next start") {
    const bool is_untitled = GENERATE(true, false);
    const ScratchFolder home;
    const ScratchFolder crashed;
    Project work;
    {
        Driver driver(is_untitled ? untitled_project() : open_project(two_areas(home)),
                      home.path());
        driver.click_at(driver.cell({10, 5}));
        let_seconds_pass(driver, 3);
        work = driver.project();
        // A crash leaves the disk as it is now.
        fs::copy(home / "recovery", crashed / "recovery", fs::copy_options::recursive);
    }
    CHECK(files_in(home / "recovery").empty());

    Driver driver(std::nullopt, crashed.path());
    driver.click("Recover");
    CHECK(driver.project() == work);
    CHECK(driver.ui().workspace().document().has_unsaved_changes());
    CHECK((driver.ui().workspace().folder() == nullptr) == is_untitled);
    CHECK_FALSE(files_in(crashed / "recovery").empty());
}

TEST_CASE("Recovered work does not take back what changed on disk after the crash") {
    const ScratchFolder home;
    const ScratchFolder crashed;
    const fs::path folder = two_areas(home);
    {
        Driver driver(open_project(folder), home.path());
        driver.click_at(driver.cell({10, 5}));
        let_seconds_pass(driver, 3);
        fs::copy(home / "recovery", crashed / "recovery", fs::copy_options::recursive);
    }
    paint_on_disk(folder, 1, {20, 5});
    Driver driver(std::nullopt, crashed.path());
    driver.click("Recover");
    CHECK(is_painted(driver, 0, {10, 5}));
    CHECK(is_painted(driver, 1, {20, 5}));
}

TEST_CASE("An exception that ends the editor leaves the unsaved work to be recovered") {
    const ScratchFolder home;
    Project work;
    const auto crash = [&](const std::function<void(Driver&)>& end) {
        Driver driver(open_project(two_areas(home)), home.path());
        driver.click_at(driver.cell({10, 5}));
        work = driver.project();
        end(driver);
    };
    SECTION("unwinding keeps the copy that there is") {
        CHECK_THROWS_AS(crash([](Driver& driver) {
                            let_seconds_pass(driver, 3);
                            throw std::bad_alloc();
                        }),
                        std::bad_alloc);
    }
    SECTION("and the window's loop has the last edits copied first") {
        crash([](Driver& driver) {
            CHECK(driver.window().abandon() == "Start it again to recover your unsaved work");
        });
    }
    Driver driver(std::nullopt, home.path());
    driver.click("Recover");
    CHECK(driver.project() == work);
}

TEST_CASE("A project opens at the area that was open, or at its first if that is gone") {
    const ScratchFolder home;
    const fs::path folder = two_areas(home);
    Driver(open_project(folder), home.path()).click("Area 2");
    CHECK(Driver(open_project(folder), home.path()).area().name == "Area 2");

    OpenedProject opened = open_project(folder);
    opened.project.areas.pop_back();
    CHECK(Driver(opened, home.path()).area().name == "Area 1");
}

TEST_CASE("Saving leaves nothing to recover") {
    const ScratchFolder home;
    Driver driver(open_project(two_areas(home)), home.path());
    driver.click_at(driver.cell({10, 5}));
    let_seconds_pass(driver, 3);
    REQUIRE_FALSE(files_in(home / "recovery").empty());
    driver.press("Ctrl+S");
    let_seconds_pass(driver, 3);
    CHECK(files_in(home / "recovery").empty());
}

TEST_CASE("A change on disk is merged with unsaved edits to another area") {
    const ScratchFolder home;
    const fs::path folder = two_areas(home);
    Driver driver(open_project(folder));
    driver.click_at(driver.cell({10, 5}));
    paint_on_disk(folder, 1, {20, 5});
    // Either the watcher notices, or a save that comes before it does.
    if (GENERATE(true, false)) {
        let_seconds_pass(driver, 2);
        CHECK(is_painted(driver, 1, {20, 5}));
    }
    driver.press("Ctrl+S");
    CHECK(is_painted(driver, 0, {10, 5}));
    CHECK(is_painted(driver, 1, {20, 5}));
    CHECK(open_project(folder).project == driver.project());
}

TEST_CASE("A change on disk to the area being painted asks nothing, and outlives undo") {
    const ScratchFolder home;
    const fs::path folder = two_areas(home);
    Driver driver(open_project(folder));
    driver.click_at(driver.cell({10, 5}));
    paint_on_disk(folder, 0, {11, 5});
    const Project pulled = open_project(folder).project;
    let_seconds_pass(driver, 2);
    CHECK(driver.says("merged with your edits"));
    driver.press("Ctrl+Z");
    driver.press("Ctrl+S");
    CHECK(driver.project() == pulled);
    CHECK(open_project(folder).project == pulled);
}

TEST_CASE("When both painted one cell the user is told which, chooses, and can save afterwards",
          "[slow]") {
    const bool keeps_mine = GENERATE(true, false);
    const ScratchFolder home;
    const fs::path folder = two_areas(home);
    Driver driver(open_project(folder));
    driver.click_at(driver.cell({10, 5}));
    paint_on_disk(folder, 0, {20, 5});
    paint_on_disk(folder, 0, {10, 5}, 2);
    let_seconds_pass(driver, 2);
    if (GENERATE(true, false)) {
        driver.press("Esc");
        driver.press("Ctrl+S");
    }
    CHECK(driver.says("you both painted cell 10, 5"));
    driver.click(keeps_mine ? "Keep mine" : "Take the disk's");
    CHECK(terrain_of(driver.area()).at({10, 5}) == (keeps_mine ? 1 : 2));
    CHECK(is_painted(driver, 0, {20, 5}));
    driver.press("Ctrl+S");
    CHECK(open_project(folder).project == driver.project());
}

TEST_CASE("A file with merge markers is named as such, and is not written over") {
    const ScratchFolder home;
    const fs::path folder = two_areas(home);
    Driver driver(open_project(folder));
    const Project before = driver.project();
    const fs::path file = fs::directory_iterator(folder / "areas")->path();
    const std::string marked = "<<<<<<< HEAD\n" + read_file(file) + "=======\n>>>>>>> theirs\n";
    write_file(file, marked);
    let_seconds_pass(driver, 2);
    CHECK(driver.says("merge"));
    CHECK(driver.says(file.filename().string()));
    CHECK(driver.project() == before);
    driver.press("Ctrl+S");
    CHECK(read_file(file) == marked);
}

TEST_CASE("A moved project with no art opens, saves whole, and is repaired by one Locate") {
    const ScratchFolder home;
    const Project whole = open_project(two_areas(home)).project;
    fs::rename(home / "game", home / "moved");
    fs::rename(home / "moved/art", home / "elsewhere");
    const auto documents = files_in(home / "moved");
    Driver driver(open_project(home / "moved"));
    // Each has a button, and the driver clicks the last.
    const std::string last = missing_art(driver.project()).back().path;
    CHECK(driver.says(last));
    driver.click("Later");
    driver.press("Ctrl+S");
    CHECK(files_in(home / "moved") == documents);

    driver.press("Ctrl+3");
    REQUIRE(driver.says(last + " is missing"));
    driver.click("Problems/Locate…");
    driver.click("elsewhere");
    driver.press("Enter");
    driver.click(fs::path(last).filename().string());
    driver.press("Enter");
    driver.press("Ctrl+S");
    CHECK(open_project(home / "moved").project == whole);
}

} // namespace ghostline::test
