// Playing the game as a tester would, and opening what testers send back.
#include "base/error.h"
#include "base/text.h"
#include "game/export.h"
#include "playtest/launching.h"
#include "shell/shell.h"
#include "widgets/icons.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

void launch_player(Ui& ui) {
    ui.workspace().finish();
    or_explain(ui.commands, "The player could not be started", [&] {
        ui.host.start_program(
            ui.host.players.program_for(ui.host.players.own),
            prepare_launch(ui.workspace(), ui.controls.bindings, ui.host.player_folder));
    });
}

void play_in_browser(Ui& ui) {
    ui.workspace().finish();
    or_explain(ui.commands, "The game could not be opened in a browser", [&] {
        std::string address = ui.host.serve(export_game(ui.workspace().project(), System::web,
                                                        ui.host.players.program_for(System::web))
                                                .files);
        ui.commands.toasts.add(fmt::format(
            "The game is at {}, for this machine only, until the editor is closed.", address));
        address += launch_query(ui.workspace(), ui.controls.bindings);
        try {
            ui.host.open_in_browser(address);
        } catch (const Error& error) {
            throw Error(
                fmt::format("{}. Open this address yourself:\n\n{}", error.what(), address));
        }
    });
}

} // namespace

void open_play_tests(Ui& ui, const Paths& paths) {
    TesterFiles& testers = ui.editor->ghosts.testers;
    std::vector<std::string> problems = testers.add(play_test_files(paths));
    if (!testers.empty()) {
        testers.is_shown = true;
        ui.editor->navigator.page = Page::level;
        ui.editor->navigator.tab = SideTab::testers;
    }
    if (constexpr std::size_t most_shown = 8; !problems.empty()) {
        const std::string title = counted(problems.size(), "file") + " could not be read";
        problems.resize(std::min(problems.size(), most_shown));
        tell(ui.commands, title, join(problems, "\n\n"));
    }
}

void add_tester_actions(Ui& ui) {
    Actions& actions = ui.commands.actions;
    const auto can_launch = [&] { return ui.host.start_program && ui.workspace().shows_an_area(); };
    const auto can_serve = [&] { return ui.host.serve && ui.workspace().shows_an_area(); };
    actions.start_group("File", When::editing);
    actions.add({"launch", "Launch as player", icon::play, {"Ctrl+F5"}}, can_launch,
                [&] { launch_player(ui); });
    actions.add({"play_in_browser", "Play in browser", {}, {"Ctrl+Shift+F5"}}, can_serve,
                [&] { play_in_browser(ui); });
    actions.add({"open_play_tests", "Open play-tests…", icon::testers}, [&] {
        browse_for_several(
            ui.commands, ui.workspace(),
            {.title = "Open play-tests",
             .verb = "Open",
             .is_choice = is_play_test_file,
             .help =
                 "A file that a tester saved. With no name, Open takes all those in this folder.",
             .takes_any_folder = true},
            [&](const Paths& paths) { open_play_tests(ui, paths); });
    });
}

} // namespace ghostline
