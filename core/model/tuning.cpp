#include "model/tuning.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

template <class Group, class Number>
TuningValue tuning_value_of(const Field<Tuning, Group>& group, const Field<Group, Number>& number) {
    const auto outer = group.member;
    const auto inner = number.member;
    const auto applies = number.applies;
    TuningValue value{
        .group = group.info.key,
        .info = number.info,
        .name = fmt::format("{}.{}", group.info.key, number.info.key),
        .whole = !std::is_floating_point_v<Number>,
        .is_switch = std::is_same_v<Number, bool>,
        .applies =
            [=](const Tuning& tuning) { return applies == nullptr || applies(tuning.*outer); },
        .get = [=](const Tuning& tuning) { return static_cast<double>(tuning.*outer.*inner); },
        .set = [=](Tuning& tuning,
                   double wanted) { tuning.*outer.*inner = static_cast<Number>(wanted); },
    };
    if constexpr (Named<Number>) {
        std::ranges::copy(names_of(Number{}), std::back_inserter(value.choices));
    }
    if (value.is_switch || !value.choices.empty()) {
        value.info.min = 0;
        value.info.max = value.is_switch ? 1 : static_cast<double>(value.choices.size() - 1);
    }
    return value;
}

std::vector<TuningValue> list_tuning_values() {
    std::vector<TuningValue> values;
    for_each_field<Tuning>([&]<class Group>(const Field<Tuning, Group>& group) {
        for_each_field<Group>(
            [&](const auto& number) { values.push_back(tuning_value_of(group, number)); });
    });
    return values;
}

} // namespace

const std::vector<TuningValue>& tuning_values() {
    static const std::vector<TuningValue> values = list_tuning_values();
    return values;
}

std::vector<std::string_view> tuning_groups_of(Moveset moveset) {
    std::vector<std::string_view> groups = info_of(moveset).tuning_groups;
    groups.insert(groups.end(), {"body", "terrain", "water", "camera", "health", "slash", "hammer",
                                 "fireball", "stomp"});
    return groups;
}

Tuning with_overrides(Tuning tuning, const TuningOverrides& overrides) {
    for (const TuningValue& value : tuning_values()) {
        if (const auto found = overrides.find(value.name); found != overrides.end()) {
            value.set(tuning, found->second);
        }
    }
    return tuning;
}

Tuning within_ranges(Tuning tuning) {
    for (const TuningValue& value : tuning_values()) {
        if (!value.is_switch && value.choices.empty()) {
            value.set(tuning, std::clamp(value.get(tuning), value.info.min, value.info.max));
        }
    }
    return tuning;
}

} // namespace ghostline
