// The names in a shipped game's folder, which the export writes and the player looks for.
#pragma once

#include "schema/names.h"

#include <filesystem>

namespace ghostline {

constexpr std::string_view player_program_name = "ghostline-player";
constexpr std::string_view shipped_project_folder = "game";

/// What a player can be built for. `linux` is a macro of some compilers.
enum class System { gnu_linux, windows, web };

constexpr auto names_of(System) {
    return names("linux", "windows", "web");
}

/// Where the players are: this system's own beside the editor, and each other in `players/NAME`.
struct Players {
    std::filesystem::path folder;
    System own = System::gnu_linux;

    std::filesystem::path program_for(System system) const {
        constexpr auto endings = names("", ".exe", ".wasm");
        return (system == own ? folder : folder / "players" / name_of(system)) /
               std::string(player_program_name).append(endings[index_of(system)]);
    }
};

} // namespace ghostline
