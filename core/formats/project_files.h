// A project as the files of its folder, in memory. project_folder.h takes them to and from disk.
#pragma once

#include "formats/file_layout.h"

#include <filesystem>
#include <functional>

namespace ghostline {

constexpr int format_version = 3;
constexpr std::string_view manifest_name = "ghostline.json";

struct ProjectFile {
    /// From the project's folder.
    std::string name;
    std::string bytes;
};

struct LoadedProject {
    Project project;
    /// What could not be read but does not stop the project from opening.
    std::vector<std::string> warnings;
    /// Where its items were found.
    FileLayout layout;
};

/// Gives a file's bytes from its name, or throws an Error that names it.
using ReadFile = std::function<std::string(const std::string& name)>;

/// A PNG, an Aseprite file or a font. Whatever will look different here goes into `warnings`.
ImageFile decode_image_file(const std::string& name, std::string bytes,
                            std::vector<std::string>& warnings);

/// The same, but a file that cannot be read or decoded gives a warning and a placeholder.
ImageFile image_or_placeholder(const std::string& name, const std::function<std::string()>& read,
                               std::vector<std::string>& warnings);

/// The definitions that a clip's entities name, which another project lacks.
struct UsedDefinitions {
    std::vector<Shared<EntityType>> entity_types;
    std::vector<Shared<EnemyType>> enemies;
    std::vector<Shared<Weapon>> weapons;

    bool operator==(const UsedDefinitions&) const = default;
    static constexpr auto fields() {
        return FieldTable{field(&UsedDefinitions::entity_types, "entity_types"),
                          field(&UsedDefinitions::enemies, "enemies"),
                          field(&UsedDefinitions::weapons, "weapons")};
    }
};

struct CopiedClip {
    Area clip;
    UsedDefinitions used_definitions;
};

/// As text, for the clipboard.
std::string encode_clip(const CopiedClip& clipping);
CopiedClip decode_clip(std::string_view text);

/// `names` are the files in the folder: each item among them belongs to the project, whether or not
/// the manifest lists it. `folder` is only for messages.
LoadedProject decode_project(const std::filesystem::path& folder, const ReadFile& read,
                             const std::set<std::string>& names = {});

/// False for another program's JSON, which may share a folder with ours. Throws an Error for text
/// that is not JSON.
bool is_project_json(std::string_view text);

/// `layout` is what `lay_out` gives for this project. The manifest comes last.
std::vector<ProjectFile> encode_project(const Project& project, const FileLayout& layout);
/// For a new folder.
std::vector<ProjectFile> encode_project(const Project& project,
                                        FileLists lists = FileLists::until_changed);

} // namespace ghostline
