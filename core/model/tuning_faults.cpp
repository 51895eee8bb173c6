#include "model/tuning_faults.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

std::vector<TuningOrder> tuning_orders() {
    std::vector<TuningOrder> orders;
    for (const Moveset moveset : values_of<Moveset>()) {
        std::ranges::copy(info_of(moveset).tuning_orders, std::back_inserter(orders));
    }
    orders.push_back({"body.low_height", "body.height", true});
    return orders;
}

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
    for (const TuningOrder& order : tuning_orders()) {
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
