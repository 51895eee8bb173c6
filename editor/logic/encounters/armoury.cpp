#include "encounters/armoury.h"

namespace ghostline {

void Armoury::open(Id wanted) {
    if (std::exchange(definition, wanted) != wanted) {
        part.clear();
        range.restart();
    }
}

void Armoury::follow(const Project& project) {
    if (const Weapon* found = find_weapon(project, {definition})) {
        for (Weapon weapon = *found; !part_at(weapon, part);) {
            part.pop_back();
        }
    } else if (find_enemy(project, {definition}) == nullptr) {
        open(!project.enemies.empty()   ? project.enemies.front()->id
             : !project.weapons.empty() ? project.weapons.front()->id
                                        : Id{});
    }
}

} // namespace ghostline
