#include "platform/system.h"
#include "player/player.h"
#include "player/player_command.h"

#include <iostream>

int main(int argc, char** argv) {
    using namespace ghostline;
    survive_file_size_limit();
    return run_player_command({argv + 1, argv + argc}, std::cout, std::cerr,
                              {program_folder, run_player});
}
