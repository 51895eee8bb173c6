#include "import/scaling.h"

namespace ghostline {
namespace {

void scale_area(Area& area, int cell) {
    const auto scaled = [&](Point point) { return point * cell / usual_tile_size; };
    area.bounds = Rect::between(scaled(area.bounds.origin()), scaled(area.bounds.end()));
    std::erase_if(area.layers, [](const Layer& layer) {
        return std::holds_alternative<RulesLayer>(layer.kind);
    });
    for (Layer& layer : area.layers) {
        layer.grid = cell;
    }
    for (Entity& entity : area.entities.edit()) {
        entity.position = scaled(entity.position);
        if (Size* size = size_of(entity)) {
            const Point extent = scaled(to_point(*size));
            *size = {extent.x, extent.y};
        }
    }
}

} // namespace

void scale_tuning(Project& project, double factor) {
    for (const TuningValue& value : tuning_values()) {
        const Unit unit = value.info.unit;
        if (unit == Unit::pixels || unit == Unit::speed || unit == Unit::acceleration) {
            const double scaled =
                std::clamp(value.get(project.tuning) * factor, value.info.min, value.info.max);
            value.set(project.tuning, value.whole ? std::round(scaled) : scaled);
        }
    }
    project.sprites.hero_scale = std::clamp(factor, 0.1, 16.0);
}

Project with_cell_size(Project starter, int cell) {
    if (cell != usual_tile_size) {
        scale_tuning(starter, 1.0 * cell / usual_tile_size);
        for_each_area(starter, [&](Shared<Area>& area) { scale_area(area.edit(), cell); });
        starter.rule_sets.clear();
    }
    return starter;
}

} // namespace ghostline
