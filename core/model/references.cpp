#include "model/references.h"

#include "base/text.h"

#include <fmt/core.h>

namespace ghostline {

Mention mention_of(const Weapon& weapon) {
    return {{weapon.id}, "the weapon " + in_quotes(weapon.name)};
}

Mention mention_of(const EnemyType& type) {
    return {{type.id}, "the enemy " + in_quotes(type.name)};
}

Mention mention_of(const Area& area, const Entity& entity) {
    return {{.area = area.id, .entity = entity.id},
            fmt::format("the {} at {}, {} in {}", kind_of(entity.kind), entity.position.x,
                        entity.position.y, in_quotes(area.name))};
}

Mention mention_of(const Area& area, std::size_t wave) {
    return {{.area = area.id, .wave = wave},
            fmt::format("wave {} of {}", wave + 1, in_quotes(area.name))};
}

References references_in_definitions(const Project& project) {
    References references;
    for (const Shared<Weapon>& weapon : project.weapons) {
        for_each_node(weapon->root, [&](const WeaponNode& node) {
            if (node.kind == NodeKind::weapon) {
                references.push_back({mention_of(*weapon), node.weapon.id, true, true});
            }
        });
    }
    for (const Shared<EnemyType>& type : project.enemies) {
        references.push_back({mention_of(*type), type->weapon.id});
        for (const EnemyRule& rule : type->rules) {
            if (rule.swaps == Behaviour::weapon) {
                references.push_back({mention_of(*type), rule.weapon.id});
            }
        }
    }
    return references;
}

References references_in(const Area& area) {
    References references;
    if (flies(area.settings.moveset)) {
        references.push_back(
            {{{.area = area.id}, "the hero of " + in_quotes(area.name)}, area.settings.weapon.id});
    }
    for (const Entity& entity : *area.entities) {
        if (const auto* enemy = std::get_if<Enemy>(&entity.kind)) {
            references.push_back({mention_of(area, entity), enemy->type.id, false, true});
        } else if (const auto* turret = std::get_if<Turret>(&entity.kind)) {
            references.push_back({mention_of(area, entity), turret->weapon.id, true, true});
        }
    }
    for (std::size_t index = 0; index < area.waves.size(); ++index) {
        for (const Squad& squad : area.waves[index].squads) {
            if (area.waves[index].kind == WaveKind::enemies) {
                references.push_back({mention_of(area, index), squad.type.id, false, true});
            }
        }
    }
    return references;
}

std::set<Id> reached_from(std::vector<Id> ids, const References& references) {
    std::set<Id> reached;
    while (!ids.empty()) {
        const Id id = ids.back();
        ids.pop_back();
        if (!reached.insert(id).second) {
            continue;
        }
        for (const Reference& reference : references) {
            if (reference.from.where.definition == id) {
                ids.push_back(reference.target);
            }
        }
    }
    return reached;
}

void add_once(std::vector<Mention>& mentions, Mention mention) {
    if (mentions.empty() || mentions.back() != mention) {
        mentions.push_back(std::move(mention));
    }
}

std::vector<Mention> uses_of(const Project& project, Id definition) {
    std::vector<Mention> uses;
    const auto look_in = [&](const References& references) {
        for (const Reference& reference : references) {
            if (reference.target == definition && reference.from.where.definition != definition) {
                add_once(uses, reference.from);
            }
        }
    };
    look_in(references_in_definitions(project));
    look_in(references_in(*project.area_template));
    for (const auto* areas : {&project.areas, &project.stamps}) {
        for (const Shared<Area>& area : *areas) {
            look_in(references_in(*area));
        }
    }
    return uses;
}

std::set<Id> definitions_used_in(const Project& project, const Area& area) {
    std::vector<Id> named;
    std::ranges::transform(references_in(area), std::back_inserter(named), &Reference::target);
    return reached_from(std::move(named), references_in_definitions(project));
}

} // namespace ghostline
