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

/// One number of the tuning, for code that treats them all alike.
struct TuningValue {
    std::string_view group;
    FieldInfo info;
    /// The group and the key, as in `jump.height`.
    std::string name;
    bool whole = false;
    std::function<double(const Tuning&)> get;
    std::function<void(Tuning&, double)> set;
};

const std::vector<TuningValue>& tuning_values();

/// The groups that have any effect in the moveset.
std::vector<std::string_view> tuning_groups_of(Moveset moveset);

/// The values in which an area departs from the project, by name.
using TuningOverrides = std::map<std::string, double>;

Tuning with_overrides(Tuning tuning, const TuningOverrides& overrides);

} // namespace ghostline
