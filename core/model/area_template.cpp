#include "model/area_template.h"

#include "schema/follow.h"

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

void inherit_layers(Area& area, const Area& before, const Area& after) {
    for (Layer& layer : area.layers) {
        const Layer* old_layer = find_layer(before, layer.id);
        const Layer* new_layer = find_layer(after, layer.id);
        if (old_layer != nullptr && new_layer != nullptr) {
            inherit(layer, *old_layer, *new_layer);
        }
    }
}

} // namespace

Area area_from_template(const Project& project, std::string name, IdSource& ids) {
    Area area = *project.area_template;
    area.id = ids.next();
    area.name = std::move(name);
    area.routes.clear();
    area.entities = {};
    for (Entity entity : *project.area_template->entities) {
        entity.id = ids.next();
        add_entity(area, std::move(entity));
    }
    return area;
}

void follow_template(Project& project, const Area& before) {
    const Area& after = *project.area_template;
    for (Shared<Area>& shared : project.areas) {
        Area area = *shared;
        inherit(area.settings, before.settings, after.settings);
        inherit_tuning(area.tuning, before.tuning, after.tuning);
        inherit_layers(area, before, after);
        if (area != *shared) {
            shared = std::move(area);
        }
    }
}

} // namespace ghostline
