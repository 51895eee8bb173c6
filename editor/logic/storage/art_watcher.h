// Reloads art that another program saves. It looks at names and not at open files, so it does not
// matter whether that program writes in place, renames over the file, or deletes it first.
#pragma once

#include "document/workspace.h"
#include "storage/preferences.h"

namespace ghostline {

/// A PNG or an Aseprite file, by its name.
bool is_sheet_file(const std::filesystem::path& path);

/// The images in use that could not be read.
std::vector<ProjectPath> missing_art(const Project& project);

/// Takes `file` for one missing image, and looks for the others by name beside it. It is one step.
/// Returns how many were found. Throws an Error if `file` cannot be read.
std::size_t locate_art(Workspace& workspace, const ProjectPath& image,
                       const std::filesystem::path& file);

class ArtWatcher {
public:
    static constexpr double interval_seconds = 0.1;

    /// Looks at the files if an interval has passed, and no gesture is in progress.
    void advance(Workspace& workspace, double seconds);

    /// Also follows the file, outside the project, that an image was copied from.
    void link(const ProjectPath& image, const std::filesystem::path& original);
    void unlink(const ProjectPath& image) { originals_.erase(image); }
    /// Those of the images that the project has, and taking them up again when it is next opened.
    /// An original that was saved since the project's copy was is then read at once.
    std::vector<ArtLink> links(const Project& project) const;
    void resume(const Workspace& workspace, const std::vector<ArtLink>& links);
    /// Null if the image has none.
    const std::filesystem::path* original_of(const ProjectPath& image) const;

    /// Why the last good version of an image is being shown. Empty if all is well.
    std::string problem_with(const ProjectPath& image) const;
    /// The project's own file or its original. Empty if all is well.
    std::filesystem::path unreadable_file_of(const ProjectPath& image) const;

private:
    struct Watched {
        std::filesystem::path file;
        std::uint64_t stamp = 0;
        std::string problem;
        int failures = 0;

        /// True if the file is not as it was at the last call.
        bool has_changed();
    };

    const Watched* in_trouble(const ProjectPath& image) const;
    /// The file's image if it has changed and can be read.
    static std::optional<ImageFile> read_news(Workspace& workspace, Watched& watched,
                                              const ProjectPath& path);

    double waited_ = 0;
    std::map<ProjectPath, Watched> in_folder_;
    std::map<ProjectPath, Watched> originals_;
};

} // namespace ghostline
