// The parts of a project that are kept as a folder with one file for each item.
#pragma once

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

} // namespace ghostline
