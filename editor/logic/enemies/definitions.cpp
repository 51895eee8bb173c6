#include "enemies/definitions.h"

#include "document/lists.h"
#include "model/clip_frames.h"
#include "model/encounters.h"
#include "view/fight_view.h"

namespace ghostline {
namespace {

template <class Definition>
Id append_definition(std::vector<Shared<Definition>>& all, Definition added) {
    added.name = unused_name_among(all, added.name);
    return all.emplace_back(std::move(added))->id;
}

template <class Definition>
void copy_definition(std::vector<Shared<Definition>>& all, Id original, Id id) {
    if (const Shared<Definition>* found = find_shared(all, original)) {
        Definition copy = **found;
        copy.id = id;
        append_definition(all, std::move(copy));
    }
}

void forget_weapon(Ref<Weapon>& named, Id weapon) {
    named = named.id == weapon ? Ref<Weapon>{} : named;
}

void forget_weapon(WeaponNode& node, Id weapon) {
    forget_weapon(node.weapon, weapon);
    for (WeaponNode& child : node.children) {
        forget_weapon(child, weapon);
    }
}

void forget_definition(Area& area, Id definition) {
    forget_weapon(area.settings.weapon, definition);
    std::vector<Entity>& entities = area.entities.edit();
    std::erase_if(entities, [&](const Entity& entity) {
        const auto* enemy = std::get_if<Enemy>(&entity.kind);
        return enemy != nullptr && enemy->type.id == definition;
    });
    for (Entity& entity : entities) {
        if (auto* turret = std::get_if<Turret>(&entity.kind)) {
            forget_weapon(turret->weapon, definition);
        }
    }
    for (Wave& wave : area.waves) {
        std::erase_if(wave.squads, [&](const Squad& squad) { return squad.type.id == definition; });
    }
}

} // namespace

Id add_enemy(Project& project, Id id, Moveset moveset) {
    EnemyType type{.id = id, .name = "Guard"};
    if (flies(moveset)) {
        type.name = "Drone";
        type.look = EnemyLook::drone;
        type.size = natural_size(type.look);
        type.movement.kind = MovementKind::still;
        type.death = {.kind = DeathKind::drop, .drops = PickupKind::energy, .count = 1};
    }
    return append_definition(project.enemies, std::move(type));
}

Id add_weapon(Project& project, Id id) {
    return append_definition(project.weapons, Weapon{id, "Weapon"});
}

Ref<EnemyType> some_enemy(Project& project, Id spare_id, Moveset moveset) {
    return {project.enemies.empty() ? add_enemy(project, spare_id, moveset)
                                    : project.enemies.front()->id};
}

void provide_definition(Project& project, EntityKind& kind, Id spare_id, Moveset moveset) {
    if (auto* enemy = std::get_if<Enemy>(&kind);
        enemy != nullptr && find_enemy(project, enemy->type) == nullptr) {
        enemy->type = some_enemy(project, spare_id, moveset);
    }
    if (auto* turret = std::get_if<Turret>(&kind);
        turret != nullptr && find_weapon(project, turret->weapon) == nullptr) {
        turret->weapon = {project.weapons.empty() ? add_weapon(project, spare_id)
                                                  : project.weapons.front()->id};
    }
}

Id duplicate_definition(Workspace& workspace, Id definition) {
    const Id id = workspace.new_id();
    workspace.edit("Duplicate " + definition_name(workspace.project(), definition),
                   [&](Project& project) {
                       copy_definition(project.enemies, definition, id);
                       copy_definition(project.weapons, definition, id);
                       copy_clips(project.sprites, definition, id);
                   });
    return id;
}

void delete_definition(Workspace& workspace, Id definition) {
    const auto is_doomed = [&](const auto& each) { return each->id == definition; };
    const std::string label = "Delete " + definition_name(workspace.project(), definition);
    workspace.edit(label, [&](Project& project) {
        std::erase_if(project.enemies, is_doomed);
        std::erase_if(project.weapons, is_doomed);
        remove_clips(project.sprites, definition);
        for (Shared<Weapon>& weapon : project.weapons) {
            forget_weapon(weapon.edit().root, definition);
        }
        for (Shared<EnemyType>& type : project.enemies) {
            forget_weapon(type.edit().weapon, definition);
            for (EnemyRule& rule : type.edit().rules) {
                forget_weapon(rule.weapon, definition);
            }
        }
        const auto clear = [&](Shared<Area>& area) {
            Area cleared = *area;
            forget_definition(cleared, definition);
            area = cleared == *area ? area : cleared;
        };
        for_each_area(project, clear);
        std::ranges::for_each(project.stamps, clear);
    });
}

std::string definition_name(const Project& project, Id definition) {
    const EnemyType* type = find_enemy(project, {definition});
    const Weapon* weapon = find_weapon(project, {definition});
    return type != nullptr ? type->name : weapon != nullptr ? weapon->name : "";
}

const Weapon* weapon_at(const Project& project, const EnemyType& type, double health) {
    Ref<Weapon> weapon = type.weapon;
    double lowest = 1;
    for (const EnemyRule& rule : type.rules) {
        if (rule.swaps == Behaviour::weapon && rule.when == Cue::health_below &&
            health < rule.health && rule.health <= lowest) {
            weapon = rule.weapon;
            lowest = rule.health;
        }
    }
    return find_weapon(project, weapon);
}

Id add_enemy(Workspace& workspace) {
    const Id id = workspace.new_id();
    const Moveset moveset = workspace.area().settings.moveset;
    workspace.edit("Add enemy", [&](Project& project) { add_enemy(project, id, moveset); });
    return id;
}

Id add_weapon(Workspace& workspace) {
    const Id id = workspace.new_id();
    workspace.edit("Add weapon", [&](Project& project) { add_weapon(project, id); });
    return id;
}

} // namespace ghostline
