// Runs the `ghostline` command inside the test.
#pragma once

#include "cli/command_line.h"

#include <nlohmann/json.hpp>

#include <sstream>

namespace ghostline::test {

struct CommandResult {
    int code = 0;
    std::string out;
    std::string err;

    nlohmann::json json() const { return nlohmann::json::parse(out); }
    bool complains_of(const std::string& text) const {
        return code == 2 && out.empty() && err.find(text) != std::string::npos &&
               std::ranges::count(err, '\n') == 1;
    }
};

inline CommandResult run_command(std::vector<std::string> arguments,
                                 const WindowCommands& windows = {}) {
    std::ostringstream out;
    std::ostringstream err;
    const int code = run_command_line(std::move(arguments), out, err, windows);
    return {code, out.str(), err.str()};
}

} // namespace ghostline::test
