#include "ldtk/fields.h"

#include "import/foreign_json.h"

#include <nlohmann/json.hpp>

namespace ghostline::ldtk {
namespace {

constexpr FieldInfo any_number{.min = -custom::largest_number, .max = custom::largest_number};

PropertyValue value_of(const JsonPlace& value, std::string_view type, const Layer& layer) {
    const Json& json = value.json();
    if (json.is_array()) {
        custom::List list;
        for (std::size_t index = 0; index < value.size(); ++index) {
            list.value.push_back({"", value_of(value[index], type, layer)});
        }
        return list;
    }
    if (json.is_boolean()) {
        return custom::Switch{value.boolean()};
    }
    if (json.is_number()) {
        const double number = value.number(any_number);
        const bool is_whole = type.find("Float") == std::string_view::npos &&
                              number == std::floor(number) && std::abs(number) < 2e9;
        return is_whole ? PropertyValue(custom::Integer{static_cast<int>(number)})
                        : custom::Number{number};
    }
    if (json.contains("cx")) {
        constexpr FieldInfo cells{.min = -limits::area_cells, .max = limits::area_cells};
        const Point cell{whole_or(value, "cx", 0, cells), whole_or(value, "cy", 0, cells)};
        return custom::Place{layer.pixels_of(rect_at(cell, {1, 1})).centre()};
    }
    if (json.contains("entityIid")) {
        return custom::Link{{id_from_iid(value.at("entityIid").text())}};
    }
    if (json.is_object()) {
        custom::List record;
        for (const auto& [key, member] : json.items()) {
            record.value.push_back({key, value_of(value.at(key), {}, layer)});
        }
        return record;
    }
    const std::string text = json.is_null() ? "" : value.text();
    const std::optional<Color> color = parse_color(text);
    return color && (type == "Color" || type == "Array<Color>")
               ? PropertyValue(custom::Tint{*color})
               : custom::Text{text};
}

PropertyValue default_of(const JsonPlace& definition, const Enums& enums) {
    const std::string type = text_or(definition, "__type");
    const Json::json_pointer pointer("/defaultOverride/params/0");
    const Json written =
        definition.json().contains(pointer) ? definition.json().at(pointer) : Json();
    const double number = written.is_number() ? std::clamp(written.get<double>(), -2e9, 2e9) : 0;
    if (type.starts_with("Array<") || type == "Tile") {
        return custom::List{};
    }
    const std::map<std::string, PropertyValue> plain{
        {"Int", custom::Integer{static_cast<int>(number)}},
        {"Float", custom::Number{number}},
        {"Bool", custom::Switch{written == true}},
        {"Color", custom::Tint{rgb(static_cast<int>(number))}},
        {"Point", custom::Place{}},
        {"EntityRef", custom::Link{}}};
    if (plain.contains(type)) {
        return plain.at(type);
    }
    return custom::Text{written.is_string() ? written.get<std::string>() : "",
                        enums.contains(type) ? enums.at(type) : std::vector<std::string>{}};
}

} // namespace

Id id_from_iid(std::string_view iid) {
    return IdSource(hash_bytes(iid)).next();
}

Enums read_enums(const JsonPlace& definitions) {
    Enums enums;
    for (const auto& [key, prefix] :
         {std::pair("enums", "LocalEnum."), std::pair("externalEnums", "ExternEnum.")}) {
        for_each_in(definitions, key, [&, prefix = prefix](const JsonPlace& each) {
            std::vector<std::string>& values = enums[prefix + text_or(each, "identifier")];
            for_each_in(each, "values",
                        [&](const JsonPlace& value) { values.push_back(text_or(value, "id")); });
        });
    }
    return enums;
}

Properties read_fields(const JsonPlace& owner, const Layer& layer) {
    Properties properties;
    for_each_in(owner, "fieldInstances", [&](const JsonPlace& field) {
        if (const std::optional<JsonPlace> value = given(field, "__value")) {
            set_property(properties, {field.at("__identifier").text(),
                                      value_of(*value, text_or(field, "__type"), layer)});
        }
    });
    check_nesting(properties);
    return properties;
}

Properties read_field_definitions(const JsonPlace& entity, const Enums& enums) {
    Properties properties;
    for_each_in(entity, "fieldDefs", [&](const JsonPlace& definition) {
        set_property(properties,
                     {definition.at("identifier").text(), default_of(definition, enums)});
    });
    return properties;
}

} // namespace ghostline::ldtk
