#include "formats/starter.h"

#include "base/error.h"
#include "formats/project_files.h"
#include "model/area_template.h"
#include "resources.h"

namespace ghostline {
namespace {

Project built_in_project(const std::string& folder) {
    const auto read = [&](const std::string& name) {
        const std::optional<std::string_view> bytes = resource(folder + "/" + name);
        if (!bytes) {
            throw Error(name, "missing from this build");
        }
        return std::string(*bytes);
    };
    std::set<std::string> names;
    for (const std::string_view name : resource_names()) {
        if (name.starts_with(folder + "/")) {
            names.emplace(name.substr(folder.size() + 1));
        }
    }
    return decode_project(folder, read, names).project;
}

} // namespace

Project sample_project(const SampleInfo& sample) {
    return built_in_project("samples/" + std::string(sample.folder));
}

bool is_built_in_art(const ImageFile& image) {
    return std::ranges::any_of(
        resource_names(), [&](std::string_view name) { return resource(name) == image.bytes; });
}

Project starter_project(std::string name, IdSource& ids) {
    static const Project starter = built_in_project("starter");
    Project project = starter;
    project.name = std::move(name);
    project.areas = {area_from_template(project, "Area 1", ids)};
    return project;
}

} // namespace ghostline
