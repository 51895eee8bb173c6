#include "tiled/classes.h"

#include "import/foreign_json.h"
#include "tiled/properties.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace ghostline::tiled {
namespace {

/// Those of the nearest folder that has any, by name. A repository's top ends the search.
Paths projects_above(const std::filesystem::path& file) {
    constexpr int most_folders = 5;
    std::filesystem::path folder = normal_folder(path_from(file, "."));
    Paths found;
    for (int up = 0; up < most_folders && found.empty(); ++up) {
        for (const FolderEntry& entry : entries_of(folder)) {
            if (entry.path.extension() == ".tiled-project") {
                found.push_back(entry.path);
            }
        }
        if (path_exists(folder / ".git")) {
            break;
        }
        folder = folder.parent_path();
    }
    return found;
}

} // namespace

void Classes::read_for(const std::filesystem::path& file, Draft& draft) {
    const Paths projects = projects_above(file);
    if (projects.empty()) {
        return;
    }
    const std::filesystem::path& path = projects.front();
    if (projects.size() > 1) {
        draft.notes.add(fmt::format("There are several Tiled projects; the classes are those of {}",
                                    path.string()));
    }
    draft.files_read.push_back(path);
    const std::string text = read_file(path);
    within(path.string(), [&] {
        const Json json = parse_json(text);
        for_each_in(JsonPlace(json), "propertyTypes", [&](const JsonPlace& type) {
            if (const std::optional<JsonPlace> members = given(type, "members")) {
                const Json owner{{"properties", members->json()}};
                defaults_[type.at("name").text()] =
                    members->blame([&] { return read_properties(JsonPlace(owner)); });
            }
        });
    });
}

Properties Classes::properties_of(const JsonPlace& owner, const std::string& name) const {
    const auto found = defaults_.find(name);
    if (name.empty() || found == defaults_.end()) {
        return read_properties(owner);
    }
    Properties properties = found->second;
    for (Property& property : read_properties(owner)) {
        set_property(properties, std::move(property));
    }
    return properties;
}

} // namespace ghostline::tiled
