#include "formats/value_json.h"

#include "base/files.h"
#include "base/text.h"
#include "formats/inputs_text.h"
#include "model/limits.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <charconv>

namespace ghostline {
namespace {

template <class... Numbers>
void read_numbers(const JsonPlace& place, const FieldInfo& info, Numbers&... numbers) {
    place.expect_size(sizeof...(numbers));
    std::size_t index = 0;
    (read_value(place[index++], info, numbers), ...);
}

double read_tuning_value(const JsonPlace& place, const TuningValue& value) {
    if (value.is_switch) {
        return place.boolean() ? 1 : 0;
    }
    if (value.choices.empty()) {
        return value.whole ? place.whole_number(value.info) : place.number(value.info);
    }
    const std::string& name = place.text();
    std::size_t index = 0;
    place.blame([&] { index = index_of_name(value.choices, name); });
    return static_cast<double>(index);
}

Json write_tuning_value(const std::string& name, double number) {
    const auto value = std::ranges::find(tuning_values(), name, &TuningValue::name);
    if (value == tuning_values().end() || (!value->is_switch && value->choices.empty())) {
        return write_value(number);
    }
    return value->is_switch ? Json(number != 0)
                            : Json(value->choices.at(static_cast<std::size_t>(number)));
}

} // namespace

void read_value(const JsonPlace& place, const FieldInfo&, bool& value) {
    value = place.boolean();
}

void read_value(const JsonPlace& place, const FieldInfo&, char& value) {
    if (place.text().size() != 1) {
        place.fail("expected one ASCII character");
    }
    value = place.text().front();
}

void read_value(const JsonPlace& place, const FieldInfo& info, int& value) {
    value = place.whole_number(info);
}

void read_value(const JsonPlace& place, const FieldInfo& info, double& value) {
    value = place.number(info);
}

void read_value(const JsonPlace& place, const FieldInfo&, std::string& value) {
    value = place.text();
}

void read_value(const JsonPlace& place, const FieldInfo& info, Point& value) {
    read_numbers(place, info, value.x, value.y);
}

void read_value(const JsonPlace& place, const FieldInfo& info, Vec2& value) {
    read_numbers(place, info, value.x, value.y);
}

void read_value(const JsonPlace& place, const FieldInfo& info, Size& value) {
    read_numbers(place, info, value.width, value.height);
}

void read_value(const JsonPlace& place, const FieldInfo& info, Rect& value) {
    read_numbers(place, info, value.x, value.y, value.width, value.height);
}

void read_value(const JsonPlace& place, const FieldInfo&, Color& value) {
    const std::string& text = place.text();
    const char* end = text.data() + text.size();
    std::uint32_t bits = 0;
    if ((text.size() != 7 && text.size() != 9) || text.front() != '#' ||
        std::from_chars(text.data() + 1, end, bits, 16).ptr != end) {
        place.fail(
            fmt::format("expected a colour as #rrggbb or #rrggbbaa, found {}", in_quotes(text)));
    }
    value = rgb(text.size() == 9 ? bits >> 8 : bits);
    value.alpha = text.size() == 9 ? static_cast<std::uint8_t>(bits) : value.alpha;
}

void read_value(const JsonPlace& place, const FieldInfo&, Id& value) {
    const std::optional<Id> id = parse_id(place.text());
    if (!id) {
        place.fail(
            fmt::format("expected an id of up to 12 hexadecimal digits, not all zero, found {}",
                        in_quotes(place.text())));
    }
    value = *id;
}

void read_value(const JsonPlace& place, const FieldInfo&, ProjectPath& value) {
    if (!stays_inside(place.text())) {
        place.fail(fmt::format(
            "expected a path inside the project's folder, with forward slashes, found {}",
            in_quotes(place.text())));
    }
    value.path = place.text();
}

void read_value(const JsonPlace& place, const FieldInfo& info, Inputs& value) {
    PackedInputs packed;
    read_value(place, info, packed);
    value = packed.unpacked();
}

void read_value(const JsonPlace& place, const FieldInfo&, PackedInputs& value) {
    value = {};
    for (std::size_t index = 0; index < place.size(); ++index) {
        const JsonPlace line = place[index];
        const std::string& text = line.text();
        line.blame([&] { append_inputs_line(text, limits::route_ticks, value); });
    }
}

void read_value(const JsonPlace& place, const FieldInfo&, TuningOverrides& value) {
    std::vector<std::string_view> known;
    for (const TuningValue& each : tuning_values()) {
        known.emplace_back(each.name);
        if (const std::optional<JsonPlace> number = place.find(each.name)) {
            value[each.name] = read_tuning_value(*number, each);
        }
    }
    place.allow_only(known);
}

Json write_value(bool value) {
    return value;
}

Json write_value(char value) {
    return std::string(1, value);
}

Json write_value(int value) {
    return value;
}

Json write_value(double value) {
    return value == std::floor(value) ? Json(static_cast<std::int64_t>(value)) : Json(value);
}

Json write_value(const std::string& value) {
    return value;
}

Json write_value(Point value) {
    return Json::array({value.x, value.y});
}

Json write_value(Vec2 value) {
    return Json::array({write_value(value.x), write_value(value.y)});
}

Json write_value(Size value) {
    return Json::array({value.width, value.height});
}

Json write_value(Rect value) {
    return Json::array({value.x, value.y, value.width, value.height});
}

Json write_value(Color value) {
    const std::string opaque =
        fmt::format("#{:02x}{:02x}{:02x}", value.red, value.green, value.blue);
    return value.alpha == 255 ? opaque : fmt::format("{}{:02x}", opaque, value.alpha);
}

Json write_value(Id value) {
    return to_string(value);
}

Json write_value(const ProjectPath& value) {
    return value.path;
}

Json write_value(const Inputs& value) {
    return inputs_lines(value);
}

Json write_value(const PackedInputs& value) {
    return inputs_lines(value);
}

Json write_value(const TuningOverrides& value) {
    Json json = Json::object();
    for (const auto& [name, number] : value) {
        json[name] = write_tuning_value(name, number);
    }
    return json;
}

} // namespace ghostline
