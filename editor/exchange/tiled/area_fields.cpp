#include "tiled/area_fields.h"

#include "base/text.h"

namespace ghostline::tiled {
namespace {

/// Calls `visit` with the name of each property, and with the part of the area that it stands for.
template <class SomeArea, class Visit>
void for_each_carried(SomeArea& area, Visit visit) {
    visit("area_name", area.name);
    for_each_field<Edges>([&](const auto& each) {
        visit("area_edge_" + std::string(each.info.key), area.settings.edges.*each.member);
    });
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
    Result operator()(Edge edge) const { return custom::Text{std::string(name_of(edge))}; }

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

    bool operator()(Edge& part) const {
        const std::optional<Edge> edge =
            text != nullptr ? value_named<Edge>(text->value) : std::nullopt;
        part = edge.value_or(part);
        return edge.has_value();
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

Properties map_properties(const Area& area) {
    Properties properties = area.properties;
    for_each_carried(area, [&](const std::string& name, const auto& part) {
        if (std::optional<PropertyValue> value = PropertyOf{}(part)) {
            set_property(properties, {name, std::move(*value)});
        }
    });
    return properties;
}

void take_map_properties(Area& area) {
    for_each_carried(area, [&](const std::string& name, auto& part) {
        const auto found = std::ranges::find(area.properties, name, &Property::name);
        if (found != area.properties.end() && PartFrom{found->value}(part)) {
            area.properties.erase(found);
        }
    });
}

} // namespace ghostline::tiled
