// A project as the files of its folder, in memory. project_folder.h takes them to and from disk.
#pragma once

#include "model/project.h"

#include <filesystem>
#include <functional>

namespace ghostline {

constexpr int format_version = 2;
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
};

/// Gives a file's bytes from its name, or throws an Error that names it.
using ReadFile = std::function<std::string(const std::string& name)>;

/// A PNG or an Aseprite file. Whatever will look different here goes into `warnings`.
ImageFile decode_image_file(const std::string& name, std::string bytes,
                            std::vector<std::string>& warnings);

/// The definitions that a clip's entities name, which another project lacks.
struct Belongings {
    std::vector<Shared<EntityType>> entity_types;
    std::vector<Shared<EnemyType>> enemies;
    std::vector<Shared<Weapon>> weapons;

    bool operator==(const Belongings&) const = default;
    static constexpr auto fields() {
        return std::tuple{field(&Belongings::entity_types, "entity_types"),
                          field(&Belongings::enemies, "enemies"),
                          field(&Belongings::weapons, "weapons")};
    }
};

struct Clipping {
    Area clip;
    Belongings belongings;
};

/// As text, for the clipboard.
std::string encode_clip(const Clipping& clipping);
Clipping decode_clip(std::string_view text);

/// `folder` is only for messages.
LoadedProject decode_project(const std::filesystem::path& folder, const ReadFile& read);

/// Each file comes after those that it refers to, so the manifest is last.
std::vector<ProjectFile> encode_project(const Project& project);

} // namespace ghostline
