#include "import/scaling.h"

#include "base/traits.h"

namespace ghostline {
namespace {

bool is_length(Unit unit) {
    return unit == Unit::pixels || unit == Unit::speed || unit == Unit::acceleration;
}

/// Every number in the value, however deep, that its field measures in pixels.
template <class T>
void scale_lengths(T& value, double factor, const FieldInfo& info = {.unit = Unit::pixels}) {
    if constexpr (Record<T>) {
        for_each_field<T>(
            [&](const auto& each) { scale_lengths(value.*each.member, factor, each.info); });
    } else if constexpr (is_a<T, std::variant>) {
        std::visit([&](auto& kind) { scale_lengths(kind, factor, info); }, value);
    } else if constexpr (is_a<T, Shared>) {
        scale_lengths(value.edit(), factor, info);
    } else if constexpr (is_a<T, std::vector>) {
        std::ranges::for_each(value, [&](auto& item) { scale_lengths(item, factor, info); });
    } else if constexpr (is_a<T, std::optional>) {
        if (value) {
            scale_lengths(*value, factor, info);
        }
    } else if constexpr (std::is_same_v<T, Point> || std::is_same_v<T, Vec2>) {
        scale_lengths(value.x, factor, info);
        scale_lengths(value.y, factor, info);
    } else if constexpr (std::is_same_v<T, Size>) {
        scale_lengths(value.width, factor, info);
        scale_lengths(value.height, factor, info);
    } else if constexpr (std::is_same_v<T, int> || std::is_same_v<T, double>) {
        const double scaled = std::clamp(value * factor, info.min, info.max);
        value = !is_length(info.unit)
                    ? value
                    : static_cast<T>(std::is_same_v<T, int> ? std::round(scaled) : scaled);
    }
}

double scaled_tuning(const TuningValue& value, double number, double factor) {
    if (!is_length(value.info.unit)) {
        return number;
    }
    const double scaled = std::clamp(number * factor, value.info.min, value.info.max);
    return value.whole ? std::round(scaled) : scaled;
}

void scale_area(Area& area, double factor) {
    scale_lengths(area, factor);
    std::vector<Point> corners{area.bounds.origin(), area.bounds.end()};
    scale_lengths(corners, factor);
    area.bounds = Rect::between(corners[0], corners[1]);
    for (Layer& layer : area.layers) {
        layer.grid = std::clamp(rounded(layer.grid * factor), 1, limits::grid_pixels);
    }
    for (const TuningValue& value : tuning_values()) {
        if (const auto own = area.tuning.find(value.name); own != area.tuning.end()) {
            own->second = scaled_tuning(value, own->second, factor);
        }
    }
}

} // namespace

void scale_tuning(Project& project, double factor) {
    for (const TuningValue& value : tuning_values()) {
        value.set(project.tuning, scaled_tuning(value, value.get(project.tuning), factor));
    }
    project.sprites.hero_scale = std::clamp(project.sprites.hero_scale * factor, 0.1, 16.0);
}

void change_cell_size(Project& project, int from, int to) {
    const double factor = 1.0 * to / from;
    scale_tuning(project, factor);
    for_each_area(project, [&](Shared<Area>& area) { scale_area(area.edit(), factor); });
    for (Shared<Area>& stamp : project.stamps) {
        scale_area(stamp.edit(), factor);
    }
    // The HUD, whose slots come last, does not grow with the level.
    for (SpriteClip& clip : project.sprites.clips.edit()) {
        clip.scale =
            clip.slot < Slot::heart ? std::clamp(clip.scale * factor, 0.01, 16.0) : clip.scale;
    }
    scale_lengths(project.entity_types, factor);
    scale_lengths(project.enemies, factor);
    scale_lengths(project.weapons, factor);
    scale_lengths(project.loadouts, factor);
}

Project with_cell_size(Project starter, int cell) {
    if (cell != usual_tile_size) {
        change_cell_size(starter, usual_tile_size, cell);
        for_each_area(starter, [](Shared<Area>& area) {
            std::erase_if(area.edit().layers, [](const Layer& layer) {
                return std::holds_alternative<RulesLayer>(layer.kind);
            });
        });
        starter.rule_sets.clear();
    }
    return starter;
}

} // namespace ghostline
