// What artists call poses and things.
#pragma once

#include "model/sprite_slot.h"

#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace ghostline {

/// One name, such as a file's, ready to be asked many times what it says.
class ArtName {
public:
    explicit ArtName(std::string_view name);

    /// Without what says nothing, such as "sheet".
    const std::vector<std::string>& words() const { return words_; }
    /// The place in `list` of the first word that the name has. A plural counts, and so do two
    /// words in a row: "walljump" is in `Wall Jump`.
    std::optional<int> rank_in(std::string_view list) const;
    bool says(std::string_view list) const { return rank_in(list).has_value(); }

private:
    std::vector<std::string> words_;
    std::set<std::string, std::less<>> forms_;
};

struct PoseWords {
    Slot slot;
    std::string_view words;
};

/// The first that a name says is its pose, so a wall jump is no jump.
std::span<const PoseWords> pose_words();

struct ThingWords {
    Slot slot;
    /// The best first.
    std::string_view words;
    /// What tells this slot's animation from the thing's others.
    std::string_view states;
    /// Without one of those it is left to borrow.
    bool needs_state = false;
};

std::span<const ThingWords> thing_words();

constexpr std::string_view hero_words =
    "player hero protagonist main adventurer character char avatar knight";
constexpr std::string_view enemy_words = "enemy enemies monster mob boss foe creature slime bat "
                                         "skeleton zombie goblin orc spider snail bee ghost drone";
constexpr std::string_view flier_words = "fly flying bat bee bird ghost drone eagle wasp";
constexpr std::string_view interface_words = "menu ui gui hud docs";
/// Animations of something happening to a thing, which are not how it usually looks.
constexpr std::string_view event_words = "hit break broken collected pressed particle destroy "
                                         "destroyed effect out opening closing blink chain";

} // namespace ghostline
