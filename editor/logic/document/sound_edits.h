// Puts the user's own sounds and music into a project, and takes them out again.
#pragma once

#include "document/workspace.h"

namespace ghostline {

/// One of the project's effects or pieces of music, by its name.
struct SoundTarget {
    bool is_music = false;
    std::string name;

    bool operator==(const SoundTarget&) const = default;
};

/// A file that is known to play.
struct OfferedSound {
    std::filesystem::path file;
    Shared<std::string> bytes;
    double seconds = 0;
    /// Empty to leave it out. Music with no name is new, and plays in the open area.
    std::optional<SoundTarget> target;
};

/// With a target guessed from its name and its length. Throws an Error that says what is wrong.
OfferedSound offer_sound(const std::filesystem::path& file);

/// The project gets a copy of each file that is not in its folder already.
void use_sounds(Workspace& workspace, const std::vector<OfferedSound>& sounds);

OwnSound sound_of(const Project& project, const SoundTarget& target);
/// Part of a gesture.
void change_volume(Workspace& workspace, const SoundTarget& target, double volume);
/// Back to the built-in one. Music that has none is removed, and its areas get the usual.
void reset_sound(Workspace& workspace, const SoundTarget& target);

} // namespace ghostline
