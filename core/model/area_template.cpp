#include "model/area_template.h"

#include "model/terrain_pieces.h"
#include "schema/follow.h"

#include <utility>

namespace ghostline {
namespace {

std::optional<double> override_in(const TuningOverrides& overrides, const std::string& name) {
    const auto found = overrides.find(name);
    return found != overrides.end() ? std::optional(found->second) : std::nullopt;
}

void inherit_tuning(TuningOverrides& own, const TuningOverrides& before,
                    const TuningOverrides& after) {
    for (const TuningValue& value : tuning_values()) {
        if (override_in(own, value.name) != override_in(before, value.name)) {
            continue;
        }
        if (const std::optional<double> number = override_in(after, value.name)) {
            own[value.name] = *number;
        } else {
            own.erase(value.name);
        }
    }
}

/// The order of those layers of `listed` that `filter` has too.
std::vector<Id> order_shared_with(const Area& listed, const Area& filter) {
    std::vector<Id> ids;
    for (const Layer& layer : listed.layers) {
        if (find_layer(filter, layer.id) != nullptr) {
            ids.push_back(layer.id);
        }
    }
    return ids;
}

void inherit_layer_order(Area& area, const Area& before, const Area& after) {
    if (order_shared_with(area, before) != order_shared_with(before, area)) {
        return;
    }
    const Area old = area;
    const std::vector<Id> order = order_shared_with(after, area);
    auto next = order.begin();
    for (Layer& layer : area.layers) {
        if (find_layer(after, layer.id) != nullptr) {
            layer = *find_layer(old, *next++);
        }
    }
}

/// A new layer comes empty. A deleted one goes only where nothing was painted on it.
void inherit_layer_list(Area& area, const Area& before, const Area& after) {
    for (const Layer& gone : before.layers) {
        const Layer* own = find_layer(area, gone.id);
        const auto* rules = std::get_if<RulesLayer>(&gone.kind);
        const bool goes_with_source =
            rules != nullptr && find_layer(after, rules->source.id) == nullptr;
        if (own != nullptr && find_layer(after, gone.id) == nullptr && !goes_with_source &&
            *own == emptied(*own)) {
            remove_layer(area, gone.id);
        }
    }
    inherit_layer_order(area, before, after);
    auto place = area.layers.begin();
    for (const Layer& layer : after.layers) {
        const auto own = std::ranges::find(area.layers, layer.id, &Layer::id);
        const bool is_new = find_layer(before, layer.id) == nullptr &&
                            !std::holds_alternative<RulesLayer>(layer.kind);
        if (own != area.layers.end()) {
            place = own + 1;
        } else if (is_new && area.layers.size() < limits::layers) {
            place = area.layers.insert(place, emptied(layer)) + 1;
        }
    }
}

Layer without_terrains(Layer layer) {
    if (auto* painted = std::get_if<CellsLayer>(&layer.kind)) {
        painted->terrains.clear();
    }
    return layer;
}

/// Slopes come and go with the cells that are painted, so they are no part of what is inherited.
void inherit_terrains(Layer& layer, const Layer& before, const Layer& after) {
    auto* own = std::get_if<CellsLayer>(&layer.kind);
    const auto* old = std::get_if<CellsLayer>(&before.kind);
    const auto* fresh = std::get_if<CellsLayer>(&after.kind);
    if (own != nullptr && old != nullptr && fresh != nullptr &&
        whole_terrains(*own) == whole_terrains(*old) &&
        whole_terrains(*own) != whole_terrains(*fresh)) {
        set_whole_terrains(*own, whole_terrains(*fresh));
    }
}

void inherit_layers(Area& area, const Area& before, const Area& after) {
    inherit_layer_list(area, before, after);
    for (Layer& layer : area.layers) {
        const Layer* old_layer = find_layer(before, layer.id);
        const Layer* new_layer = find_layer(after, layer.id);
        if (old_layer != nullptr && new_layer != nullptr) {
            inherit(layer, without_terrains(*old_layer), without_terrains(*new_layer));
            inherit_terrains(layer, *old_layer, *new_layer);
        }
    }
}

/// The one with its id or, failing that, one that is like it in every other way.
const Entity* counterpart_in(const Area& area, Entity source) {
    if (const Entity* own = find_entity(area, source.id)) {
        return own;
    }
    const auto alike = std::ranges::find_if(*area.entities, [&](const Entity& own) {
        source.id = own.id;
        return own == source;
    });
    return alike != area.entities->end() ? &*alike : nullptr;
}

void inherit_entity(Area& area, Id own, Entity before, const Entity* after) {
    before.id = own;
    const bool is_as_before = *find_entity(area, own) == before;
    if (after == nullptr) {
        if (is_as_before) {
            std::erase(area.entities.edit(), before);
        }
        return;
    }
    Entity& edited = edit_entity(area, own);
    if (is_as_before) {
        edited = *after;
    } else {
        inherit(edited, before, *after);
    }
    edited.id = own;
    drop_idle_phase(edited);
}

} // namespace

Area area_from_template(const Project& project, std::string name, IdSource& ids) {
    Area area = *project.area_template;
    area.id = ids.next();
    area.name = std::move(name);
    area.routes.clear();
    return area;
}

void inherit_entities(Area& area, const Area& before, const Area& after) {
    for (const Entity& old : *before.entities) {
        const Entity* fresh = find_entity(after, old.id);
        const Entity* own = fresh != nullptr && *fresh == old ? nullptr : counterpart_in(area, old);
        if (own != nullptr) {
            inherit_entity(area, own->id, old, fresh);
        }
    }
    for (const Entity& fresh : *after.entities) {
        const bool is_second_spawn =
            is_one_of<Spawn>(fresh) && first_entity<Spawn>(area) != nullptr;
        if (find_entity(before, fresh.id) == nullptr && counterpart_in(area, fresh) == nullptr &&
            !is_second_spawn && area.entities->size() < limits::entities) {
            add_entity(area, fresh);
        }
    }
}

void follow_template(Project& project, const Area& before) {
    const Area& after = *project.area_template;
    for (Shared<Area>& shared : project.areas) {
        Area area = *shared;
        inherit(area.settings, before.settings, after.settings);
        inherit_tuning(area.tuning, before.tuning, after.tuning);
        inherit_layers(area, before, after);
        inherit_entities(area, before, after);
        if (area != *shared) {
            shared = std::move(area);
        }
    }
}

} // namespace ghostline
