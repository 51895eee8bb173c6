#include "tiled/properties.h"

#include "base/error.h"
#include "base/text.h"
#include "import/draft.h"
#include "import/foreign_json.h"
#include "model/limits.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <charconv>
#include <map>
#include <set>

namespace ghostline::tiled {
namespace {

constexpr std::string_view heading_suffix = "[]";

void add_flattened(Properties& flat, const std::string& name, const PropertyValue& value,
                   Point origin) {
    const std::string heading = name + std::string(heading_suffix);
    if (const auto* place = std::get_if<custom::Place>(&value)) {
        flat.push_back({heading, custom::Text{std::string(custom::Place::kind)}});
        flat.push_back({name + "[x]", custom::Integer{place->value.x - origin.x}});
        flat.push_back({name + "[y]", custom::Integer{place->value.y - origin.y}});
    } else if (const auto* list = std::get_if<custom::List>(&value)) {
        flat.push_back({heading, custom::Text{std::string(custom::List::kind)}});
        for (std::size_t index = 0; index < list->value.size(); ++index) {
            const Property& item = list->value[index];
            add_flattened(
                flat,
                fmt::format("{}[{}{}{}]", name, index, item.name.empty() ? "" : ":", item.name),
                item.value, origin);
        }
    } else {
        flat.push_back({name, value});
    }
}

/// "point" or "list" for the property that heads one. Otherwise empty.
std::string_view kind_headed_by(const Property& property) {
    const auto* text = std::get_if<custom::Text>(&property.value);
    const bool is_heading =
        property.name.ends_with(heading_suffix) && text != nullptr &&
        (text->value == custom::Place::kind || text->value == custom::List::kind);
    return is_heading ? std::string_view(text->value) : "";
}

int depth_of(const PropertyValue& value) {
    const auto* list = std::get_if<custom::List>(&value);
    int deepest = 0;
    for (std::size_t index = 0; list != nullptr && index < list->value.size(); ++index) {
        deepest = std::max(deepest, depth_of(list->value[index].value));
    }
    return deepest + (list != nullptr ? 1 : 0);
}

/// Undoes `flattened`: moves properties, in any order, into the points and lists that they belong
/// to.
class Unflattener {
public:
    explicit Unflattener(Properties properties) : properties_(std::move(properties)) {
        for (std::size_t index = 0; index < properties_.size(); ++index) {
            loose_.emplace(properties_[index].name, index);
            if (!kind_headed_by(properties_[index]).empty()) {
                headings_.push_back(index);
            }
        }
    }

    /// An item's name is longer than its list's, so it is whole by the time that it is taken.
    Properties finish() && {
        std::ranges::stable_sort(headings_, std::greater{},
                                 [&](std::size_t index) { return properties_[index].name.size(); });
        for (const std::size_t index : headings_) {
            Property& heading = properties_[index];
            const bool is_point = kind_headed_by(heading) == custom::Place::kind;
            loose_.erase(heading.name);
            heading.name.resize(heading.name.size() - heading_suffix.size());
            heading.value = is_point ? take_point(heading.name) : take_list(heading.name);
            if (depth_of(heading.value) > limits::field_depth) {
                throw Error(fmt::format("fields are nested deeper than the limit of {}",
                                        limits::field_depth));
            }
            loose_.emplace(heading.name, index);
        }
        Properties rest;
        for (std::size_t index = 0; index < properties_.size(); ++index) {
            if (!taken_.contains(index)) {
                rest.push_back(std::move(properties_[index]));
            }
        }
        return rest;
    }

private:
    int take_coordinate(const std::string& name) {
        const auto found = loose_.find(name);
        const auto* number = found != loose_.end()
                                 ? std::get_if<custom::Integer>(&properties_[found->second].value)
                                 : nullptr;
        if (number == nullptr) {
            return 0;
        }
        taken_.insert(found->second);
        loose_.erase(found);
        return std::clamp(number->value, -coordinate_limit, coordinate_limit);
    }

    PropertyValue take_point(const std::string& name) {
        return custom::Place{{take_coordinate(name + "[x]"), take_coordinate(name + "[y]")}};
    }

