#include "formats/starter.h"

#include "base/error.h"
#include "formats/project_files.h"
#include "model/area_template.h"
#include "resources.h"

namespace ghostline {
namespace {

std::string read_starter_file(const std::string& name) {
    const std::optional<std::string_view> bytes = resource("starter/" + name);
    if (!bytes) {
        throw Error(name, "missing from this build");
    }
    return std::string(*bytes);
}

} // namespace

Project starter_project(std::string name, IdSource& ids) {
    static const Project starter = decode_project("starter", read_starter_file).project;
    Project project = starter;
    project.name = std::move(name);
    project.areas = {area_from_template(project, "Area 1", ids)};
    return project;
}

} // namespace ghostline
