// Playing the game as a tester would, and opening what testers send back.
#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "game/export.h"
#include "shell/shell.h"
#include "widgets/icons.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// The player's options for the open area and the designer's own keys, as names and values.
std::vector<std::pair<std::string, std::string>> player_options(Ui& ui) {
    std::vector<std::pair<std::string, std::string>> options{
        {"area-id", to_string(ui.workspace().area().id)}};
    for (const Rebinding& change : changes_between({}, ui.controls.bindings)) {
        for (const std::string& key :
             change.keys->empty() ? std::vector<std::string>{""} : *change.keys) {
            options.emplace_back("key", fmt::format("{}={}", name_of(change.button), key));
        }
    }
    return options;
}

/// The player gets a copy, so that it plays the project as it is now, saved or not.
void launch_player(Ui& ui) {
    ui.workspace().finish();
    or_explain(ui.commands, "The player could not be started", [&] {
        const std::filesystem::path copy =
            ui.host.player_folder / to_string(ui.workspace().project().area_template->id);
        discard_folder(copy);
        ProjectFolder(copy).overwrite(ui.workspace().project());
        std::vector<std::string> arguments{copy.string()};
        for (const auto& [name, value] : player_options(ui)) {
            arguments.insert(arguments.end(), {"--" + name, value});
        }
        ui.host.start_program(ui.host.players.program_for(ui.host.players.own), arguments);
    });
}

std::string as_query_text(std::string_view text) {
    std::string escaped;
    for (const unsigned char letter : text) {
        escaped += std::isalnum(letter) != 0 ? std::string(1, static_cast<char>(letter))
                                             : fmt::format("%{:02X}", letter);
    }
    return escaped;
}

void play_in_browser(Ui& ui) {
    ui.workspace().finish();
    or_explain(ui.commands, "The game could not be opened in a browser", [&] {
        std::string address = ui.host.serve(export_game(ui.workspace().project(), System::web,
                                                        ui.host.players.program_for(System::web))
                                                .files);
        ui.commands.toasts.add(fmt::format(
            "The game is at {}, for this machine only, until the editor is closed.", address));
        char joint = '?';
        for (const auto& [name, value] : player_options(ui)) {
            address +=
                fmt::format("{}{}={}", std::exchange(joint, '&'), name, as_query_text(value));
        }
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
