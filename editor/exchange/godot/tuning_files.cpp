#include "godot/tuning_files.h"

#include "base/text.h"
#include "godot/bundle.h"

#include <fmt/core.h>

#include <map>

namespace ghostline::godot {
namespace {

/// Those of `classic` all start alike, or `wall.jump_push` would be `wall_jump.push`.
std::string group_name(std::string_view group) {
    const bool is_classic = std::ranges::count(info_of(Moveset::classic).tuning_groups, group) > 0;
    return fmt::format("{}{}", is_classic && !group.starts_with("classic") ? "classic_" : "",
                       group);
}

std::string variable_of(const TuningValue& value) {
    return fmt::format("{}_{}", group_name(value.group), value.info.key);
}

std::string number_in(const Tuning& tuning, const TuningValue& value) {
    const double number = value.get(tuning);
    if (value.is_switch) {
        return number != 0 ? "true" : "false";
    }
    if (!value.choices.empty()) {
        return quote(value.choices.at(rounded(number)));
    }
    return value.whole ? std::to_string(rounded(number)) : real(number);
}

std::string annotation_of(const TuningValue& value) {
    std::map<Unit, std::string_view> suffixes{{Unit::pixels, "px"},          {Unit::speed, "px/s"},
                                              {Unit::acceleration, "px/s²"}, {Unit::seconds, "s"},
                                              {Unit::ticks, "ticks"},        {Unit::degrees, "°"}};
    if (value.is_switch) {
        return "@export";
    }
    if (!value.choices.empty()) {
        std::vector<std::string> choices;
        std::ranges::transform(value.choices, std::back_inserter(choices), quote);
        return fmt::format("@export_enum({})", join(choices, ", "));
    }
    return fmt::format("@export_range({}, {}, {}, \"suffix:{}\")", value.info.min, value.info.max,
                       value.whole ? "1" : "0.000001", suffixes[value.info.unit]);
}

/// The clearance only guides the route finder.
std::vector<TuningValue> played_values() {
    std::vector<std::string_view> groups{"body", "terrain", "water", "camera"};
    for (const Moveset moveset : {Moveset::dash_slide, Moveset::classic}) {
        std::ranges::copy(info_of(moveset).tuning_groups, std::back_inserter(groups));
    }
    std::vector<TuningValue> values = tuning_values();
    std::erase_if(values, [&](const TuningValue& value) {
        return std::ranges::count(groups, value.group) == 0 || value.name == "physics.clearance";
    });
    return values;
}

} // namespace

std::string tuning_script() {
    std::string text = "## The numbers that decide how the game feels.\nextends Resource\n";
    std::string_view group;
    for (const TuningValue& value : played_values()) {
        if (std::exchange(group, value.group) != value.group) {
            text += fmt::format("\n@export_group(\"{}\", \"{}_\")\n", label_of(group_name(group)),
                                group_name(group));
        }
        text += fmt::format("## {}.\n{} var {} := {}\n", value.info.help, annotation_of(value),
                            variable_of(value), number_in({}, value));
    }
    return text;
}

std::string tuning_path() {
    return generated_path("tuning.tres");
}

Values tuning_properties(Document& document, const Tuning& tuning) {
    Values values{{"script", document.external("Script", script_path("tuning.gd"))}};
    for (const TuningValue& value : played_values()) {
        values.emplace_back(variable_of(value), number_in(tuning, value));
    }
    return values;
}

} // namespace ghostline::godot
