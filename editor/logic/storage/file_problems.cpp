#include "storage/file_problems.h"

namespace ghostline {

std::vector<std::string> file_problems(const Workspace& workspace, const ArtWatcher& art,
                                       const FolderWatcher& files) {
    const Project& project = workspace.project();
    std::vector<std::string> problems{files.problem()};
    for (const auto& [path, image] : *project.images) {
        problems.push_back(image->is_missing ? "" : art.problem_with(path));
    }
    std::erase(problems, "");
    return problems;
}

} // namespace ghostline
