// What designers' properties say that a thing is.
#pragma once

#include "import/draft.h"

namespace ghostline {

/// A guess from one property, with that property as a subject's name, such as `collides`.
struct PropertyClue {
    std::string name;
    Guess guess;
};

std::optional<PropertyClue> guess_from_properties(const Properties& properties, SubjectKind kind);

/// A yes or a no that says other than the name does, such as `collides` on a tree. It is set on
/// purpose, so it wins.
std::optional<PropertyClue> overruling_clue(const Properties& properties, Meaning named,
                                            SubjectKind kind);

/// A number, or text that is one, as old maps have no types.
std::optional<double> amount_of(const PropertyValue& value);

/// Whether one of them is a speed or a duration other than 0.
bool has_speed(const Properties& properties);

/// Whether one of them names a level to go to.
bool names_a_level(const Properties& properties);

} // namespace ghostline
