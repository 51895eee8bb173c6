// The numbers that decide how the game feels, in the units that a designer thinks in.
#pragma once

#include "model/combat_tuning.h"
#include "movement/movesets.h"

#include <functional>
#include <map>
#include <string>
#include <vector>

namespace ghostline {

struct Tuning : MovementTuning {
    HealthTuning health;
    SlashTuning slash;
    HammerTuning hammer;
    FireballTuning fireball;
    StompTuning stomp;

    bool operator==(const Tuning&) const = default;
    static constexpr auto fields() {
        return joined<Tuning>(
            MovementTuning::fields(),
            FieldTable{field(&Tuning::health, "health"), field(&Tuning::slash, "slash"),
                       field(&Tuning::hammer, "hammer"), field(&Tuning::fireball, "fireball"),
                       field(&Tuning::stomp, "stomp")});
    }
};

/// One value of the tuning, for code that treats them all alike. A switch counts as 0 or 1, and a
/// choice as its place among `choices`.
struct TuningValue {
    std::string_view group;
    FieldInfo info;
    /// The group and the key, as in `jump.height`.
    std::string name;
    bool whole = false;
    bool is_switch = false;
    std::vector<std::string_view> choices;
    /// Whether it means anything, given the rest of its group.
    std::function<bool(const Tuning&)> applies;
    std::function<double(const Tuning&)> get;
    std::function<void(Tuning&, double)> set;
};

const std::vector<TuningValue>& tuning_values();

/// The groups that have any effect in the moveset.
std::vector<std::string_view> tuning_groups_of(Moveset moveset);

/// The values in which an area departs from the project, by name.
using TuningOverrides = std::map<std::string, double>;

Tuning with_overrides(Tuning tuning, const TuningOverrides& overrides);

/// With each number that is out of its range at the nearer end of it.
Tuning within_ranges(Tuning tuning);

} // namespace ghostline
