#include "godot/choices.h"

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "godot/values.h"

#include <fmt/core.h>

#include <set>

namespace ghostline::godot {
namespace {

constexpr std::string_view resource_prefix = "res://";
constexpr const char* choices_title = "choices";
constexpr const char* levels_only_key = "levels only";

std::string type_key(Id type) {
    return "scene of type " + to_string(type);
}

std::string kind_key(const EntityKind& kind) {
    return fmt::format("scene of {}", kind_of(kind));
}

std::string choice_at(Ledger& ledger, const std::string& key) {
    const std::string* found = ledger.page(choices_title).find(key);
    return found != nullptr ? *found : "";
}

bool is_scene_path(const std::string& path) {
    return path.starts_with(resource_prefix) &&
           (path.ends_with(".tscn") || path.ends_with(".scn")) &&
           plain_line(path, path.size()) == path &&
           stays_inside(std::string_view(path).substr(resource_prefix.size()));
}

} // namespace

bool is_levels_only(Ledger& ledger) {
    return choice_at(ledger, levels_only_key) == "yes";
}

void choose_levels_only(Ledger& ledger, bool is_chosen) {
    ledger.page(choices_title).set(levels_only_key, is_chosen ? "yes" : "no");
}

std::vector<SceneKind> scene_kinds(const Project& project) {
    std::set<std::string> used;
    for (const Shared<Area>& area : project.areas) {
        for (const Entity& entity : *area->entities) {
            const EntityType* type = type_of(project, entity);
            used.insert(type != nullptr ? type_key(type->id) : kind_key(entity.kind));
        }
    }
    std::vector<SceneKind> kinds;
    for (const EntityKind& kind : every_kind<EntityKind>()) {
        // A shape is terrain.
        if (!std::holds_alternative<FreeShape>(kind)) {
            kinds.push_back(
                {std::string(kind_of(kind)), kind_key(kind), used.contains(kind_key(kind))});
        }
    }
    for (const Shared<EntityType>& type : project.entity_types) {
        kinds.push_back({type->name, type_key(type->id), used.contains(type_key(type->id))});
    }
    return kinds;
}

std::string scene_of(Ledger& ledger, const SceneKind& kind) {
    const std::string path = choice_at(ledger, kind.key);
    return is_scene_path(path) ? path : "";
}

std::string scene_of(Ledger& ledger, const Entity& entity) {
    const auto* custom = std::get_if<Custom>(&entity.kind);
    const std::string own =
        custom != nullptr ? scene_of(ledger, SceneKind{.key = type_key(custom->type.id)}) : "";
    return own.empty() ? scene_of(ledger, SceneKind{.key = kind_key(entity.kind)}) : own;
}

void name_scene(Ledger& ledger, const SceneKind& kind, const std::string& path) {
    if (!path.empty() && !is_scene_path(path)) {
        throw Error(fmt::format("{} is not the path of a scene, such as res://things/coin.tscn",
                                in_quotes(path)));
    }
    ledger.page(choices_title).set(kind.key, path.empty() ? "none" : path);
}

void name_scene(Ledger& ledger, const Project& project, std::string_view kind,
                const std::string& path) {
    const std::vector<SceneKind> kinds = scene_kinds(project);
    const bool is_exact = std::ranges::count(kinds, kind, &SceneKind::name) > 0;
    std::vector<std::string> known;
    for (const SceneKind& each : kinds) {
        if (is_exact ? each.name == kind : lowercase(each.name) == lowercase(kind)) {
            name_scene(ledger, each, path);
        } else {
            known.push_back(each.name);
        }
    }
    if (known.size() == kinds.size()) {
        throw Error(fmt::format("no kind or type of entity is called {}; there are {}",
                                in_quotes(kind), join(known, ", ")));
    }
}

std::vector<std::string> missing_scenes(Ledger& ledger, const Project& project,
                                        const std::filesystem::path& folder) {
    std::vector<std::string> warnings;
    for (const SceneKind& kind :
         is_levels_only(ledger) ? scene_kinds(project) : std::vector<SceneKind>{}) {
        const std::string path = scene_of(ledger, kind);
        if (kind.is_used && !path.empty() &&
            !is_file(folder / path.substr(resource_prefix.size()))) {
            warnings.push_back(
                fmt::format("the scene {} is not there yet, and areas with {} need it to open",
                            path, in_quotes(kind.name)));
        }
    }
    return warnings;
}

} // namespace ghostline::godot
