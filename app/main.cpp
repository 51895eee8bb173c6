#include "cli/command_line.h"
#include "player/player.h"
#include "studio/run_editor.h"

#include <iostream>

int main(int argc, char** argv) {
    using namespace ghostline;
    return run_command_line({argv + 1, argv + argc}, std::cout, std::cerr,
                            {run_editor, run_player});
}
