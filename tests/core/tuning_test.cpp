#include "model/tuning_faults.h"
#include "movement/classic_feel.h"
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

TEST_CASE("a switch and a choice are tuning values too, and hide the values that they make idle") {
    const Tuning tuning =
        with_overrides({}, {{"classic_jump.release", 1}, {"classic_run.instant_stop", 1}});
    CHECK(tuning.classic_jump.release == JumpRelease::clamp);
    CHECK(tuning.classic_run.instant_stop);
    const auto applies = [&](std::string_view name) {
        return std::ranges::find(tuning_values(), name, &TuningValue::name)->applies(tuning);
    };
    CHECK(applies("classic_jump.release_speed"));
    CHECK_FALSE(applies("classic_jump.release_scale"));
    CHECK_FALSE(applies("classic_run.braking"));
}

TEST_CASE("the default classic tuning is the tight preset, and a feel reads back as it was set") {
    CHECK(with_preset({}, FeelPreset::tight) == ClassicTuning{});
    const ClassicTuning tuning = with_feel({}, {80, 0.5, 100});
    CHECK(feel_of(tuning).jump_height == Approx(80).margin(0.001));
    CHECK(feel_of(tuning).time_to_top == Approx(0.5).margin(0.001));
    CHECK(tuning.gravity.falling / tuning.gravity.rising == Approx(1400.0 / 900).margin(0.001));
    CHECK(feel_of(with_preset({}, FeelPreset::heavy, 4)).jump_height ==
          Approx(4 * feel_of(with_preset({}, FeelPreset::heavy)).jump_height));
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
