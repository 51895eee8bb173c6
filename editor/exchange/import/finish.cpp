#include "import/finish.h"

#include "base/error.h"
#include "base/text.h"
#include "body/body.h"
#include "import/adjustments.h"
#include "import/objects.h"
#include "import/outlines.h"
#include "import/scaling.h"
#include "import/tile_effects.h"
#include "import/words.h"
#include "stage/free_place.h"
#include "world/joining.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// What every area says alike is the project's.
void share_tuning(Project& project) {
    TuningOverrides shared = project.areas.front()->tuning;
    for (const Shared<Area>& area : project.areas) {
        std::erase_if(
            shared, [&](const auto& each) { return std::ranges::count(area->tuning, each) == 0; });
    }
    project.tuning = with_overrides(project.tuning, shared);
    for (Shared<Area>& area : project.areas) {
        std::erase_if(area.edit().tuning,
                      [&](const auto& each) { return shared.contains(each.first); });
    }
}

void settle_tuning(Draft& draft, bool scales_tuning) {
    Project& project = draft.project;
    if (draft.is_tuned) {
        share_tuning(project);
        const double growth = 1.0 * project.tuning.body.height / Tuning{}.body.height;
        project.sprites.hero_scale = draft.tile_size == usual_tile_size && !draft.has_own_hero
                                         ? 1
                                         : std::clamp(growth, 0.1, 16.0);
    } else if (scales_tuning) {
        scale_tuning(project, 1.0 * draft.tile_size / usual_tile_size);
    } else if (draft.tile_size != usual_tile_size) {
        draft.notes.add(
            fmt::format("The tiles are {} px and the movement is tuned for {} px; import "
                        "with the tuning scaled (--scale-tuning) to match them",
                        draft.tile_size, usual_tile_size));
        for (Shared<Area>& area : project.areas) {
            area.edit().doubts.push_back(
                {DoubtTopic::hero, fmt::format("a hero made for {} px tiles, on tiles of {}",
                                               usual_tile_size, draft.tile_size)});
        }
    }
}

/// That of the first spawn that has a size. A door, or a small marker, says nothing of the hero.
std::optional<Size> player_size(const Draft& draft) {
    for (const DraftArea& area : draft.areas) {
        for (const DraftObject& object : area.objects) {
            if (draft.subjects[object.subject].guess.meaning != Meaning::spawn || object.is_point ||
                mentions(object.names, door_words)) {
                continue;
            }
            const Size size = object.shapes.size() == 1
                                  ? storable(bounds_of(object.shapes.front())).size()
                                  : bounds_of(object.entity).size();
            if (2 * size.height >= draft.tile_size) {
                return size;
            }
        }
    }
    return std::nullopt;
}

void fit_hero_to_player(Draft& draft) {
    const BodyTuning body = draft.project.tuning.body;
    const std::optional<Size> player = draft.is_tuned ? std::nullopt : player_size(draft);
    if (player && (player->height < body.height || player->width < body.width)) {
        set_hero_size(draft.project,
                      {std::min(body.width, player->width), std::min(body.height, player->height)});
        draft.notes.add(
            fmt::format("The hero is {} x {} px, to be no larger than the file's player",
                        draft.project.tuning.body.width, draft.project.tuning.body.height));
    }
}

bool has_shaped_floors(const Project& project) {
    const auto is_shaped_floor = [](const Entity& entity) {
        const auto* shape = std::get_if<FreeShape>(&entity.kind);
        return shape != nullptr && is_floor(shape->collision);
    };
    const auto tile_is_floor = [](const TileShape& each) { return is_floor(each.shape.collision); };
    return std::ranges::any_of(project.areas,
                               [&](const Shared<Area>& area) {
                                   return std::ranges::any_of(*area->entities, is_shaped_floor);
                               }) ||
           std::ranges::any_of(project.tilesets, [&](const Shared<Tileset>& tileset) {
               return std::ranges::any_of(tileset->tile_shapes, tile_is_floor);
           });
}

/// Shapes that are drawn by hand seldom meet exactly, and the least lip would stop the hero.
void allow_for_lips(Draft& draft) {
    if (!draft.is_tuned && has_shaped_floors(draft.project)) {
        BodyTuning& body = draft.project.tuning.body;
        body.step_height = std::clamp(draft.tile_size / 8, 1, std::max(1, body.height / 4));
        draft.notes.add(fmt::format("The hero walks up steps of {} px (body.step_height), as "
                                    "hand-drawn shapes seldom meet exactly",
                                    body.step_height));
    }
}

/// A type acts as the first of its entities does, so that new ones do too.
void share_acting(Project& project) {
    std::map<Id, Acting> by_type;
    for (Shared<Area>& area : project.areas) {
        for (Entity& entity : area.edit().entities.edit()) {
            if (auto* custom = std::get_if<Custom>(&entity.kind)) {
                const Acting own = custom->acts_as.value_or(Acting{});
                const Acting& usual = by_type.try_emplace(custom->type.id, own).first->second;
                custom->acts_as = own != usual ? std::optional(own) : std::nullopt;
            }
        }
    }
    for (Shared<EntityType>& type : project.entity_types) {
        type.edit().acts_as = by_type[type->id];
    }
}

