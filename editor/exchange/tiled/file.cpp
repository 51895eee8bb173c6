// `read_file_into`: a Tiled file of any kind, which is a map, a world of maps, or a tileset.
#include "base/files.h"
#include "base/text.h"
#include "import/foreign_json.h"
#include "tiled/document.h"
#include "tiled/map.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace ghostline::tiled {
namespace {

/// An exported exit names the file of its map, which need not be like the name of the area.
void name_areas_in_exits(Draft& draft, const std::map<std::string, std::string>& areas_by_file) {
    for (DraftArea& area : draft.areas) {
        for (DraftObject& object : area.objects) {
            for (Property& property : object.entity.properties) {
                auto* text = std::get_if<custom::Text>(&property.value);
                if (property.name == "leads_to" && text != nullptr &&
                    areas_by_file.contains(text->value)) {
                    text->value = areas_by_file.at(text->value);
                }
            }
        }
    }
}

void read_world(const JsonPlace& world, const std::filesystem::path& path, ImportContext& context) {
    std::set<std::string> taken;
    std::map<std::string, std::string> areas_by_file;
    for_each_in(world, "maps", [&](const JsonPlace& entry) {
        const std::filesystem::path file = path_from(path, entry.at("fileName").text());
        if (!path_exists(file)) {
            context.draft.notes.add(fmt::format("The map {} is missing", file.string()));
            return;
        }
        context.draft.files_read.push_back(file);
        const Json json = read_document(file);
        within(file.string(), [&] { read_map(JsonPlace(json), file, context); });
        // Maps in different folders can have one name.
        Area& area = context.draft.project.areas.back().edit();
        area.name = free_name(area.name, " ", [&](const std::string& name) {
            return !taken.insert(lowercase(name)).second;
        });
        areas_by_file[entry.at("fileName").text()] = area.name;
    });
    name_areas_in_exits(context.draft, areas_by_file);
    if (given(world, "patterns")) {
        context.draft.notes.add("Maps that the world names only by a pattern are left out");
    }
    if (context.draft.areas.empty()) {
        throw Error("the world lists no map that is there; import one of the maps");
    }
    context.draft.notes.add("The maps' places in the world are left out: areas follow one another");
}

Json empty_map_for(const JsonPlace& tileset, const std::filesystem::path& path) {
    return {{"width", 40},
            {"height", 23},
            {"tilewidth", tileset.at("tilewidth").json()},
            {"tileheight", tileset.at("tileheight").json()},
            {"tilesets", Json::array({{{"source", path.filename().string()}}})},
            {"layers",
             Json::array({{{"type", "tilelayer"}, {"name", "Tiles"}, {"chunks", Json::array()}}})}};
}

} // namespace

void read_file_into(Draft& draft, const JsonPlace& file, const std::filesystem::path& path) {
    ImportContext context{draft};
    const std::string type = file.json().is_object() ? text_or(file, "type") : "";
    if (type == "world" || file.json().contains("maps")) {
        read_world(file, path, context);
    } else if (type == "tileset") {
        const Json map = empty_map_for(file, path);
        read_map(JsonPlace(map), path, context);
    } else if (type == "map" || file.json().contains("layers")) {
        read_map(file, path, context);
    } else {
        throw Error("this is not a Tiled map, tileset or world, nor an LDtk project");
    }
    for (const auto& each : context.tileset_files) {
        draft.files_read.push_back(each.first);
    }
    for (const auto& each : context.templates) {
        draft.files_read.push_back(each.first);
    }
}

} // namespace ghostline::tiled
