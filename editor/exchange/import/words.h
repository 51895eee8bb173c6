// What designers' names and properties say that a thing is.
#pragma once

#include "import/draft.h"

namespace ghostline {

/// Whether the name has one of the words, which are separated by spaces. A plural counts, and so do
/// two words in a row: "oneway" is in `One-way floors`.
bool mentions(std::string_view name, std::string_view words);

/// Empty if no word of the name says anything.
std::optional<Guess> guess_from_name(std::string_view name, SubjectKind kind);

/// A guess from one property, with that property as a subject's name, such as `collides`.
struct PropertyClue {
    std::string name;
    Guess guess;
};

std::optional<PropertyClue> guess_from_properties(const Properties& properties, SubjectKind kind);

} // namespace ghostline
