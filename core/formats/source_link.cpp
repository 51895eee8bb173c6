#include "formats/source_link.h"

#include "base/text.h"
#include "formats/area_json.h"
#include "formats/collections.h"
#include "formats/project_files.h"
#include "formats/record_json.h"
#include "world/joining.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

// Each record is written as its differences from what the source gives, so the source goes on
// deciding all that was not changed here.

struct LinkedGame {
    Tuning tuning;
    double hero_scale = 1;
    std::vector<Shared<Loadout>> loadouts;
    /// The template's, which hold for every level.
    std::vector<Doubt> hero_doubts;
    Abilities teaches;
    Techniques techniques;
    Properties properties;

    bool operator==(const LinkedGame&) const = default;
    static constexpr auto fields() {
        return FieldTable{field(&LinkedGame::tuning, "tuning"),
                          field(&LinkedGame::hero_scale, "hero_scale").range(0.1, 16),
                          field(&LinkedGame::loadouts, "loadouts"),
                          field(&LinkedGame::hero_doubts, "guesses"),
                          field(&LinkedGame::teaches, "teaches"),
                          field(&LinkedGame::techniques, "techniques"),
                          properties_field(&LinkedGame::properties)};
    }
};

struct LinkedArea {
    Id id;
    std::string name;
    AreaSettings settings;
    TuningOverrides tuning;
    bool is_draft = false;
    Abilities teaches;
    Techniques techniques;
    std::vector<Point> accepted_traps;
    /// The texts of the doubts that the user has settled.
    std::vector<std::string> confirmed;
    std::vector<Entity> spawn;
    /// Besides the source's, and the places of those of the source's that are left out.
    std::vector<Entity> exits;
    std::vector<Point> without_exits;
    std::vector<Promise> promises;
    std::vector<Shared<Route>> routes;

    bool operator==(const LinkedArea&) const = default;
    static constexpr auto fields() {
        using T = LinkedArea;
        return FieldTable{
            field(&T::name, "name").required(),  field(&T::id, "id").required(),
            field(&T::settings, "settings"),     field(&T::tuning, "tuning"),
            field(&T::is_draft, "draft"),        field(&T::teaches, "teaches"),
            field(&T::techniques, "techniques"), field(&T::accepted_traps, "accepted_traps"),
            field(&T::confirmed, "confirmed"),   field(&T::spawn, "spawn"),
            field(&T::exits, "exits"),           field(&T::without_exits, "without_exits"),
            field(&T::promises, "promises"),     field(&T::routes, "routes"),
        };
    }
};

LinkedGame linked_part(const Project& project) {
    return {project.tuning,
            project.sprites.hero_scale,
            project.loadouts,
            project.area_template->doubts,
            project.area_template->teaches,
            project.area_template->techniques,
            project.area_template->properties};
}

LinkedArea linked_part(const Area& area, const Area& imported) {
    LinkedArea part{.id = area.id,
                    .name = imported.name,
                    .settings = area.settings,
                    .tuning = area.tuning,
                    .is_draft = area.is_draft,
                    .teaches = area.teaches,
                    .techniques = area.techniques,
                    .accepted_traps = area.accepted_traps,
                    .promises = area.promises,
                    .routes = area.routes};
    std::ranges::copy_if(*area.entities, std::back_inserter(part.spawn), is_one_of<Spawn>);
    const auto is_exit_not_in = [](const Entity& entity, const Area& other) {
        const Entity* twin = find_entity(other, entity.id);
        return is_one_of<Exit>(entity) && (twin == nullptr || *twin != entity);
    };
    std::ranges::copy_if(*area.entities, std::back_inserter(part.exits),
                         [&](const Entity& each) { return is_exit_not_in(each, imported); });
    for (const Entity& entity : *imported.entities) {
        if (is_exit_not_in(entity, area)) {
            part.without_exits.push_back(entity.position);
        }
    }
    for (const Doubt& doubt : imported.doubts) {
        if (std::ranges::count(area.doubts, doubt) == 0) {
            part.confirmed.push_back(doubt.text);
        }
    }
    return part;
}

void put_ends(const JsonPlace& place, const LinkedArea& part, Area& area) {
    if (part.spawn.size() > 1 || !std::ranges::all_of(part.spawn, is_one_of<Spawn>) ||
        !std::ranges::all_of(part.exits, is_one_of<Exit>)) {
        place.fail("expected at most one spawn under `spawn`, and only exits under `exits`");
    }
    std::erase_if(area.entities.edit(), [&](const Entity& each) {
        return is_one_of<Spawn>(each) ||
               (is_one_of<Exit>(each) && std::ranges::count(part.without_exits, each.position) > 0);
    });
    IdSource ids(area.id.bits + 1);
    for (const std::vector<Entity>* ends : {&part.spawn, &part.exits}) {
        for (Entity entity : *ends) {
            // The source may since have given its id to something else.
            while (find_entity(area, entity.id) != nullptr) {
                entity.id = ids.next();
            }
            add_entity(area, std::move(entity));
        }
    }
}