    PropertyValue take_list(const std::string& name) {
        const std::string opening = name + '[';
        std::multimap<std::size_t, Property> items;
        auto each = loose_.lower_bound(opening);
        while (each != loose_.end() && each->first.starts_with(opening)) {
            const std::string_view inside = std::string_view(each->first).substr(opening.size());
            std::size_t place = 0;
            const auto [stop, error] = std::from_chars(inside.begin(), inside.end(), place);
            const std::string_view rest(stop, inside.end());
            if (error != std::errc{} ||
                (rest != "]" && !(rest.starts_with(':') && rest.ends_with(']')))) {
                ++each;
                continue;
            }
            items.emplace(place,
                          Property{rest == "]" ? "" : std::string(rest.substr(1, rest.size() - 2)),
                                   std::move(properties_[each->second].value)});
            taken_.insert(each->second);
            each = loose_.erase(each);
        }
        custom::List list;
        for (auto& [place, item] : items) {
            list.value.push_back(std::move(item));
        }
        return list;
    }

    Properties properties_;
    /// Each of these holds indices into the properties.
    std::vector<std::size_t> headings_;
    std::map<std::string, std::size_t> loose_;
    std::set<std::size_t> taken_;
};

PropertyValue number_value(double number, bool is_whole) {
    if (is_whole && std::abs(number) <= std::numeric_limits<int>::max()) {
        return custom::Integer{static_cast<int>(number)};
    }
    return custom::Number{std::clamp(number, -custom::largest_number, custom::largest_number)};
}

Properties read_list(const JsonPlace& list);

PropertyValue plain_value(const JsonPlace& value) {
    const Json& json = value.json();
    if (json.is_structured()) {
        return custom::List{json.is_array() ? read_list(value) : read_plain_properties(value)};
    }
    if (json.is_number()) {
        return number_value(json.get<double>(), json.is_number_integer());
    }
    if (json.is_boolean()) {
        return custom::Switch{value.boolean()};
    }
    return custom::Text{json.is_null() ? "" : value.text()};
}

/// XML has every value as text. One that is not what its type says stays text.
PropertyValue typed_value(const std::string& type, const JsonPlace& value) {
    const Json& json = value.json();
    const std::string text = json.is_string()      ? value.text()
                             : json.is_primitive() ? json.dump()
                                                   : "";
    const bool is_number = parse_number<double>(text).has_value();
    const double number = parse_number<double>(text).value_or(0);
    if (is_number && (type == "int" || type == "float")) {
        return number_value(number, type == "int" && number == std::floor(number));
    }
    if (is_number && type == "object" && number >= 0 && number <= std::numeric_limits<int>::max()) {
        return custom::Link{{{static_cast<std::uint64_t>(number)}}};
    }
    if (type == "bool" && (is_number || text == "true" || text == "false")) {
        return custom::Switch{text == "true" || number != 0};
    }
    if (const std::optional<Color> color = parse_color(text); color && type == "color") {
        return custom::Tint{*color};
    }
    return plain_value(value);
}

Properties read_list(const JsonPlace& list) {
    Properties properties;
    for (std::size_t index = 0; index < list.size(); ++index) {
        const JsonPlace item = list[index];
        const bool is_typed = item.json().contains("value");
        properties.push_back(is_typed
                                 ? Property{text_or(item, "name"),
                                            typed_value(text_or(item, "type"), item.at("value"))}
                                 : Property{"", plain_value(item)});
    }
    return properties;
}

} // namespace

Properties read_properties(const JsonPlace& owner) {
    const std::optional<JsonPlace> properties = given(owner, "properties");
    if (!properties) {
        return {};
    }
    Properties read = properties->json().is_object() ? read_plain_properties(*properties)
                                                     : read_list(*properties);
    read = Unflattener(std::move(read)).finish();
    check_nesting(read);
    return read;
}

Properties read_plain_properties(const JsonPlace& values) {
    Properties properties;
    for (const auto& [name, value] : values.json().items()) {
        properties.push_back({name, plain_value(values.at(name))});
    }
    check_nesting(properties);
    return properties;
}

void renumber_links(Properties& properties, const std::map<Id, Id>& ids) {
    for_each_link(properties, [&](Id& link) { link = ids.contains(link) ? ids.at(link) : Id{}; });
}

std::string class_of(const JsonPlace& owner) {
    const std::string type = text_or(owner, "type");
    return type.empty() ? text_or(owner, "class") : type;
}

Properties flattened(const Properties& properties, Point origin) {
    Properties flat;
    std::set<std::string> taken;
    for (std::size_t index = 0; index < properties.size(); ++index) {
        const Property& property = properties[index];
        const std::string stem = property.name.empty() ? std::to_string(index) : property.name;
        const auto is_taken = [&](const std::string& name) { return !taken.insert(name).second; };
        add_flattened(flat, free_name(stem, " ", is_taken), property.value, origin);
    }
    return flat;
}

} // namespace ghostline::tiled
