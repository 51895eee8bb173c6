#include "cli/command_line.h"
#include "platform/system.h"
#include "player/player.h"
#include "studio/run_editor.h"

#include <iostream>

int main(int argc, char** argv) {
    using namespace ghostline;
    survive_file_size_limit();
    return run_command_line({argv + 1, argv + argc}, std::cout, std::cerr,
                            {run_editor, run_player});
}
