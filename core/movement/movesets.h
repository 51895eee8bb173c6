// The list of movesets, as projects and the editor know them.
#pragma once

#include "movement/classic.h"
#include "movement/dash_slide.h"
#include "movement/dodge_roll.h"
#include "movement/fly.h"
#include "movement/input.h"
#include "movement/shared_tuning.h"
#include "movement/two_button.h"

namespace ghostline {

enum class Moveset : std::uint8_t { dash_slide, dodge_roll, two_button, fly, classic };

constexpr auto names_of(Moveset) {
    return names("dash_slide", "dodge_roll", "two_button", "fly", "classic");
}

inline const MovesetInfo& info_of(Moveset moveset) {
    static const std::array infos{dash_slide_info(), dodge_roll_info(), two_button_info(),
                                  fly_info(), classic_info()};
    static_assert(infos.size() == names_of(Moveset{}).size());
    return infos[static_cast<std::size_t>(moveset)];
}

struct MovementTuning : DashSlideTuning,
                        DodgeRollTuning,
                        TwoButtonTuning,
                        FlyTuning,
                        ClassicTuning {
    WallTuning wall;
    BodyTuning body;
    CameraTuning camera;
    TerrainTuning terrain;
    WaterTuning water;

    bool operator==(const MovementTuning&) const = default;
    static constexpr auto fields() {
        using T = MovementTuning;
        return joined<T>(DashSlideTuning::fields(), DodgeRollTuning::fields(),
                         TwoButtonTuning::fields(),
                         FieldTable{field(&T::wall, "wall"), field(&T::body, "body"),
                                    field(&T::terrain, "terrain"), field(&T::water, "water"),
                                    field(&T::camera, "camera")},
                         FlyTuning::fields(), ClassicTuning::fields());
    }
};

inline Abilities usual_abilities(Moveset moveset) {
    return info_of(moveset).usual;
}

/// Every one that does anything in the moveset.
inline Abilities abilities_of(Moveset moveset) {
    return info_of(moveset).usual | info_of(moveset).optional |
           Abilities{Ability::slash, Ability::hammer, Ability::fireball};
}

/// The same without the attacks.
inline Abilities moves_of(Moveset moveset) {
    return abilities_of(moveset).without(attack_abilities);
}

inline bool flies(Moveset moveset) {
    return info_of(moveset).steering == Steering::flight;
}

inline bool has_two_buttons(Moveset moveset) {
    return info_of(moveset).steering == Steering::two_buttons;
}

/// It has buttons for ladders, and for dropping through floors.
inline bool has_up_and_down(Moveset moveset) {
    return info_of(moveset).steering == Steering::sideways;
}

/// As the moveset calls it.
inline std::string ability_label(Ability ability, Moveset moveset) {
    return ability == Ability::dash ? std::string(info_of(moveset).dash_label)
                                    : label_of(name_of(ability));
}

} // namespace ghostline
