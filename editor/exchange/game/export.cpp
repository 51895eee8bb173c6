#include "game/export.h"

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "formats/project_files.h"
#include "menus/control_help.h"
#include "menus/shipping.h"
#include "rooms/area_choice.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

constexpr std::string_view notices_name = "THIRD-PARTY-NOTICES.txt";

constexpr std::string_view read_me_text = R"({name}

Double-click {program} to play. If nothing happens, allow it to be run as a
program in its properties. The folder can be moved anywhere, but keep it whole.

{controls}
Keys go by their place on a US keyboard. Menus take the arrows and Enter, the
mouse or a gamepad. F11 switches to fullscreen and back.

Your best times and their ghosts are kept in ~/.local/state/ghostline/records.

It needs Linux with X11 or XWayland, and OpenGL 3.3.
Made with Ghostline. The work of others is listed in {notices}.
)";

std::string game_read_me(const Project& project) {
    const auto row = [](std::string_view action, std::string_view keys, std::string_view pad) {
        return fmt::format("    {:<10} {:<20} {}\n", action, keys, pad);
    };
    std::string controls = row("", "Keyboard", "Gamepad");
    for (const menus::ControlHelp& line : menus::game_help(project)) {
        controls += row(line.action, join(line.keys, ", "), join(line.pad, ", "));
    }
    return fmt::format(read_me_text, fmt::arg("name", project.name),
                       fmt::arg("program", player_program_name), fmt::arg("controls", controls),
                       fmt::arg("notices", notices_name));
}

/// cmake/PlayerLibraries.cmake makes `folder`.
void add_player_libraries(Exported& exported, const std::filesystem::path& folder) {
    std::set<std::string> names;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
        names.insert(entry.path().filename().string());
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

} // namespace

Exported export_game(const Project& project, const std::filesystem::path& player_program) {
    if (first_playable(project) == nullptr) {
        throw Error("no area has a spawn, apart from drafts, so there is nothing to play");
    }
    Exported exported;
    exported.files.push_back(
        {std::string(player_program_name), read_file(player_program), FileUse::program});
    add_player_libraries(exported, player_program.parent_path() / "lib");
    exported.whole_folder = shipped_project_folder;
    exported.files.push_back({"README.txt", game_read_me(project)});
    // Whatever an earlier export left in the folder is no part of this game.
    for (ProjectFile& file : encode_project(project, FileLists::exclusive)) {
        exported.files.push_back(
            {fmt::format("{}/{}", shipped_project_folder, file.name), std::move(file.bytes)});
    }
    return exported;
}

} // namespace ghostline
