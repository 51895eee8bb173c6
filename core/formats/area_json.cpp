#include "formats/area_json.h"

#include "base/overloaded.h"
#include "formats/record_json.h"
#include "formats/rows.h"
#include "model/tuning_faults.h"

#include <fmt/core.h>

#include <set>

namespace ghostline {

/// A layer's rows wait until the area's size is known, and checked.
template <>
void read_value(const JsonPlace& place, const FieldInfo&, Layer& value) {
    std::vector<std::string_view> keys;
    read_fields(place, value, keys);
    if (value.has_cells()) {
        keys.emplace_back("rows");
    }
    place.allow_only(keys);
}

namespace {

void check_count(const JsonPlace& file, std::string_view key, std::size_t limit) {
    if (const std::optional<JsonPlace> list = file.find(key); list && list->size() > limit) {
        list->fail(fmt::format("{} is past the limit of {}", list->size(), limit));
    }
}

void check_bounds(const JsonPlace& place, const Area& area) {
    const int largest = largest_extent(area);
    if (area.bounds.empty()) {
        place.fail("the width and height must be at least 1");
    }
    if (area.bounds.width > largest || area.bounds.height > largest) {
        place.fail(fmt::format("{} x {} px is past the limit of {} cells ({} px) a side",
                               area.bounds.width, area.bounds.height, limits::area_cells, largest));
    }
}

template <class Items, class IdOf>
void check_ids_differ(const JsonPlace& file, std::string_view key, const Items& items, IdOf id_of) {
    std::set<Id> seen;
    for (const auto& item : items) {
        const Id id = std::invoke(id_of, item);
        if (!seen.insert(id).second) {
            file.at(key)[seen.size()].fail(fmt::format("the id {} is used twice", to_string(id)));
        }
    }
}

template <class Target>
void check_reference(const JsonPlace& place, std::string_view key, Ref<Target> reference,
                     const std::vector<Shared<Target>>& targets) {
    if (reference.id && find_shared(targets, reference.id) == nullptr) {
        place.at(key).fail(
            fmt::format("no file of the project has the id {}", to_string(reference.id)));
    }
}

void check_terrains(const JsonPlace& layer, const std::vector<Terrain>& terrains) {
    std::set<int> values;
    std::set<char> symbols{'.'};
    for (const Terrain& terrain : terrains) {
        const std::size_t index = values.size();
        if (!values.insert(terrain.value).second || !symbols.insert(terrain.symbol).second) {
            layer.at("terrains")[index].fail("each terrain needs its own value, and its own symbol "
                                             "other than \".\"");
        }
        const auto whole = std::ranges::find(terrains, terrain.piece_of, &Terrain::value);
        if (terrain.piece_of != 0 && (whole == terrains.end() || whole->piece_of != 0)) {
            layer.at("terrains")[index]
                .at("piece_of")
                .fail("expected the value of a terrain of this layer that is not a piece itself");
        }
    }
}

void check_layer(const JsonPlace& place, const Layer& layer, const Area& area,
                 const Project& project) {
    const Overloaded check{
        [&](const CellsLayer& painted) {
            check_reference(place, "tileset", painted.tileset, project.tilesets);

            for (std::size_t index = 0; index < painted.terrains.size(); ++index) {
                check_reference(place.at("terrains")[index], "tileset",
                                painted.terrains[index].tileset, project.tilesets);
            }
        },
        [&](const RulesLayer& rules) {
            check_reference(place, "tileset", rules.tileset, project.tilesets);
            check_reference(place, "rules", rules.rules, project.rule_sets);
            const Layer* source = find_layer(area, rules.source.id);
            if (source == nullptr || !std::holds_alternative<CellsLayer>(source->kind)) {
                place.at("source").fail("expected the id of a cells layer of this area");
            }
        },
        [&](const TilesLayer& placed) {
            for (const Ref<Tileset> tileset : placed.tilesets) {
                check_reference(place, "tilesets", tileset, project.tilesets);
            }
        },
        [](const ImageLayer&) {},
    };
    std::visit(check, layer.kind);
}

constexpr const char* keys_out_of_order = "each key must come later than the one before";

bool is_in_order(const Path& path) {
    return std::ranges::adjacent_find(path.keys, std::greater_equal{}, &PathKey::tick) ==
           path.keys.end();
}

void check_paths(const JsonPlace& file, const Area& area) {
    for (std::size_t index = 0; index < area.entities->size(); ++index) {
        const Path* path = path_of((*area.entities)[index]);
        if (path != nullptr && !is_in_order(*path)) {
            file.at("entities")[index].at("path").at("keys").fail(keys_out_of_order);
        }
    }
    for (std::size_t wave = 0; wave < area.waves.size(); ++wave) {
        const std::vector<Squad>& squads = area.waves[wave].squads;
        for (std::size_t index = 0; index < squads.size(); ++index) {
            if (!is_in_order(squads[index].path)) {
                file.at("waves")[wave].at("squads")[index].at("path").at("keys").fail(
                    keys_out_of_order);
            }
        }
    }
}

void check_shapes(const JsonPlace& file, const Area& area) {
    for (std::size_t index = 0; index < area.entities->size(); ++index) {
        const auto* shape = std::get_if<FreeShape>(&(*area.entities)[index].kind);
        if (shape != nullptr && !fault_of(*shape).empty()) {
            file.at("entities")[index].at("points").fail("a shape " + fault_of(*shape));
        }
    }
}

void check_waves(const JsonPlace& file, const Area& area) {
    std::int64_t enemies = 0;
    for (const Wave& wave : area.waves) {
        for (const Squad& squad : wave.squads) {
            enemies += squad.count;
        }
    }
    if (enemies > limits::wave_enemies) {
        file.at("waves").fail(
            fmt::format("{} enemies is past the limit of {}", enemies, limits::wave_enemies));
    }
}

/// With no project, references out of the area are not checked.
Area read_area_of(const JsonPlace& file, const Project* project) {
    check_count(file, "layers", limits::layers);
    check_count(file, "routes", limits::routes);
    Area area{.settings = project != nullptr ? project->area_template->settings : AreaSettings{}};
    read_record(file, area, {"format"});

    check_bounds(file.at("bounds"), area);
    check_ids_differ(file, "layers", area.layers, &Layer::id);
    check_ids_differ(file, "entities", *area.entities, &Entity::id);
    check_ids_differ(file, "routes", area.routes,
                     [](const Shared<Route>& route) { return route->id; });
    check_paths(file, area);
    check_shapes(file, area);
    check_waves(file, area);
    if (const std::optional<JsonPlace> settings = file.find("settings");
        settings && project != nullptr) {
        check_reference(*settings, "tileset", area.settings.tileset, project->tilesets);
    }

    const JsonPlace layers = file.at("layers");
    for (std::size_t index = 0; index < area.layers.size(); ++index) {
        const JsonPlace place = layers[index];
        Layer& layer = area.layers[index];
        if (const auto* painted = std::get_if<CellsLayer>(&layer.kind)) {
            check_terrains(place, painted->terrains);
        }
        if (project != nullptr) {
            check_layer(place, layer, area, *project);
        }
        if (const std::optional<JsonPlace> rows = place.find("rows")) {
            read_rows(*rows, layer.cells_in(area.bounds), layer);
        }
    }
    std::ranges::sort(area.entities.edit(), {}, &Entity::id);
    std::ranges::for_each(area.entities.edit(), drop_idle_phase);
    return area;
}

} // namespace

void check_tuning(const JsonPlace& file, const Tuning& tuning) {
    for (const TuningFault& fault : tuning_faults(tuning)) {
        if (!fault.is_tolerated) {
            file.at("tuning").fail(describe(fault));
        }
    }
}

Area read_area(const JsonPlace& file, const Project& project) {
    Area area = read_area_of(file, &project);
    check_tuning(file, tuning_of(project, area));
    return area;
}

Area read_clip(const JsonPlace& file) {
    Area clip = read_area_of(file, nullptr);
    std::erase_if(clip.layers, [](const Layer& layer) { return !layer.has_cells(); });
    return clip;
}

void write_area(const Area& area, const AreaSettings& inherited, Json& file) {
    write_fields(area, Area{.settings = inherited}, file);
    for (std::size_t index = 0; index < area.layers.size(); ++index) {
        const Layer& layer = area.layers[index];
        if (layer.has_cells()) {
            Json& rows = file["layers"][index]["rows"] = Json::array();
            for (std::string& row : write_rows(layer, layer.cells_in(area.bounds))) {
                rows.push_back(std::move(row));
            }
        }
    }
}

} // namespace ghostline
