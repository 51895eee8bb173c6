// The project that every new one starts as.
#pragma once

#include "model/project.h"

namespace ghostline {

/// The built-in art, rules and template, and one playable area made from that template.
Project starter_project(std::string name, IdSource& ids);

struct SampleInfo {
    /// Its folder under samples/.
    std::string_view folder;
    std::string_view name;
    std::string_view about;
};

inline constexpr std::array built_in_samples{
    SampleInfo{"heist", "Heist", "Six areas of dashes and slides"},
    SampleInfo{"caverns", "Caverns", "A world of slopes, water, springs and locks"},
    SampleInfo{"rooms", "Rooms", "Upgrades and a random map"},
    SampleInfo{"hammer", "Hammer", "A dodge roll, a hammer and a fireball"},
    SampleInfo{"two-button", "Two Buttons", "A platformer played with only left and right"},
    SampleInfo{"barrage", "Barrage", "Flight through waves of bullets, and a boss"},
};

Project sample_project(const SampleInfo& sample);

/// True for an image of the starter or of a sample that nobody has changed.
bool is_built_in_art(const ImageFile& image);

} // namespace ghostline
