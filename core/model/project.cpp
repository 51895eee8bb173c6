#include "model/project.h"

#include <span>

namespace ghostline {

const Shared<Area>* find_area(const Project& project, Id id) {
    if (project.area_template->id == id) {
        return &project.area_template;
    }
    const Shared<Area>* area = find_shared(project.areas, id);
    return area != nullptr ? area : find_shared(project.stamps, id);
}

Area& edit_area(Project& project, Id id) {
    if (project.area_template->id == id) {
        return project.area_template.edit();
    }
    return edit_shared(find_shared(project.areas, id) != nullptr ? project.areas : project.stamps,
                       id);
}

void for_each_area(Project& project, const std::function<void(Shared<Area>&)>& visit) {
    visit(project.area_template);
    std::ranges::for_each(project.areas, visit);
}

const Area& area_entered_at(const Project& project, std::size_t place) {
    const Area* way_in = nullptr;
    for (const Shared<Area>& room : std::span(project.areas).subspan(place)) {
        if (!has_doors(*room)) {
            break;
        }
        if (!room->is_draft && first_entity<Spawn>(*room) != nullptr &&
            (way_in == nullptr || room->id == project.map.first_room.id)) {
            way_in = &*room;
        }
    }
    return way_in != nullptr ? *way_in : *project.areas[place];
}

const Area* area_after(const Project& project, Id from, Ref<Area> leads_to) {
    if (const Shared<Area>* named = find_shared(project.areas, leads_to.id)) {
        return (*named)->is_draft ? area_after(project, leads_to.id, {}) : &**named;
    }
    const auto current =
        std::ranges::find(project.areas, from, [](const Shared<Area>& area) { return area->id; });
    if (current == project.areas.end()) {
        return nullptr;
    }
    const std::set<Id> world = rooms_joined_to(project, from);
    const auto next = std::find_if(current + 1, project.areas.end(), [&](const Shared<Area>& area) {
        const bool is_only_walked_into = area->place && first_entity<Spawn>(*area) == nullptr;
        return !area->is_draft && (!has_doors(**current) || !has_doors(*area)) &&
               !is_only_walked_into && (!world.contains(area->id) || has_exit(*area));
    });
    return next != project.areas.end() ? &area_entered_at(project, next - project.areas.begin())
                                       : nullptr;
}

std::set<Id> rooms_joined_to(const Project& project, Id area) {
    std::set<Id> joined{area};
    for (std::vector<Id> waiting{area}; !waiting.empty();) {
        const Area* room = find_record(project.areas, waiting.back());
        waiting.pop_back();
        for (const Opening& opening :
             room != nullptr ? std::span(room->adjoining->openings) : std::span<const Opening>{}) {
            if (joined.insert(opening.area).second) {
                waiting.push_back(opening.area);
            }
        }
    }
    return joined;
}

const Shared<Tileset>* tileset_for(const Project& project, const Area& area, Ref<Tileset> wanted) {
    return find_shared(project.tilesets, wanted.id ? wanted.id : area.settings.tileset.id);
}

const Shared<Tileset>* tileset_for(const Project& project, const Area& area,
                                   const RulesLayer& layer) {
    const RuleSet* rules = find_record(project.rule_sets, layer.rules.id);
    const Shared<Tileset>* own =
        rules != nullptr ? find_shared(project.tilesets, rules->tileset.id) : nullptr;
    const Shared<Tileset>* shown = tileset_for(project, area, layer.tileset);
    if (layer.tileset.id || own == nullptr) {
        return shown;
    }
    const bool is_reskinned = shown != nullptr &&
                              rules->tileset == project.area_template->settings.tileset &&
                              is_redrawn_copy(project, **shown, **own);
    return is_reskinned ? shown : own;
}

bool is_redrawn_copy(const Project& project, const Tileset& copy, const Tileset& original) {
    const auto cells_of = [&](const Tileset& tileset) {
        const Picture image = picture_of(project, tileset.image);
        return rect_at({}, image ? tileset.cells_in(image->size()) : Size{});
    };
    const auto is_in_its_place = [&](const Autotile& set) {
        const auto twin = std::ranges::find(original.autotiles, set.name, &Autotile::name);
        return twin != original.autotiles.end() && !set.tiles.empty() &&
               std::ranges::count(twin->tiles, set.tiles.front().tile, &AutotileTile::tile) > 0;
    };
    return cells_of(copy).joined(cells_of(original)) == cells_of(copy) &&
           std::ranges::any_of(copy.autotiles, is_in_its_place);
}

const EntityType* type_of(const Project& project, const Entity& entity) {
    const auto* custom = std::get_if<Custom>(&entity.kind);
    return custom != nullptr ? find_record(project.entity_types, custom->type.id) : nullptr;
}

std::optional<Entity> acted_by(const Project& project, const Entity& entity) {
    const auto* custom = std::get_if<Custom>(&entity.kind);
    const EntityType* type = type_of(project, entity);
    if (custom == nullptr || custom->is_backdrop || (!custom->acts_as && type == nullptr)) {
        return std::nullopt;
    }
    const auto act = [&]<class Kind>(const Kind& kind) -> std::optional<Entity> {
        if constexpr (std::is_same_v<Kind, Scenery>) {
            return std::nullopt;
        } else {
            Entity actor{entity.id, {}, kind};
            if (Size* size = size_of(actor)) {
                *size = custom->size;
            }
            if (Path* path = path_of(actor)) {
                *path = custom->path;
            }
            actor.position = bounds_of(entity).centre() - bounds_of(actor).centre();
            return actor;
        }
    };
    return std::visit(act, (custom->acts_as ? *custom->acts_as : type->acts_as).kind);
}

std::string name_of_kind(const Project& project, const Entity& entity) {
    const EntityType* type = type_of(project, entity);
    return type != nullptr ? type->name : label_of(kind_of(entity.kind));
}

Color next_type_color(const Project& project) {
    constexpr std::array<std::uint32_t, 6> colors{0x7fb2f0, 0xf2a65a, 0x8fd694,
                                                  0xd98cd6, 0xe8d86a, 0x6fd6d0};
    return rgb(colors[project.entity_types.size() % colors.size()]);
}

std::optional<EntityArt> art_of(const Project& project, const Entity& entity) {
    const EntityType* type = type_of(project, entity);
    return entity.art || type == nullptr ? entity.art : type->art;
}

Properties properties_of(const Project& project, const Entity& entity) {
    const EntityType* type = type_of(project, entity);
    Properties properties = type != nullptr ? type->properties : Properties{};
    for (const Property& own : entity.properties) {
        set_property(properties, own);
    }
    return properties;
}

Picture picture_of(const Project& project, const ProjectPath& path) {
    const auto found = project.images->find(path);
    return found != project.images->end() ? found->second->picture() : nullptr;
}

std::set<ProjectPath> images_in_use(const Project& project) {
    std::set<ProjectPath> paths{project.sprites.hero, project.sprites.props};
    for (const SpriteClip& clip : *project.sprites.clips) {
        paths.insert(clip.images.begin(), clip.images.end());
    }
    for (const Shared<Tileset>& tileset : project.tilesets) {
        paths.insert(tileset->image);
    }
    const auto add_layers = [&](const Shared<Area>& area) {
        for (const Layer& layer : area->layers) {
            if (const auto* image = std::get_if<ImageLayer>(&layer.kind)) {
                paths.insert(image->image);
            }
        }
    };
    add_layers(project.area_template);
    std::ranges::for_each(project.areas, add_layers);
    return paths;
}

void add_image(Project& project, const ProjectPath& path, const ImageFile& image) {
    if (!images_in_use(project).contains(path)) {
        project.images.edit()[path] = image;
    }
}

Tuning tuning_of(const Project& project, const Area& area) {
    return with_overrides(project.tuning, area.tuning);
}

Loadout loadout_of(const Project& project, const Area& area) {
    const Shared<Loadout>* named = find_shared(project.loadouts, area.settings.loadout.id);
    return named != nullptr ? **named : Loadout{};
}

void remove_loadout(Project& project, Id id) {
    const Upgrades upgrades = (*find_shared(project.loadouts, id))->upgrades;
    std::erase_if(project.loadouts, [&](const Shared<Loadout>& each) { return each->id == id; });
    const auto forget = [&](Shared<Area>& area) {
        if (area->settings.loadout.id == id) {
            area.edit().settings.loadout = {};
        }
        // A route that was played with it keeps what it gave.
        for (std::size_t index = 0; index < area->routes.size(); ++index) {
            if (area->routes[index]->scenario.loadout.id == id) {
                Route& route = area.edit().routes[index].edit();
                route.scenario.loadout = {};
                route.carried = route.carried | upgrades;
            }
        }
    };
    for_each_area(project, forget);
}

void doubt_the_hero(Project& project, const std::vector<Doubt>& doubts) {
    for_each_area(project, [&](Shared<Area>& area) {
        std::vector<Doubt>& own = area.edit().doubts;
        std::erase_if(own, [](const Doubt& doubt) { return doubt.topic == DoubtTopic::hero; });
        own.insert(own.begin(), doubts.begin(), doubts.end());
    });
}

} // namespace ghostline
