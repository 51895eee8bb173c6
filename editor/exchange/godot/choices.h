// What the user has chosen for a Godot export. The folder's ledger keeps it for the next one.
#pragma once

#include "export/ledger.h"
#include "model/project.h"

#include <filesystem>

namespace ghostline::godot {

/// The levels alone have no hero, no game and no play: they are for a game that has its own.
bool is_levels_only(Ledger& ledger);
void choose_levels_only(Ledger& ledger, bool is_chosen);

/// A kind of entity, or one of the project's entity types, that a scene can stand for.
struct SceneKind {
    std::string name;
    /// Lasts when a type is renamed.
    std::string key;
    bool is_used = false;
};

std::vector<SceneKind> scene_kinds(const Project& project);

/// Empty if none is named.
std::string scene_of(Ledger& ledger, const SceneKind& kind);
std::string scene_of(Ledger& ledger, const Entity& entity);

/// An empty path forgets the scene. Throws an Error for an unknown kind, or a path that is no
/// scene's.
void name_scene(Ledger& ledger, const SceneKind& kind, const std::string& path);
void name_scene(Ledger& ledger, const Project& project, std::string_view kind,
                const std::string& path);

/// A warning for each scene that the export needs, and that is not in its folder.
std::vector<std::string> missing_scenes(Ledger& ledger, const Project& project,
                                        const std::filesystem::path& folder);

} // namespace ghostline::godot
