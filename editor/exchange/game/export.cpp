#include "game/export.h"

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "formats/project_files.h"
#include "game/site.h"
#include "menus/control_help.h"
#include "menus/found_routes.h"
#include "rooms/area_choice.h"
#include "sound/sound_file.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

constexpr std::string_view notices_name = "THIRD-PARTY-NOTICES.txt";

constexpr std::string_view read_me_text = R"({name}

Double-click {program} to play. {if_refused}
The folder can be moved anywhere, but keep it whole.

{controls}
Keys go by their place on a US keyboard. Menus take the arrows and Enter, the
mouse or a gamepad. F11 switches to fullscreen and back. Options has the
volumes, and lets you change the keys and buttons.

If you are testing: pause to pin a comment, and choose Save play-test when you
are done. Send that file to the designer. The game itself sends nothing.

Your best times and your attempts are kept in {state}.

It needs {needs}, and OpenGL 3.3.
Made with Ghostline. The work of others is listed in {notices}.
)";

std::string game_read_me(const Project& project, System system, const std::string& program) {
    const auto row = [](std::string_view action, std::string_view keys, std::string_view pad) {
        return fmt::format("    {:<10} {:<20} {}\n", action, keys, pad);
    };
    std::string controls = row("", "Keyboard", "Gamepad");
    for (const menus::ControlHelp& line : menus::game_help(project)) {
        controls += row(line.action, join(line.keys, ", "), join(line.pad, ", "));
    }
    const bool is_windows = system == System::windows;
    return fmt::format(
        read_me_text, fmt::arg("name", project.name), fmt::arg("program", program),
        fmt::arg("controls", controls), fmt::arg("notices", notices_name),
        fmt::arg("if_refused",
                 is_windows
                     ? "If Windows warns of an unknown\npublisher, choose More info, and then Run "
                       "anyway."
                     : "If nothing happens, allow it to be run as a\nprogram in its properties."),
        fmt::arg("state", is_windows ? "%LOCALAPPDATA%\\Ghostline" : "~/.local/state/ghostline"),
        fmt::arg("needs", is_windows ? "Windows 10 or later" : "Linux with X11 or XWayland"));
}

/// cmake/PlayerLibraries.cmake makes `folder`.
void add_player_libraries(Exported& exported, const std::filesystem::path& folder) {
    std::set<std::string> names;
    for (const FolderEntry& entry : entries_of(folder)) {
        names.insert(entry.path.filename().string());
    }
    if (names.erase(std::string(notices_name)) == 0) {
        exported.warnings.push_back(
            fmt::format("{} is missing, so the game has no libraries or notices with it, and may "
                        "start only on this machine",
                        (folder / notices_name).string()));
        return;
    }
    exported.files.push_back({std::string(notices_name), read_file(folder / notices_name)});
    for (const std::string& name : names) {
        exported.files.push_back({"lib/" + name, read_file(folder / name)});
    }
}

void warn_of_broken_sounds(Exported& exported, const Project& project) {
    for (const ProjectPath& file : files_in_use(project.sounds)) {
        try {
            const auto found = project.sound_files->find(file);
            decode_sound(found != project.sound_files->end() ? found->second
                                                             : throw Error("it is missing"));
        } catch (const Error& error) {
            exported.warnings.push_back(
                fmt::format("{} will be silent: {}", file.path, error.what()));
        }
    }
}

} // namespace

Exported export_game(const Project& project, System system, const std::filesystem::path& player) {
    if (first_playable(project) == nullptr) {
        throw Error("no area has a spawn, apart from drafts, so there is nothing to play");
    }
    if (!is_file(player)) {
        throw Error(
            player.string(),
            fmt::format("cannot read the player for {0}. Ghostline's packages come with it; in a "
                        "checkout, `./run build {0}` makes it",
                        name_of(system)));
    }
    Exported exported;
    warn_of_broken_sounds(exported, project);
    // Whatever an earlier export left in the folder is no part of this game.
    std::vector<ProjectFile> files = encode_project(project, FileLists::exclusive);
    files.push_back({std::string(menus::found_routes_name), menus::find_routes_to_race(project)});
    if (system == System::web) {
        add_player_libraries(exported, player.parent_path() / "lib");
        add_site(exported, project, files, player);
        return exported;
    }
    const std::string program = player.filename().string();
    exported.files.push_back({program, read_file(player), FileUse::program});
    add_player_libraries(exported, player.parent_path() / "lib");
    exported.whole_folder = shipped_project_folder;
    exported.files.push_back({"README.txt", game_read_me(project, system, program)});
    for (ProjectFile& file : files) {
        exported.files.push_back(
            {fmt::format("{}/{}", shipped_project_folder, file.name), std::move(file.bytes)});
    }
    return exported;
}

} // namespace ghostline
