#include "dispatch/import.h"

#include "base/text.h"
#include "import/finish.h"
#include "import/guesses.h"
#include "ldtk/project.h"
#include "tiled/document.h"
#include "tiled/map.h"

#include <nlohmann/json.hpp>

namespace ghostline {

bool is_foreign_file(const std::filesystem::path& path) {
    constexpr auto extensions =
        names(".tmx", ".tmj", ".json", ".xml", ".tsx", ".tsj", ".world", ".ldtk", ".ldtkl");
    std::error_code ignored;
    return path.filename() != manifest_name && !std::filesystem::is_directory(path, ignored) &&
           std::ranges::count(extensions, lowercase(path.extension().string())) > 0;
}

Draft read_foreign(const std::filesystem::path& path) {
    const Json json = tiled::read_document(path);
    Draft draft = start_draft(path.stem().string());
    draft.files_read = {path};
    within(path.string(), [&] {
        const JsonPlace file(json);
        if (json.contains("layerInstances")) {
            throw Error("this is one level of an LDtk project; import the project's .ldtk file");
        }
        if (json.contains("format") && !json.contains("tilewidth")) {
            throw Error("this is part of a Ghostline project; open the project's folder");
        }
        if (json.contains("defs") || lowercase(path.extension().string()) == ".ldtk") {
            ldtk::read_project(file, path, draft);
        } else {
            tiled::read_file_into(draft, file, path);
        }
    });
    settle_guesses(draft);
    return draft;
}

OpenedProject open_or_import(const std::filesystem::path& path) {
    if (!is_foreign_file(path)) {
        return open_project(path);
    }
    Draft draft = read_foreign(path);
    Paths files = std::move(draft.files_read);
    LoadedProject loaded =
        within(path.string(), [&] { return finish_import(std::move(draft), false); });
    return {std::move(loaded.project), std::move(loaded.warnings), std::nullopt, std::move(files)};
}

} // namespace ghostline