void read_linked_area(const JsonPlace& place, const Project& project, Area& area) {
    LinkedArea part = linked_part(area, area);
    read_record(place, part);
    if (part.routes.size() > limits::routes) {
        place.at("routes").fail(fmt::format("past the limit of {}", limits::routes));
    }
    const bool has_an_exit_moved =
        std::ranges::any_of(part.without_exits,
                            [&](Point at) {
                                return std::ranges::none_of(
                                    *area.entities, [&](const Entity& each) {
                                        return is_one_of<Exit>(each) && each.position == at;
                                    });
                            }) &&
        first_entity<Exit>(area) != nullptr;
    put_ends(place, part, area);
    area.settings = part.settings;
    area.tuning = std::move(part.tuning);
    area.is_draft = part.is_draft;
    area.teaches = part.teaches;
    area.techniques = part.techniques;
    area.accepted_traps = std::move(part.accepted_traps);
    area.promises = std::move(part.promises);
    area.routes = std::move(part.routes);
    std::erase_if(area.doubts, [&](const Doubt& doubt) {
        return std::ranges::count(part.confirmed, doubt.text) > 0;
    });
    if (has_an_exit_moved) {
        area.doubts.push_back({DoubtTopic::exit, "an exit that has moved since it was replaced"});
    }
    check_tuning(place, tuning_of(project, area));
}

/// The settings are for every area, so a level that is added to the source gets the same hero.
void read_linked_game(const JsonPlace& file, Project& project) {
    LinkedGame game = linked_part(project);
    read_record(file, game, {"format", import_key, "settings", "areas"});
    check_tuning(file, game.tuning);
    project.tuning = game.tuning;
    project.sprites.hero_scale = game.hero_scale;
    project.loadouts = std::move(game.loadouts);
    project.area_template.edit().properties = std::move(game.properties);
    if (game.teaches != project.area_template->teaches ||
        game.techniques != project.area_template->techniques) {
        for_each_area(project, [&](Shared<Area>& area) {
            area.edit().teaches = game.teaches;
            area.edit().techniques = game.techniques;
        });
    }
    if (game.hero_doubts != project.area_template->doubts) {
        doubt_the_hero(project, game.hero_doubts);
    }
    if (const std::optional<JsonPlace> settings = file.find("settings")) {
        for_each_area(project,
                      [&](Shared<Area>& area) { read_record(*settings, area.edit().settings); });
    }
}

/// By its id or, as when a level was made anew, by its name. Null if the source has neither.
const Area* area_meant(const JsonPlace& entry, const Project& project) {
    Id id;
    read_value(entry.at("id"), {}, id);
    const Area* area = find_record(project.areas, id);
    for (const Shared<Area>& each : project.areas) {
        area = area == nullptr && each->name == entry.at("name").text() ? &*each : area;
    }
    return area;
}

} // namespace

std::filesystem::path link_file_of(const std::filesystem::path& source) {
    return std::filesystem::path(source) += ".ghostline";
}

Project linked_project(const SourceLink& link, std::vector<std::string>& warnings) {
    Project project = link.as_imported;
    if (link.text.empty()) {
        return project;
    }
    const std::string name = link_file_of(link.source).string();
    within(name, [&] {
        const Json json = parse_json(link.text);
        const JsonPlace file(json);
        checked_version(file);
        read_linked_game(file, project);
        const std::optional<JsonPlace> areas = file.find("areas");
        for (std::size_t index = 0; areas && index < areas->size(); ++index) {
            const JsonPlace entry = (*areas)[index];
            if (const Area* area = area_meant(entry, project)) {
                read_linked_area(entry, project, edit_area(project, area->id));
            } else {
                warnings.push_back(fmt::format(
                    "{}: the source has no level {}, so its promises and routes are not checked",
                    name, in_quotes(entry.at("name").text())));
            }
        }
    });
    join_world(project);
    return project;
}

std::vector<std::string> lost_levels(const SourceLink& link) {
    std::vector<std::string> names;
    const Json json = link.text.empty() ? Json::object() : parse_json(link.text);
    for (const Json& entry : json.value("areas", Json::array())) {
        if ((entry.contains("promises") || entry.contains("routes")) &&
            area_meant(JsonPlace(entry), link.as_imported) == nullptr) {
            names.push_back(JsonPlace(entry).at("name").text());
        }
    }
    return names;
}

SourceLink with_edits(SourceLink link, const Project& edited) {
    const Json old = link.text.empty() ? Json::object() : parse_json(link.text);
    Json json{{"format", format_version}};
    if (old.contains(import_key)) {
        json[std::string(import_key)] = old[std::string(import_key)];
    }
    Project base = link.as_imported;
    write_fields(linked_part(edited), linked_part(base), json);
    if (edited.area_template->settings != base.area_template->settings) {
        write_fields(edited.area_template->settings, base.area_template->settings,
                     json["settings"]);
    }
    read_linked_game(JsonPlace(json), base);
    for (const Shared<Area>& imported : base.areas) {
        const Area* area = find_record(edited.areas, imported->id);
        const LinkedArea before = linked_part(*imported, *imported);
        if (area != nullptr && linked_part(*area, *imported) != before) {
            write_fields(linked_part(*area, *imported), before, json["areas"].emplace_back());
        }
    }
    for (const Json& entry : old.value("areas", Json::array())) {
        if (area_meant(JsonPlace(entry), base) == nullptr) {
            json["areas"].push_back(entry);
        }
    }
    link.text = format_json_file(json);
    return link;
}

void write_link_file(SourceLink& link) {
    const std::filesystem::path file = link_file_of(link.source);
    if ((path_exists(file) ? read_file(file) : "") != link.text_on_disk) {
        throw Error(file.string(), "it has changed on disk since it was read");
    }
    write_file(file, link.text);
    link.text_on_disk = link.text;
}

} // namespace ghostline
