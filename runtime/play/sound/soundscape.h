// What is to be heard. The game only says this; `app` plays it.
#pragma once

#include "model/sounds.h"

#include <set>

namespace ghostline {

/// In per cent.
struct Volumes {
    int sound = 80;
    int music = 50;

    bool operator==(const Volumes&) const = default;
    static constexpr auto fields() {
        return FieldTable{
            field(&Volumes::sound, "sound_volume", "Of jumps, coins and the rest, in per cent")
                .range(0, 100),
            field(&Volumes::music, "music_volume", "In per cent").range(0, 100)};
    }
};

struct Soundscape {
    /// Those that start now. Many of a kind at once sound as one.
    std::set<EventKind> cues;
    /// Empty for none.
    std::string music;
    Volumes volumes;
};

} // namespace ghostline
