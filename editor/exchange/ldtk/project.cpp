#include "ldtk/project.h"

#include "base/files.h"
#include "base/text.h"
#include "import/foreign_json.h"
#include "ldtk/definitions.h"
#include "ldtk/entities.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace ghostline::ldtk {
namespace {

/// False if the level is in a file of its own that is missing.
bool read_listed_level(const JsonPlace& level, Definitions& definitions) {
    const std::string external = text_or(level, "externalRelPath");
    if (given(level, "layerInstances") || external.empty()) {
        read_level(level, definitions);
        return true;
    }
    const std::filesystem::path file = path_from(definitions.file, external);
    if (!is_there(definitions.draft, file)) {
        definitions.draft.notes.add(file.string() +
                                    ": the file is missing, so its level is left out");
        return false;
    }
    const std::string text = read_file(file);
    within(file.string(), [&] {
        const Json json = parse_json(text);
        read_level(JsonPlace(json), definitions);
    });
    return true;
}

/// Those of each further world are this much deeper, so that no two worlds join.
constexpr int depths_of_a_world = 100;

void read_world(const JsonPlace& world, int number, Definitions& definitions) {
    std::vector<Shared<Area>>& areas = definitions.draft.project.areas;
    const std::string name = text_or(world, "identifier");
    const bool is_map = !text_or(world, "worldLayout").starts_with("Linear");
    for_each_in(world, "levels", [&](const JsonPlace& level) {
        if (!read_listed_level(level, definitions)) {
            return;
        }
        Area& area = areas.back().edit();
        const auto is_twin = [&](const Shared<Area>& other) {
            return other->name == area.name && other->id != area.id;
        };
        area.name = std::ranges::any_of(areas, is_twin) ? name + " " + area.name : area.name;
        if (!name.empty() && find_property(area.properties, "world") == nullptr) {
            area.properties.push_back({"world", custom::Text{name}});
        }
        if (is_map && world.at("levels").size() > 1) {
            const int depth = whole_or(level, "worldDepth", 0) + number * depths_of_a_world;
            area.place = {{whole_or(level, "worldX", 0), whole_or(level, "worldY", 0)},
                          std::clamp(depth, -limits::world_depth, limits::world_depth)};
        }
    });
}

/// That of the IntGrid layer with the most cells, which is what the game is built of.
int tile_size_of(const Draft& draft) {
    int size = draft.tile_size;
    std::size_t most = 0;
    for (const auto& [terrain, subject] : draft.terrains) {
        const Layer* layer = find_layer(*draft.project.areas.front(), terrain.first);
        const Subject& cells = draft.subjects[subject];
        if (layer != nullptr && cells.guess.meaning == Meaning::solid && cells.count > most) {
            most = cells.count;
            size = layer->grid;
        }
    }
    return size;
}

} // namespace

void read_project(const JsonPlace& file, const std::filesystem::path& path, Draft& draft) {
    const JsonPlace source = file.at("defs");
    ArtStore art(draft);
    Definitions definitions{.draft = draft,
                            .file = path,
                            .art = art,
                            .tilesets = Tilesets(source, path, draft, art),
                            .mirroring = mirroring_of_version(text_or(file, "jsonVersion"))};
    draft.tile_size = whole_or(file, "defaultGridSize", draft.tile_size, {.min = 1, .max = 1024});
    const JsonPlace layers = source.at("layers");
    for (std::size_t index = 0; index < layers.size(); ++index) {
        const JsonPlace layer = layers[index];
        const int uid = layer.at("uid").whole_number(uid_limits);
        const std::string words = "layer " + std::to_string(uid);
        definitions.layers.emplace(uid, LayerDefinition{layer, read_palette(layer),
                                                        lasting_id(draft, words),
                                                        lasting_id(draft, words)});
    }
    read_entity_definitions(source, definitions);
    read_world(file, 0, definitions);
    int worlds = 0;
    for_each_in(file, "worlds",
                [&](const JsonPlace& world) { read_world(world, worlds++, definitions); });
    if (draft.areas.empty()) {
        throw Error("the project has no levels, or their files are missing");
    }
    draft.tile_size = tile_size_of(draft);
    if (const std::optional<JsonPlace> commands = given(file, "customCommands");
        commands && commands->size() > 0) {
        draft.notes.add(fmt::format("The project has {}, which Ghostline never runs",
                                    counted(commands->size(), "custom command")));
    }
}

} // namespace ghostline::ldtk
