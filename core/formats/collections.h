// The parts of a project's folder: a manifest, a template, and collections, each of which is a
// folder with one file for each item.
#pragma once

#include "formats/json_place.h"
#include "model/project.h"

namespace ghostline {

template <class Item>
struct Collection {
    std::vector<Shared<Item>> Project::*items;
    std::string_view folder;
    /// The key of its list in ghostline.json.
    std::string_view key;
    /// What people call one item.
    std::string_view noun;
};

namespace collections {

constexpr Collection<Tileset> tilesets{&Project::tilesets, "tilesets", "tilesets", "tileset"};
constexpr Collection<RuleSet> rules{&Project::rule_sets, "rules", "rules", "rule set"};
constexpr Collection<EntityType> types{&Project::entity_types, "types", "entity_types", "type"};
constexpr Collection<EnemyType> enemies{&Project::enemies, "enemies", "enemies", "enemy"};
constexpr Collection<Weapon> weapons{&Project::weapons, "weapons", "weapons", "weapon"};
constexpr Collection<Loadout> loadouts{&Project::loadouts, "loadouts", "loadouts", "loadout"};
constexpr Collection<Area> stamps{&Project::stamps, "stamps", "stamps", "stamp"};
constexpr Collection<Area> areas{&Project::areas, "areas", "areas", "area"};

} // namespace collections

template <class Visit>
void for_each_collection(Visit visit) {
    using namespace collections;
    std::apply([&](const auto&... each) { (visit(each), ...); },
               std::tie(tilesets, rules, types, enemies, weapons, loadouts, stamps, areas));
}

constexpr std::string_view template_name = "template.json";

/// ghostline.json, apart from its lists of files.
struct Manifest {
    std::string name;
    Sprites sprites;
    Tuning tuning;
    MapSettings map;
    int seed = 1;
    Sounds sounds;
    bool is_listed_only = false;

    static constexpr auto fields() {
        return FieldTable{
            field(&Manifest::name, "name").required(),
            field(&Manifest::sprites, "sprites").required(),
            field(&Manifest::sounds, "sounds"),
            field(&Manifest::tuning, "tuning"),
            field(&Manifest::seed, "seed").range(1, limits::seeds),
            field(&Manifest::map, "map"),
            field(&Manifest::is_listed_only, "listed_only"),
        };
    }
};

/// The file's `format`. Fails if it is from a newer program.
int checked_version(const JsonPlace& file);

} // namespace ghostline
