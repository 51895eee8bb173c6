// The places that name an enemy or a weapon, for encounters.h to answer from.
#pragma once

#include "model/encounters.h"

namespace ghostline {

/// One place that names an enemy or a weapon.
struct Reference {
    Mention from;
    Id target;
    bool is_weapon = true;
    /// Naming nothing is a fault too.
    bool is_required = false;
};

using References = std::vector<Reference>;

/// Children that a node's kind has no use for are left out.
template <class Visit>
void for_each_node(const WeaponNode& node, const Visit& visit) {
    visit(node);
    if (node.is_group()) {
        for (const WeaponNode& child : node.children) {
            for_each_node(child, visit);
        }
    }
}

Mention mention_of(const Weapon& weapon);
Mention mention_of(const EnemyType& type);
Mention mention_of(const Area& area, const Entity& entity);
Mention mention_of(const Area& area, std::size_t wave);

References references_in_definitions(const Project& project);

References references_in(const Area& area);

/// `ids`, and every definition that they lead to.
std::set<Id> reached_from(std::vector<Id> ids, const References& references);

void add_once(std::vector<Mention>& mentions, Mention mention);

} // namespace ghostline
