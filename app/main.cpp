#include "cli/command_line.h"
#include "player/player.h"
#include "studio/studio.h"

#include <iostream>

int main(int argc, char** argv) {
    using namespace ghostline;
    return run_command_line({argv + 1, argv + argc}, std::cout, std::cerr,
                            {run_studio, run_player});
}
