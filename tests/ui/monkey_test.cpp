#include "base/error.h"
#include "base/files.h"
#include "common/actions.h"
#include "formats/open.h"
#include "shell/page_table.h"
#include "shell/shell.h"
#include "support/catch.h"
#include "support/environment.h"
#include "support/levels.h"
#include "ui/driver.h"

namespace ghostline::test {
namespace {

/// Uses the window at random, through the events that a user would cause.
class Monkey {
public:
    Monkey(Driver& driver, unsigned seed) : driver_(driver), random_(seed) {
        const auto copy = [&](const std::string& name, const std::string& from) {
            files_.emplace_back(driver.home().write(name, read_file(source_path(from))));
        };
        copy("moss.png", "resources/starter/art/tiles.png");
        copy("Hero Idle.png", "resources/starter/art/hero.png");
        copy("one.playtest", "tests/fixtures/playtests/made-up-1.playtest");
        files_.emplace_back(driver.home().write(
            "jump.wav",
            std::string_view("RIFF\46\0\0\0WAVEfmt "
                             "\20\0\0\0\1\0\1\0\100\37\0\0\100\37\0\0\1\0\10\0data\2\0\0\0ab",
                             46)));
        files_.emplace_back(driver.home().write(
            "level.tmx", "<map width='20' height='10' tilewidth='16' tileheight='16'><objectgroup>"
                         "<object id='1' name='Zork' x='0' y='80' width='320' "
                         "height='80'/></objectgroup></map>"));
        driver.ui().host.run_program = [](const auto&, const auto&) {
            throw Error("there is no Godot");
        };
    }

    std::set<Page> pages;
    /// By title.
    std::set<std::string> dialogs;

    void act() {
        const std::size_t choice = roll(80);
        if (choice < 36) {
            use_a_control();
        } else if (choice < 56) {
            use_the_mouse();
        } else if (choice < 70) {
            use_a_command();
        } else if (choice < 72) {
            driver_.send(FilesDropped{{files_[roll(files_.size())]}});
        } else {
            driver_.press(choice < 76 ? "Esc"
                                      : "Ctrl+" + std::to_string(choice < 78 ? 1 : 1 + roll(7)));
        }
        pages.insert(driver_.editor().navigator.page);
        driver_.wait(1);
        close_file_browser();
    }

private:
    /// It would lead out of the scratch folder.
    bool close_file_browser() {
        driver_.wait(2);
        const bool is_open = driver_.ui().commands.dialogs.is_open() && driver_.shows("Up");
        if (is_open) {
            driver_.ui().commands.dialogs.close_all();
            driver_.wait(2);
        }
        return is_open;
    }
    std::size_t roll(std::size_t count) { return random_() % count; }

    Vec2 anywhere() {
        return {250.0 + static_cast<double>(roll(1000)), 110.0 + static_cast<double>(roll(800))};
    }

    void use_a_control() {
        std::vector<WidgetRecord> controls = driver_.widgets();
        std::erase_if(controls, [](const WidgetRecord& each) { return !each.is_control; });
        // A dialog or a menu is drawn last, and nothing behind it can be used.
        if (const std::string last = controls.back().path;
            driver_.ui().commands.dialogs.is_open()) {
            const std::string title = last.substr(0, last.find('/'));
            dialogs.insert(title);
            std::erase_if(controls,
                          [&](const WidgetRecord& each) { return !each.path.starts_with(title); });
        } else if (ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup) && controls.size() > 8) {
            controls.erase(controls.begin(), controls.end() - 8);
        }
        const WidgetRecord& control = controls[roll(controls.size())];
        driver_.click_at(control.rect.centre(),
                         roll(12) == 0 ? MouseButton::right : MouseButton::left);
        if (!close_file_browser() && ImGui::GetIO().WantTextInput) {
            constexpr std::array words{"0", "3", "-8", "40", "0,5", "é \"../\\", "##"};
            driver_.type(words[roll(words.size())]);
            driver_.press("Enter");
        }
    }

    void use_the_mouse() {
        Vec2 from = anywhere();
        const std::vector<Handle> handles =
            driver_.editor().tools.handles(driver_.ui().workspace(), 4);
        if (!handles.empty() && driver_.shows("Canvas/View") && roll(4) == 0) {
            from = driver_.window_of(handles[roll(handles.size())].at);
        }
        if (RectF{0, 70, 1600, 1000}.contains(from)) {
            driver_.drag({from, roll(2) == 0 ? from : anywhere()},
                         roll(6) == 0 ? MouseButton::right : MouseButton::left);
        }
    }

    /// As from a menu. The preferences could take away the keys that the monkey needs.
    void use_a_command() {
        const std::vector<Action>& all = driver_.ui().commands.actions.all();
        const Action& action = all[roll(all.size())];
        if (action.id != "preferences" && !driver_.ui().commands.dialogs.is_open() &&
            driver_.ui().commands.actions.is_available(action)) {
            driver_.ui().commands.trigger(action.id);
        }
    }

    Driver& driver_;
    std::mt19937 random_;
    Paths files_;
};

} // namespace

TEST_CASE("After a monkey has used the window, the project saves whole and undoes to its start") {
    // Searches end when they will, so only with the finder off does a seed always do the same.
    const auto [sample, finds_routes] = GENERATE(table<std::string, bool>(
        {{"hammer", false}, {"caverns", false}, {"rooms", false}, {"hammer", true}}));
    CAPTURE(sample, finds_routes);
    const int actions = number_from("MONKEY_ACTIONS", 3600) / (finds_routes ? 8 : 3);
    const int seed = number_from("MONKEY_SEED", 1);
    Project start = open_project(source_path("samples/" + sample)).project;
    Driver driver(start);
    Workspace& workspace = driver.ui().workspace();
    workspace.ids() = IdSource(seed);
    Monkey monkey(driver, seed + sample.size());
    std::size_t most_steps = 0;
    for (int action = 0; action < actions; ++action) {
        monkey.act();
        // It may have opened another project.
        if (workspace.document().step_labels().empty()) {
            start = workspace.document().committed();
        }
        most_steps = std::max(most_steps, workspace.document().steps_done());
        RouteFinder& finder = driver.editor().ghosts.finder;
        finder.is_on = finds_routes;
        finder.shows_matrix = finder.shows_matrix && finds_routes;
    }
    driver.ui().commands.dialogs.close_all();
    stop_playing(driver.ui());
    workspace.finish();
    if (!finds_routes && actions >= 1200) {
        CAPTURE(monkey.dialogs);
        CHECK(most_steps > 10);
        CHECK(monkey.pages.size() == page_table().size());
        CHECK(monkey.dialogs.size() >= 6);
    }

    const ScratchFolder scratch;
    ProjectFolder(scratch.path()).overwrite(workspace.project());
    const Project saved = open_project(scratch.path()).project;
    CHECK(saved.areas == workspace.project().areas);
    CHECK(saved.tilesets == workspace.project().tilesets);
    CHECK(saved.enemies == workspace.project().enemies);
    CHECK(saved.weapons == workspace.project().weapons);

    workspace.go_to_step(0);
    CHECK(workspace.project() == start);
}

} // namespace ghostline::test
