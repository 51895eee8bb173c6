#include "cli/project_output.h"

#include "base/error.h"
#include "base/text.h"
#include "formats/open.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace ghostline::cli {

void write_project(const Project& project, const std::string& folder) {
    ProjectFolder(folder).replace(project);
}

Json written_json(const Project& project, const std::string& path) {
    return {{"project", path},
            {"name", project.name},
            {"areas", project.areas.size()},
            {"guesses", Json::array()}};
}

std::string written_text(const Project& project, const std::string& path) {
    return fmt::format("Wrote {} with {}", path, counted(project.areas.size(), "area"));
}

} // namespace ghostline::cli
