#include "model/tuning.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

template <class Group, class Number>
TuningValue tuning_value_of(const Field<Tuning, Group>& group, const Field<Group, Number>& number) {
    const auto outer = group.member;
    const auto inner = number.member;
    return {
        .group = group.info.key,
        .info = number.info,
        .name = fmt::format("{}.{}", group.info.key, number.info.key),
        .whole = std::is_integral_v<Number>,
        .get = [=](const Tuning& tuning) { return static_cast<double>(tuning.*outer.*inner); },
        .set = [=](Tuning& tuning,
                   double value) { tuning.*outer.*inner = static_cast<Number>(value); },
    };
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

} // namespace ghostline
