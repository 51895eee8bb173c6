// What the tests of enemies, weapons and waves share.
#pragma once

#include "movesets.h"

namespace ghostline::test {

inline Ref<EnemyType> define(Project& project, EnemyType type) {
    type.id = {100 + project.enemies.size()};
    type.name = "Enemy";
    return {project.enemies.emplace_back(std::move(type))->id};
}

inline Ref<Weapon> define(Project& project, WeaponNode root) {
    const Id id{200 + project.weapons.size()};
    project.weapons.emplace_back(Weapon{id, "Weapon", std::move(root)});
    return {id};
}

inline EnemyType dummy(int health = 10) {
    return {.health = health, .movement = {MovementKind::still}};
}

/// A floor from 0 to 640 at y = 64, with the spawn at 104 and the exit at the far end.
inline Project yard(Abilities abilities) {
    return with_moves(
        level(".\n.\n.\n......S" + std::string(31, '.') + "E.\n" + std::string(40, '#')),
        Moveset::dodge_roll, abilities);
}

/// 320 x 240 of open sky, with the hero's middle at 168, 196.
inline Project sky(std::vector<Wave> waves = {}) {
    std::string sketch;
    for (int row = 0; row < 15; ++row) {
        sketch += row == 12 ? "..........S.........\n" : ".\n";
    }
    Project project = level(sketch);
    Area& area = edit_first_area(project);
    area.settings.moveset = Moveset::fly;
    area.settings.abilities = usual_abilities(Moveset::fly);
    area.waves = std::move(waves);
    return project;
}

inline Vec2 place_of(const Player& player, std::size_t enemy = 0) {
    return to_pixels(player.state.fight.enemies.at(enemy).at);
}

} // namespace ghostline::test
