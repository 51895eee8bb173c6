// Gathers the animations that are poses of one character.
#pragma once

#include "sprites/art_words.h"
#include "sprites/matching.h"

namespace ghostline {

struct FoundCharacter {
    std::string name;
    /// Its folders and its own name.
    std::vector<ArtName> names;
    /// The animation for each of the hero's slots that it has one for.
    std::map<Slot, std::size_t> poses;
    /// All that are its own, whether or not they have a pose.
    std::vector<std::size_t> animations;
    bool flies = false;

    /// In its own name, or in that of one of the two folders above.
    bool says(std::string_view words) const;
};

/// Each set of animations whose names differ only in a pose. Springs and flags are among them.
std::vector<FoundCharacter> find_characters(const FoundArt& art);

/// Its poses in the slots of the hero, or of one enemy.
std::vector<SpriteMatch> cast_as_hero(const FoundCharacter& character);
std::vector<SpriteMatch> cast_as_enemy(const FoundCharacter& character, const std::string& enemy);

} // namespace ghostline
