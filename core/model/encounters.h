// Where enemies and weapons are used, and what is wrong with them.
#pragma once

#include "model/project.h"

#include <set>

namespace ghostline {

/// A place in the project. What does not apply is left empty.
struct ProjectPlace {
    /// The enemy or the weapon.
    Id definition;
    Id area;
    Id entity;
    std::optional<std::size_t> wave;

    bool operator==(const ProjectPlace&) const = default;
};

struct Mention {
    ProjectPlace where;
    /// For a use, such as `wave 2 of "Docks"`. For a fault, a whole sentence with no full stop.
    std::string text;

    bool operator==(const Mention&) const = default;
};

/// Everything that names the enemy or the weapon, apart from itself.
std::vector<Mention> uses_of(const Project& project, Id definition);

/// The enemies and weapons that the area names, and those that they name.
std::set<Id> definitions_used_in(const Project& project, const Area& area);

/// Those of the project's enemies and weapons. None of them stops play.
std::vector<Mention> definition_faults(const Project& project);

/// Those of the area's own entities and waves.
std::vector<Mention> encounter_faults(const Project& project, const Area& area);

/// The same, and those of the definitions that the area uses.
std::vector<Mention> faults_met_in(const Project& project, const Area& area);

/// The most bullets that the emitter and its children can have in the air at once.
std::int64_t most_bullets(const Emitter& emitter);

/// Null if it has been deleted, or none is named.
const EnemyType* find_enemy(const Project& project, Ref<EnemyType> type);
const Weapon* find_weapon(const Project& project, Ref<Weapon> weapon);

} // namespace ghostline
