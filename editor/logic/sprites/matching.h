// Proposes which of the artist's animations goes in which slot, by their names.
#pragma once

#include "sprites/found_art.h"

namespace ghostline {

struct SpriteMatch {
    SlotKey key;
    /// Into the animations that were found.
    std::size_t animation = 0;
    /// The art is drawn looking left.
    bool faces_left = false;
};

struct SpriteProposal {
    /// Each character's poses are together, idle first.
    std::vector<SpriteMatch> matches;
    /// Those who could be the hero, the likeliest first.
    std::vector<std::string> characters;
};

/// `hero` is which of the characters to take for the hero.
SpriteProposal propose_sprites(const Project& project, const FoundArt& art, std::size_t hero = 0);

/// For art that is dropped while a slot is chosen. One animation goes in that slot, unless it is
/// named as another pose, and one character becomes the chosen hero or enemy. Otherwise it is
/// empty, as it is for a coin that is dropped on a character.
std::vector<SpriteMatch> matches_for_slot(const FoundArt& art, const SlotKey& chosen);

} // namespace ghostline
