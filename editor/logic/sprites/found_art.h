// The animations in the files and folders that an artist drops, before any is given to a slot.
#pragma once

#include "base/files.h"
#include "model/project.h"

namespace ghostline {

struct FoundAnimation {
    /// Its folders from the one that was dropped, then its file, then its tag if it has one.
    std::vector<std::string> names;
    /// Only what says which frames it has. Its images are the paths of the artist's files.
    SpriteClip clip;
    /// From 1, on a sheet with an animation in each row. Otherwise 0.
    int row = 0;
    bool has_doubtful_frames = false;

    /// Its last few names, for people.
    std::string label() const;
};

struct FoundArt {
    Images images;
    std::vector<FoundAnimation> animations;
    /// Files that were left out or will look different, each with the cause.
    std::vector<std::string> problems;
};

constexpr std::string_view font_words = "font text letter alphabet glyph typeface charset";
/// What is for tilesets and backdrops, and no sprite.
constexpr std::string_view scenery_words =
    "terrain tileset tilemap tilesheet background bg backdrop parallax preview sample mockup";

/// A PNG, an Aseprite file or a font, by its name.
bool is_art_file(const std::filesystem::path& path);

/// Whether what is dropped is for sprites wherever it is dropped: a folder that holds no project or
/// game, a font, several images, or an Aseprite file with tags.
bool is_for_sprites(const Paths& dropped);

/// Reads them all, and all that is in the folders. A bad file is only a problem.
FoundArt find_art(const Paths& dropped);

} // namespace ghostline
