// What the programs need of the system that they run on. Each system has a file beside this one.
#pragma once

#include "menus/shipping.h"

#include <functional>

namespace ghostline {

using Main = std::function<int(const std::vector<std::string>& arguments)>;

/// Makes the system ready, and gives `main` the arguments in UTF-8, without the program's name. If
/// it fails with no terminal to say so in, its standard error is shown to the user.
int run_main(int argc, char** argv, const Main& main);

System this_system();

bool standard_error_is_terminal();

std::filesystem::path home_folder();
/// Ghostline's own folders for what the user chose, and for what it keeps by itself.
std::filesystem::path config_folder();
std::filesystem::path state_folder();

/// The folder that the running program is in, wherever it was started from.
std::filesystem::path program_folder();

inline Players installed_players() {
    return {program_folder(), this_system()};
}

/// Puts a file where the user will find it, and says where that is. Throws an Error if it cannot.
std::string hand_over_file(const std::string& name, std::string_view bytes);

/// The installed font that is nearest to having this letter.
std::optional<std::filesystem::path> font_file_for(char32_t letter);

} // namespace ghostline
