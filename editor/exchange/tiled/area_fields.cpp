#include "tiled/area_fields.h"

#include "base/error.h"
#include "base/text.h"
#include "import/kind_fields.h"
#include "model/tuning_faults.h"

#include <fmt/core.h>

namespace ghostline::tiled {
namespace {

constexpr const char* abilities_property = "area_abilities";
/// A number, or "none" for an area that has a place in the exported world only so as to be seen.
constexpr const char* depth_property = "area_world_depth";
/// Says that the values which are not given are the default ones, whatever the size of the tiles.
constexpr const char* tuned_property = "area_tuned";

std::string tuning_property(const TuningValue& value) {
    return "area_tuning." + value.name;
}

/// Calls `visit` with the name of each property, and with the part of the area that it stands for.
template <class SomeArea, class Visit>
void for_each_carried(SomeArea& area, Visit visit) {
    visit("area_name", area.name);
    for_each_field<Edges>([&](const auto& each) {
        visit("area_edge_" + std::string(each.info.key), area.settings.edges.*each.member);
    });
    visit("area_camera", area.settings.camera);
    visit("area_moveset", area.settings.moveset);
    visit(abilities_property, area.settings.abilities);
    visit("area_draft", area.is_draft);
    visit("area_teaches", area.teaches);
    visit("area_techniques", area.techniques);
    visit("area_accepted_traps", area.accepted_traps);
}

/// Each gives nothing for a list that is empty.
struct PropertyOf {
    using Result = std::optional<PropertyValue>;

    Result operator()(const std::string& text) const { return custom::Text{text}; }
    Result operator()(bool flag) const { return custom::Switch{flag}; }

    template <Named Enum>
    Result operator()(Enum value) const {
        return custom::Text{std::string(name_of(value))};
    }

    template <class Enum>
    Result operator()(Flags<Enum> flags) const {
        return flags.empty() ? Result{} : custom::Text{join(names_in(flags), ", ")};
    }

    Result operator()(const std::vector<Point>& points) const {
        custom::List list;
        for (const Point point : points) {
            list.value.push_back({"", custom::Place{point}});
        }
        return points.empty() ? Result{} : list;
    }
};

/// Each says whether the value was one for that part of an area.
struct PartFrom {
    const PropertyValue& value;
    const custom::Text* text = std::get_if<custom::Text>(&value);

    bool operator()(std::string& part) const {
        part = text != nullptr ? text->value : part;
        return text != nullptr;
    }

    bool operator()(bool& part) const {
        const auto* flag = std::get_if<custom::Switch>(&value);
        part = flag != nullptr ? flag->value : part;
        return flag != nullptr;
    }

    template <Named Enum>
    bool operator()(Enum& part) const {
        const std::optional<Enum> named =
            text != nullptr ? value_named<Enum>(text->value) : std::nullopt;
        part = named.value_or(part);
        return named.has_value();
    }

    template <class Enum>
    bool operator()(Flags<Enum>& part) const {
        if (text == nullptr) {
            return false;
        }
        Flags<Enum> flags;
        for (const std::string_view name : split(text->value, ", ")) {
            const std::optional<Enum> flag = value_named<Enum>(name);
            if (!flag) {
                return false;
            }
            flags.set(*flag);
        }
        part = flags;
        return true;
    }

    bool operator()(std::vector<Point>& part) const {
        const auto* list = std::get_if<custom::List>(&value);
        if (list == nullptr) {
            return false;
        }
        std::vector<Point> points;
        for (const Property& item : list->value) {
            const auto* place = std::get_if<custom::Place>(&item.value);
            if (place == nullptr) {
                return false;
            }
            points.push_back(place->value);
        }
        part = std::move(points);
        return true;
    }
};

} // namespace

Properties map_properties(const Project& project, const Area& area) {
    Properties properties = area.properties;
    // A hero with none is not one with the usual ones.
    set_property(properties, {abilities_property, custom::Text{}});
    for_each_carried(area, [&](const std::string& name, const auto& part) {
        if (std::optional<PropertyValue> value = PropertyOf{}(part)) {
            set_property(properties, {name, std::move(*value)});
        }
    });
    set_property(properties,
                 {depth_property, area.place ? PropertyValue(custom::Integer{area.place->depth})
                                             : custom::Text{"none"}});
    set_property(properties, {tuned_property, custom::Switch{true}});
    const Tuning tuning = tuning_of(project, area);
    for (const TuningValue& value : tuning_values()) {
        if (value.get(tuning) != value.get({})) {
            set_property(properties, {tuning_property(value), custom::Number{value.get(tuning)}});
        }
    }
    return properties;
}

bool take_map_tuning(Area& area) {
    for (const TuningValue& value : tuning_values()) {
        const auto found =
            std::ranges::find(area.properties, tuning_property(value), &Property::name);
        if (found == area.properties.end()) {
            continue;
        }
        const std::optional<double> number = number_of(found->value);
        if (!number || *number < value.info.min || *number > value.info.max) {
            throw Error(found->name, fmt::format("expected a number from {} to {}", value.info.min,
                                                 value.info.max));
        }
        area.tuning[value.name] = value.whole ? std::round(*number) : *number;
        area.properties.erase(found);
    }
    for (const TuningFault& fault : tuning_faults(with_overrides({}, area.tuning))) {
        if (!fault.is_tolerated) {
            throw Error("area_tuning." + describe(fault));
        }
    }
    return std::erase(area.properties, Property{tuned_property, custom::Switch{true}}) > 0 ||
           !area.tuning.empty();
}

void take_world_place(Area& area, std::optional<Point> position) {
    const auto found = std::ranges::find(area.properties, depth_property, &Property::name);
    std::optional<double> depth = 0;
    if (found != area.properties.end()) {
        depth = number_of(found->value);
        area.properties.erase(found);
    }
    if (position && depth) {
        area.place = {*position, rounded(std::clamp<double>(*depth, -limits::world_depth,
                                                            limits::world_depth))};
    }
}

void take_map_properties(Area& area) {
    const bool has_abilities = find_property(area.properties, abilities_property) != nullptr;
    for_each_carried(area, [&](const std::string& name, auto& part) {
        const auto found = std::ranges::find(area.properties, name, &Property::name);
        if (found != area.properties.end() && PartFrom{found->value}(part)) {
            area.properties.erase(found);
        }
    });
    if (!has_abilities) {
        area.settings.abilities = usual_abilities(area.settings.moveset);
    }
}

} // namespace ghostline::tiled
