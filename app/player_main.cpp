#include "platform/system.h"
#include "player/player.h"
#include "player/player_command.h"

#include <iostream>

int main(int argc, char** argv) {
    using namespace ghostline;
    return run_main(argc, argv, [](const std::vector<std::string>& arguments) {
        return run_player_command(arguments, std::cout, std::cerr, {program_folder, run_player});
    });
}
