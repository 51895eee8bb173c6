#include "model/tuning_faults.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

struct TuningOrder {
    std::string_view lower;
    std::string_view upper;
    bool is_tolerated = false;
};

constexpr std::array tuning_orders{
    TuningOrder{"held_jump.min_height", "held_jump.max_height"},
    TuningOrder{"roll.safe_time", "roll.time"},
    TuningOrder{"charged_jump.small_height", "charged_jump.large_height"},
    TuningOrder{"walk.speed", "stunts.run_speed"},
    TuningOrder{"run.speed", "run.speed_cap", true},
    TuningOrder{"dash.end_speed", "dash.start_speed", true},
    TuningOrder{"slide.short_time", "slide.long_time", true},
    TuningOrder{"body.low_height", "body.height", true},
};

double value_named(const Tuning& tuning, std::string_view name) {
    return std::ranges::find(tuning_values(), name, &TuningValue::name)->get(tuning);
}

} // namespace

std::vector<TuningFault> tuning_faults(const Tuning& tuning) {
    std::vector<TuningFault> faults;
    for (const TuningValue& value : tuning_values()) {
        const double number = value.get(tuning);
        if (std::isnan(number) || number < value.info.min || number > value.info.max) {
            faults.push_back({.name = value.name,
                              .cause = fmt::format("{:g} is not between {:g} and {:g}", number,
                                                   value.info.min, value.info.max)});
        }
    }
    for (const TuningOrder& order : tuning_orders) {
        const double lower = value_named(tuning, order.lower);
        const double upper = value_named(tuning, order.upper);
        if (lower > upper) {
            faults.push_back(
                {std::string(order.lower), std::string(order.upper),
                 fmt::format("{:g} is above {}, which is {:g}", lower, order.upper, upper),
                 order.is_tolerated});
        }
    }
    return faults;
}

std::string describe(const TuningFault& fault) {
    return fmt::format("{}: {}", fault.name, fault.cause);
}

} // namespace ghostline
