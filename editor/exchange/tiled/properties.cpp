#include "tiled/properties.h"

#include "base/text.h"
#include "import/draft.h"
#include "import/foreign_json.h"
#include "tiled/flat_fields.h"

#include <nlohmann/json.hpp>

namespace ghostline::tiled {
namespace {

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
    read = unflattened(std::move(read));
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

} // namespace ghostline::tiled
