#include "playtest/launching.h"

#include "base/files.h"
#include "formats/project_folder.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// As names and values.
std::vector<std::pair<std::string, std::string>> player_options(const Workspace& workspace,
                                                                const Bindings& bindings) {
    std::vector<std::pair<std::string, std::string>> options{
        {"area-id", to_string(workspace.area().id)}};
    for (const Rebinding& change : changes_between({}, bindings)) {
        for (const std::string& key :
             change.keys->empty() ? std::vector<std::string>{""} : *change.keys) {
            options.emplace_back("key", fmt::format("{}={}", name_of(change.button), key));
        }
    }
    return options;
}

std::string as_query_text(std::string_view text) {
    std::string escaped;
    for (const unsigned char letter : text) {
        escaped += std::isalnum(letter) != 0 ? std::string(1, static_cast<char>(letter))
                                             : fmt::format("%{:02X}", letter);
    }
    return escaped;
}

} // namespace

std::vector<std::string> prepare_launch(const Workspace& workspace, const Bindings& bindings,
                                        const std::filesystem::path& folder) {
    const std::filesystem::path copy = folder / to_string(workspace.project().area_template->id);
    discard_folder(copy);
    ProjectFolder(copy).overwrite(workspace.project());
    std::vector<std::string> arguments{copy.string()};
    for (const auto& [name, value] : player_options(workspace, bindings)) {
        arguments.insert(arguments.end(), {"--" + name, value});
    }
    return arguments;
}

std::string launch_query(const Workspace& workspace, const Bindings& bindings) {
    std::string query;
    for (const auto& [name, value] : player_options(workspace, bindings)) {
        query += fmt::format("{}{}={}", query.empty() ? '?' : '&', name, as_query_text(value));
    }
    return query;
}

} // namespace ghostline
