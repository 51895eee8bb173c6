#include "export/losses.h"

#include <fmt/core.h>

namespace ghostline {

std::set<std::string> own_systems_in(const Project& project) {
    std::set<std::string> systems;
    for (const Shared<Area>& area : project.areas) {
        const AreaSettings& settings = area->settings;
        if (settings.moveset != Moveset::dash_slide) {
            systems.insert(fmt::format("the {} moveset", name_of(settings.moveset)));
        }
        if (settings.abilities.has(Ability::double_jump)) {
            systems.insert("the double jump");
        }
        if (settings.loadout.id) {
            systems.insert("loadouts");
        }
        if (first_entity<Upgrade>(*area) != nullptr) {
            systems.insert("upgrades");
        }
        if (is_room(*area)) {
            systems.insert("doors and the random map");
        }
        if (varies(*area)) {
            systems.insert("optional entities and jitter");
        }
        if (std::ranges::any_of(*area->entities, is_reactive)) {
            systems.insert("reactive platforms");
        }
    }
    return systems;
}

} // namespace ghostline