/// Other games' heroes have other sizes, and a marker is often sunk a little into the floor.
void free_spawn(Draft& draft, Area& area) {
    const Entity* spawn = first_entity<Spawn>(area);
    if (spawn == nullptr) {
        return;
    }
    const Stage stage = compile(draft.project, area);
    if (is_in_wall(stage, spawn->position)) {
        const Point free = free_place_near(stage, to_real(spawn->position));
        edit_entity(area, spawn->id).position = free;
        draft.notes.add("The hero did not fit at a spawn, which was moved clear of the wall");
    }
}

/// An exit with a field that names an area leads there.
void aim_exits(const Project& project, Area& area) {
    for (Entity& entity : area.entities.edit()) {
        auto* exit = std::get_if<Exit>(&entity.kind);
        const auto leads_to = [&](const Shared<Area>& other, const Property& property) {
            const auto* text = std::get_if<custom::Text>(&property.value);
            const auto* link = std::get_if<custom::Link>(&property.value);
            return (text != nullptr &&
                    (text->value == other->name ||
                     std::filesystem::path(text->value).stem() == other->name)) ||
                   (link != nullptr && find_entity(*other, link->value.id) != nullptr);
        };
        for (std::size_t index = 0; exit != nullptr && index < entity.properties.size(); ++index) {
            for (const Shared<Area>& other : project.areas) {
                if (other->id != area.id && leads_to(other, entity.properties[index])) {
                    exit->leads_to = {other->id};
                }
            }
        }
    }
}

template <class Kind>
void note_areas_without(const Project& project, std::vector<std::string>& notes) {
    std::vector<std::string> names;
    std::set<Id> seen;
    for (const Shared<Area>& area : project.areas) {
        const auto has_one = [&](Id room) {
            const Area& each = **find_area(project, room);
            return first_entity<Kind>(each) != nullptr ||
                   (std::is_same_v<Kind, Exit> && each.settings.edges.has(Edge::exit));
        };
        if (seen.contains(area->id)) {
            continue;
        }
        // One will do for all the rooms that are joined.
        const std::set<Id> joined = rooms_joined_to(project, area->id);
        seen.insert(joined.begin(), joined.end());
        if (std::ranges::none_of(joined, has_one)) {
            names.push_back(in_quotes(area->name) +
                            (joined.size() > 1 ? " or the rooms joined to it" : ""));
        }
    }
    constexpr std::size_t most_named = 3;
    if (!names.empty()) {
        notes.push_back(fmt::format(
            "No {} was found in {}; place one to play and to find routes", Kind::kind,
            names.size() > most_named ? counted(names.size(), "area") : join(names, ", ")));
    }
}

/// A type goes if all of its objects became something of ours.
void drop_spent_types(Draft& draft) {
    std::set<Id> spent;
    for (const DraftArea& area : draft.areas) {
        for (const DraftObject& object : area.objects) {
            spent.insert(std::get<Custom>(object.entity.kind).type.id);
        }
    }
    for (const Shared<Area>& area : draft.project.areas) {
        for (const Entity& entity : *area->entities) {
            if (const auto* custom = std::get_if<Custom>(&entity.kind)) {
                spent.erase(custom->type.id);
            }
        }
    }
    std::erase_if(draft.project.entity_types,
                  [&](const Shared<EntityType>& type) { return spent.contains(type->id); });
}

Area template_from(const Area& first, IdSource& ids) {
    Area area{.id = ids.next(), .name = "Template", .settings = first.settings};
    std::ranges::transform(first.layers, std::back_inserter(area.layers), emptied);
    std::ranges::copy_if(first.doubts, std::back_inserter(area.doubts),
                         [](const Doubt& doubt) { return doubt.topic == DoubtTopic::hero; });
    const int cell = cell_size(area);
    area.bounds = {0, 0, 40 * cell, 23 * cell};
    area.bounds = area.bounds.clipped({0, 0, largest_extent(area), largest_extent(area)});
    return area;
}

} // namespace

LoadedProject finish_import(Draft draft, bool scales_tuning) {
    Project& project = draft.project;
    settle_tuning(draft, scales_tuning);
    fit_hero_to_player(draft);
    for (std::size_t index = 0; index < project.areas.size(); ++index) {
        Area& area = project.areas[index].edit();
        area.settings.tileset = {project.tilesets.empty() ? Id{} : project.tilesets.front()->id};
        within(in_quotes(area.name), [&] { fill_area(draft, draft.areas[index], area); });
    }
    give_tile_shapes(draft);
    allow_for_lips(draft);
    share_acting(project);
    join_world(project);
    for (Shared<Area>& area : project.areas) {
        free_spawn(draft, area.edit());
        aim_exits(project, area.edit());
    }
    drop_spent_types(draft);
    project.area_template = template_from(*project.areas.front(), draft.ids);
    const std::set<ProjectPath> used = images_in_use(project);
    std::erase_if(project.images.edit(),
                  [&](const auto& each) { return !used.contains(each.first); });
    return {std::move(project), draft.notes.lines()};
}

void note_missing_ends(const Project& project, std::vector<std::string>& notes) {
    note_areas_without<Spawn>(project, notes);
    note_areas_without<Exit>(project, notes);
}

} // namespace ghostline
