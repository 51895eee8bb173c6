// The sounds and music that a project has in place of the built-in ones, or beside them.
#pragma once

#include "base/shared.h"
#include "model/event_kind.h"
#include "model/tileset.h"

#include <map>

namespace ghostline {

/// Areas name their music: one of these, one of the project's own, or nothing for silence.
enum class Tune : std::uint8_t { rooftops, caverns, battle, title };

constexpr auto names_of(Tune) {
    return names("rooftops", "caverns", "battle", "title");
}

struct OwnSound {
    /// Of a cue, or of a piece of music.
    std::string name;
    /// With none, the built-in sound of that name plays.
    std::optional<ProjectPath> file;
    double volume = 1;

    bool operator==(const OwnSound&) const = default;
    static constexpr auto fields() {
        return FieldTable{field(&OwnSound::name, "name").required(), field(&OwnSound::file, "file"),
                          field(&OwnSound::volume, "volume").in(Unit::factor).range(0, 1)};
    }
};

struct Sounds {
    std::vector<OwnSound> effects;
    std::vector<OwnSound> music;

    bool operator==(const Sounds&) const = default;
    static constexpr auto fields() {
        return FieldTable{field(&Sounds::effects, "effects"), field(&Sounds::music, "music")};
    }
};

/// The files as they were read. One that could not be read is not here.
using SoundFiles = std::map<ProjectPath, Shared<std::string>>;

/// The list's entry, or else one that stands for the built-in sound.
OwnSound sound_named(const std::vector<OwnSound>& list, std::string_view name);

/// The built-in tunes, and then the project's other music.
std::vector<std::string> music_names(const Sounds& sounds);

std::vector<ProjectPath> files_in_use(const Sounds& sounds);

bool has_sound_extension(std::string_view file);

} // namespace ghostline
