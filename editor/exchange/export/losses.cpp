#include "export/losses.h"

namespace ghostline {
namespace {

using Systems = std::set<std::string>;

void add_if(Systems& systems, bool is_used, const char* name) {
    if (is_used) {
        systems.insert(name);
    }
}

} // namespace

std::set<std::string> lost_in_tiled(const Project& project) {
    Systems systems;
    add_if(systems, !project.sprites.clips->empty(), "the art of the Sprites page");
    add_if(systems, !files_in_use(project.sounds).empty(), "your own sounds and music");
    for (const Shared<Area>& area : project.areas) {
        add_if(systems, static_cast<bool>(area->settings.loadout.id), "loadouts");
        add_if(systems, !area->waves.empty(), "waves");
        add_if(systems, first_entity<Enemy>(*area) != nullptr, "enemies");
        add_if(systems, first_entity<Turret>(*area) != nullptr, "turrets");
        add_if(systems, has_doors(*area), "doors and the random map");
        add_if(systems, varies(*area), "optional entities and jitter");
        add_if(systems, flies(area->settings.moveset) && area->settings.weapon.id,
               "the hero's weapon");
        for (const Entity& entity : *area->entities) {
            const std::optional<EntityArt> art = art_of(project, entity);
            add_if(systems, art && art->fit != ArtFit::stretch,
                   "how an entity's art is fitted: it is stretched");
        }
    }
    return systems;
}

} // namespace ghostline
