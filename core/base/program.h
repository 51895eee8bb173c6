// Another program that is to be run. Only `app` can start one, and hands that power down.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <vector>

namespace ghostline {

struct Program {
    /// A bare name is looked for on the path.
    std::filesystem::path file;
    /// No shell reads them.
    std::vector<std::string> arguments;
    /// On top of our own.
    std::map<std::string, std::string> environment;
    /// Gets all that it prints.
    std::filesystem::path log;
};

/// Waits for it to end, and ends it once `should_stop`, which is asked many times a second, says
/// so. Throws an Error if it cannot be started.
using RunProgram = std::function<void(const Program&, const std::function<bool()>& should_stop)>;

} // namespace ghostline
