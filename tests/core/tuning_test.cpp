#include "model/tuning_faults.h"
#include "support/catch.h"

#include <set>

using namespace ghostline;

TEST_CASE("tuning that makes no sense is named, with its cause") {
    CHECK(tuning_faults({}).empty());
    const auto fault_of = [](const TuningOverrides& overrides) {
        const std::vector<TuningFault> faults = tuning_faults(with_overrides({}, overrides));
        REQUIRE(faults.size() == 1);
        return faults.front();
    };
    CHECK(describe(fault_of({{"jump.time_up", 0}})) == "jump.time_up: 0 is not between 0.05 and 3");
    CHECK(fault_of({{"charged_jump.large_height", 30}}) ==
          TuningFault{"charged_jump.small_height", "charged_jump.large_height",
                      "37 is above charged_jump.large_height, which is 30"});
    CHECK(fault_of({{"dash.end_speed", 401}}).is_tolerated);
}

TEST_CASE("every tuning group and every ability belongs to a moveset") {
    std::set<std::string_view> used;
    Abilities abilities;
    for (const Moveset moveset : values_of<Moveset>()) {
        const std::vector<std::string_view> groups = tuning_groups_of(moveset);
        used.insert(groups.begin(), groups.end());
        abilities = abilities | abilities_of(moveset);
    }
    std::set<std::string_view> all;
    for (const TuningValue& value : tuning_values()) {
        all.insert(value.group);
    }
    CHECK(used == all);
    CHECK(names_in(abilities).size() == names_of(Ability{}).size());
}
