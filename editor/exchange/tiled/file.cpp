// `read_file_into`: a Tiled file of any kind, which is a map, a world of maps, or a tileset.
#include "base/files.h"
#include "base/text.h"
#include "import/foreign_json.h"
#include "tiled/area_fields.h"
#include "tiled/document.h"
#include "tiled/map.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <regex>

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

struct WorldMap {
    std::string file;
    Point position;
};

/// The files beside the world whose names match, each at the place that its two numbers give.
void add_matching_maps(const JsonPlace& pattern, const std::filesystem::path& world,
                       std::vector<WorldMap>& maps) {
    constexpr std::size_t longest_pattern = 256;
    const std::string& text = pattern.at("regexp").text();
    if (text.size() > longest_pattern) {
        pattern.at("regexp").fail(
            fmt::format("it is past the limit of {} characters", longest_pattern));
    }
    std::regex expression;
    try {
        expression = std::regex(text);
    } catch (const std::regex_error&) {
        pattern.at("regexp").fail("expected a regular expression");
    }
    for (const FolderEntry& entry : entries_of(path_from(world, "."))) {
        const std::string name = entry.path.filename().string();
        std::smatch match;
        if (!std::regex_search(name, match, expression) || match.size() < 3 ||
            !name.ends_with(match.str()) || std::ranges::count(maps, name, &WorldMap::file) > 0) {
            continue;
        }
        const auto along = [&](int group, const std::string& axis) {
            const double count =
                parse_number<int>(match.str(group), -coordinate_limit, coordinate_limit)
                    .value_or(0);
            return rounded(std::clamp<double>(count * whole_or(pattern, "multiplier" + axis, 1) +
                                                  whole_or(pattern, "offset" + axis, 0),
                                              -coordinate_limit, coordinate_limit));
        };
        maps.push_back({name, {along(1, "X"), along(2, "Y")}});
    }
}

void read_world(const JsonPlace& world, const std::filesystem::path& path, ImportContext& context) {
    std::vector<WorldMap> maps;
    for_each_in(world, "maps", [&](const JsonPlace& entry) {
        maps.push_back(
            {entry.at("fileName").text(), {whole_or(entry, "x", 0), whole_or(entry, "y", 0)}});
    });
    for_each_in(world, "patterns",
                [&](const JsonPlace& each) { add_matching_maps(each, path, maps); });

    std::set<std::string> taken;
    std::map<std::string, std::string> areas_by_file;
    for (const WorldMap& map : maps) {
        const std::filesystem::path file = path_from(path, map.file);
        if (!is_there(context.draft, file)) {
            context.draft.notes.add(fmt::format("The map {} is missing", file.string()));
            continue;
        }
        const Json json = read_document(file);
        within(file.string(), [&] { read_map(JsonPlace(json), file, context); });
        // Maps in different folders can have one name.
        Area& area = context.draft.project.areas.back().edit();
        area.name = free_name(area.name, " ", [&](const std::string& name) {
            return !taken.insert(lowercase(name)).second;
        });
        areas_by_file[map.file] = area.name;
        take_world_place(area, map.position);
    }
    name_areas_in_exits(context.draft, areas_by_file);
    if (context.draft.areas.empty()) {
        throw Error("the world lists no map that is there; import one of the maps");
    }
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
    context.classes.read_for(path, draft);
    const std::string type = file.json().is_object() ? text_or(file, "type") : "";
    if (type == "world" || file.json().contains("maps") || file.json().contains("patterns")) {
        read_world(file, path, context);
    } else if (type == "tileset") {
        const Json map = empty_map_for(file, path);
        read_map(JsonPlace(map), path, context);
    } else if (type == "map" || file.json().contains("layers")) {
        read_map(file, path, context);
        take_world_place(draft.project.areas.back().edit(), std::nullopt);
    } else {
        throw Error("this is not a Tiled map, tileset or world, nor an LDtk project");
    }
}

} // namespace ghostline::tiled
