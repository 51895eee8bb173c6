// The images of an import. The project gets its own copy of each, under art/.
#pragma once

#include "import/draft.h"

#include <filesystem>

namespace ghostline {

class ArtStore {
public:
    explicit ArtStore(Draft& draft) : draft_(draft) {}

    /// One that cannot be read is noted, and is a placeholder. Of an animated file, only the first
    /// frame is used, as in the other editors.
    ProjectPath load(const std::filesystem::path& file);
    /// The same for the bytes of an image that is inside another file.
    ProjectPath decode(const std::filesystem::path& name, const std::function<std::string()>& read);

    /// Art that the import has put together, named after what it came from.
    ProjectPath add(const std::string& name, Image image);

    /// A copy in which that colour is clear.
    ProjectPath without_color(const ProjectPath& path, Color key);

    const ImageFile& at(const ProjectPath& path) const { return *draft_.project.images->at(path); }

private:
    ProjectPath keep(const std::filesystem::path& name, ImageFile image);

    Draft& draft_;
    std::map<std::filesystem::path, ProjectPath> loaded_;
    std::set<std::string> lowered_names_;
};

/// Projects hold no WebP, so that a shipped game needs no library for it.
std::string png_from_webp(std::string_view bytes);

/// Part of a picture, stretched over `target` in an image.
void paste_stretched(const Picture& from, Rect part, Image& to, Rect target);

} // namespace ghostline
