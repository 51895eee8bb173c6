#include "model/lessons.h"

#include "schema/field.h"

namespace ghostline {

std::string ability_label(Ability ability, Moveset moveset) {
    return ability == Ability::dash && moveset == Moveset::dodge_roll ? "Roll"
                                                                      : label_of(name_of(ability));
}

} // namespace ghostline
