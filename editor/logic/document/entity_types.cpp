#include "document/entity_types.h"

#include "document/lists.h"
#include "model/clip_frames.h"

namespace ghostline {
namespace {

bool is_of_type(const Entity& entity, Id type) {
    const auto* custom = std::get_if<Custom>(&entity.kind);
    return custom != nullptr && custom->type.id == type;
}

template <class SomeProject, class Visit>
void for_each_holder_of_entities(SomeProject& project, Visit visit) {
    visit(project.area_template);
    std::ranges::for_each(project.areas, visit);
    std::ranges::for_each(project.stamps, visit);
}

template <class Test>
std::size_t count_entities(const Project& project, Test test) {
    std::size_t count = 0;
    for_each_holder_of_entities(project, [&](const Shared<Area>& area) {
        count += std::ranges::count_if(*area->entities, test);
    });
    return count;
}

} // namespace

Id add_entity_type(Workspace& workspace, std::string_view name) {
    const int cell = cell_size(workspace.area());
    const EntityType type{
        .id = workspace.new_id(),
        .name = unused_name_among(workspace.project().entity_types, typed_or(name, "Thing")),
        .color = next_type_color(workspace.project()),
        .size = {cell, cell}};
    workspace.edit("Add entity type",
                   [&](Project& project) { project.entity_types.emplace_back(type); });
    return type.id;
}

Custom instance_of(const EntityType& type) {
    return {{type.id}, type.size};
}

void edit_actor(const Project& project, Entity& entity,
                const std::function<void(Entity&)>& change) {
    const std::optional<Entity> before = acted_by(project, entity);
    if (!before) {
        change(entity);
        return;
    }
    Entity actor = *before;
    change(actor);
    if (actor == *before) {
        return;
    }
    const auto keep = [&]<class Kind>(Kind kind) {
        if constexpr (requires { kind.path; }) {
            kind.path = {};
        }
        if constexpr (requires { kind.size; }) {
            kind.size = Kind{}.size;
        }
        if constexpr (std::is_constructible_v<decltype(Acting::kind), Kind>) {
            std::get<Custom>(entity.kind).acts_as = Acting{std::move(kind)};
        }
    };
    std::visit(keep, actor.kind);
}

bool can_move(const Project& project, const Entity& entity) {
    const std::optional<Entity> actor = acted_by(project, entity);
    return path_of(actor ? *actor : entity) != nullptr;
}

std::vector<Acting> acting_choices() {
    std::vector<Acting> choices;
    for (auto kind : every_kind<decltype(Acting::kind)>()) {
        if (auto* platform = std::get_if<Platform>(&kind)) {
            platform->surface = Solidity::solid;
        } else if (auto* lever = std::get_if<Lever>(&kind)) {
            lever->yields_to = YieldsTo::touch;
        }
        choices.push_back({std::move(kind)});
    }
    return choices;
}

std::size_t count_entities_of(const Project& project, Id type) {
    return count_entities(project, [&](const Entity& entity) { return is_of_type(entity, type); });
}

void delete_entity_type(Workspace& workspace, Id type) {
    const auto is_doomed = [&](const Entity& entity) { return is_of_type(entity, type); };
    workspace.edit("Delete entity type", [&](Project& project) {
        std::erase_if(project.entity_types,
                      [&](const Shared<EntityType>& each) { return each->id == type; });
        remove_clips(project.sprites, type);
        for_each_holder_of_entities(project, [&](Shared<Area>& area) {
            if (std::ranges::any_of(*area->entities, is_doomed)) {
                std::erase_if(area.edit().entities.edit(), is_doomed);
            }
        });
    });
}

bool is_entity_art(const Project& project, Id tileset) {
    const auto wears_it = [&](const auto& owner) {
        return owner.art && owner.art->tileset.id == tileset;
    };
    return count_entities(project, wears_it) > 0 ||
           std::ranges::any_of(project.entity_types,
                               [&](const Shared<EntityType>& type) { return wears_it(*type); });
}

} // namespace ghostline
