#include "godot/tuning_files.h"

#include "godot/bundle.h"

#include <fmt/core.h>

#include <map>

namespace ghostline::godot {
namespace {

std::string variable_of(const TuningValue& value) {
    return fmt::format("{}_{}", value.group, value.info.key);
}

std::string number_in(const Tuning& tuning, const TuningValue& value) {
    const double number = value.get(tuning);
    return value.whole ? std::to_string(rounded(number)) : real(number);
}

/// The scripts have only the dash-slide moveset, and walk up no steps.
std::vector<TuningValue> played_values() {
    const std::vector<std::string_view> groups{"run",  "jump", "dash",  "slide",
                                               "wall", "body", "camera"};
    std::vector<TuningValue> values = tuning_values();
    std::erase_if(values, [&](const TuningValue& value) {
        return std::ranges::count(groups, value.group) == 0 || value.name == "body.step_height";
    });
    return values;
}

} // namespace

std::string tuning_script() {
    std::string text = "## The numbers that decide how the game feels.\nextends Resource\n";
    std::map<Unit, std::string_view> suffixes{{Unit::pixels, "px"},
                                              {Unit::speed, "px/s"},
                                              {Unit::acceleration, "px/s²"},
                                              {Unit::seconds, "s"},
                                              {Unit::ticks, "ticks"}};
    std::string_view group;
    for (const TuningValue& value : played_values()) {
        if (std::exchange(group, value.group) != value.group) {
            text += fmt::format("\n@export_group(\"{}\", \"{}_\")\n", label_of(group), group);
        }
        text += fmt::format("## {}.\n@export_range({}, {}, {}, \"suffix:{}\") var {} := {}\n",
                            value.info.help, value.info.min, value.info.max,
                            value.whole ? "1" : "0.000001", suffixes[value.info.unit],
                            variable_of(value), number_in({}, value));
    }
    return text;
}

Values tuning_properties(Document& document, const Tuning& tuning) {
    Values values{{"script", document.external("Script", script_path("tuning.gd"))}};
    for (const TuningValue& value : played_values()) {
        values.emplace_back(variable_of(value), number_in(tuning, value));
    }
    return values;
}

} // namespace ghostline::godot
