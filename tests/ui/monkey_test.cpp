#include "common/actions.h"
#include "formats/open.h"
#include "shell/shell.h"
#include "support/catch.h"
#include "support/levels.h"
#include "ui/driver.h"

namespace ghostline::test {
namespace {

/// Uses the window at random, through the events that a user would cause.
class Monkey {
public:
    Monkey(Driver& driver, unsigned seed) : driver_(driver), random_(seed) {}

    void act() {
        const std::size_t choice = roll(20);
        if (choice < 9) {
            use_a_control();
        } else if (choice < 14) {
            use_the_mouse();
        } else if (choice < 18) {
            use_a_command();
        } else {
            driver_.press(choice == 18 ? "Esc" : "Ctrl+1");
        }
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
        const bool has_popup = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
        const std::size_t reach =
            has_popup ? std::min<std::size_t>(8, controls.size()) : controls.size();
        const WidgetRecord& control = controls[controls.size() - 1 - roll(reach)];
        if (control.path.find("Save") != std::string::npos) {
            return;
        }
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

    /// As from a menu. Those of the File menu would leave the project, or write elsewhere.
    void use_a_command() {
        const std::vector<Action>& all = driver_.ui().commands.actions.all();
        const Action& action = all[roll(all.size())];
        if (!action.menu.starts_with("File") && action.menu != "Help" &&
            !driver_.ui().commands.dialogs.is_open() &&
            driver_.ui().commands.actions.is_available(action)) {
            driver_.ui().commands.trigger(action.id);
        }
    }

    Driver& driver_;
    std::mt19937 random_;
};

int number_from(const char* variable, int otherwise) {
    const char* text = std::getenv(variable);
    return text != nullptr ? std::stoi(text) : otherwise;
}

} // namespace

TEST_CASE("After a monkey has used the window, the project saves whole and undoes to its start") {
    // Searches end when they will, so only with the finder off does a seed always do the same.
    const bool finds_routes = GENERATE(false, true);
    CAPTURE(finds_routes);
    const int actions = number_from("MONKEY_ACTIONS", 6000) / (finds_routes ? 6 : 1);
    const int seed = number_from("MONKEY_SEED", 1);
    const Project start = open_project(source_path("samples/hammer")).project;
    Driver driver(start);
    Workspace& workspace = driver.ui().workspace();
    workspace.ids() = IdSource(seed);
    Monkey monkey(driver, seed);
    for (int action = 0; action < actions; ++action) {
        monkey.act();
        RouteFinder& finder = driver.editor().ghosts.finder;
        finder.is_on = finds_routes;
        finder.shows_matrix = finder.shows_matrix && finds_routes;
    }
    driver.ui().commands.dialogs.close_all();
    stop_playing(driver.ui());
    workspace.finish();
    CHECK((finds_routes || std::cmp_greater(workspace.document().steps_done(), actions / 500)));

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
