#include "cli/command_line.h"

#include <iostream>

int main(int argc, char** argv) {
    return ghostline::run_command_line({argv + 1, argv + argc}, std::cout, std::cerr, {});
}
