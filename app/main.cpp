#include "cli/command_line.h"
#include "platform/system.h"
#include "player/player.h"
#include "studio/run_editor.h"

#include <iostream>

int main(int argc, char** argv) {
    using namespace ghostline;
    const auto play = [](const Project& project, std::optional<Id> area) {
        run_player(project, area, {});
    };
    return run_main(argc, argv, [&](const std::vector<std::string>& arguments) {
        return run_command_line(arguments, std::cout, std::cerr, {run_editor, play});
    });
}
