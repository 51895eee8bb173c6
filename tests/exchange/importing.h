// Small foreign files for tests, and ways to look at what they become.
#pragma once

#include "formats/project_files.h"
#include "import/draft.h"
#include "support/folders.h"

namespace ghostline::test {

/// A sheet of 4 x 4 opaque tiles, no two pixels of which are alike.
std::string numbered_sheet(int tile = 16);

/// Imports a file, and checks that the project can be saved and read back whole.
LoadedProject imported(const std::filesystem::path& file, bool scales_tuning = false);
LoadedProject imported(Draft draft, bool scales_tuning = false);

/// The visible tile layers of an area.
Image tile_picture(const Project& project, const Area& area);

/// The largest difference in any channel, with alpha premultiplied. 256 if the sizes differ.
int largest_difference(const Image& a, const Image& b);

/// What the middle of each 16 px cell is to the hero, as a sketch with rows joined by slashes.
std::string collision_text(const Area& area);

bool notes_mention(const std::vector<std::string>& notes, std::string_view words);

} // namespace ghostline::test
