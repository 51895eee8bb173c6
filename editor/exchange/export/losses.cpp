#include "export/losses.h"

#include "base/overloaded.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

void add_encounters(const Area& area, std::set<std::string>& systems) {
    if (!(area.settings.abilities & attack_abilities).empty()) {
        systems.insert("attacks");
    }
    if (!area.waves.empty()) {
        systems.insert("waves");
    }
    for (const Entity& entity : *area.entities) {
        const Overloaded system{
            [](const Enemy&) { return "enemies"; },
            [](const Turret&) { return "turrets"; },
            [](const Lever&) { return "switches and gates"; },
            [](const Gate&) { return "switches and gates"; },
            [](const Breakable&) { return "breakable blocks"; },
            [](const Pickup&) { return "pickups"; },
            [&](const auto&) {
                const Lock* lock = lock_of(entity);
                return lock != nullptr && lock->until != Until::not_locked ? "locked exits" : "";
            },
        };
        systems.insert(std::visit(system, entity.kind));
    }
    systems.erase("");
}

} // namespace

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
        add_encounters(*area, systems);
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
