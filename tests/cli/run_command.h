// Runs the `ghostline` command inside the test.
#pragma once

#include "cli/command_line.h"

#include <nlohmann/json.hpp>

#include <filesystem>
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

/// For words of which some are paths, which on Windows are no strings.
inline CommandResult run_command(std::initializer_list<std::filesystem::path> words,
                                 const WindowCommands& windows = {}) {
    std::vector<std::string> arguments;
    std::ranges::transform(words, std::back_inserter(arguments),
                           [](const auto& word) { return word.string(); });
    return run_command(std::move(arguments), windows);
}

} // namespace ghostline::test
