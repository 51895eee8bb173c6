#include "tileset_studio/tileset_edits.h"

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "document/entity_types.h"
#include "document/lists.h"
#include "image/png.h"
#include "tiling/skin.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

namespace fs = std::filesystem;

bool layer_uses(const Layer& layer, Id tileset) {
    const Ref<Tileset> wanted{tileset};
    if (const auto* painted = std::get_if<CellsLayer>(&layer.kind)) {
        return painted->tileset == wanted ||
               std::ranges::count(painted->terrains, wanted, &Terrain::tileset) > 0;
    }
    if (const auto* placed = std::get_if<TilesLayer>(&layer.kind)) {
        return std::ranges::count(placed->tilesets, wanted) > 0;
    }
    const auto* rules = std::get_if<RulesLayer>(&layer.kind);
    return rules != nullptr && rules->tileset == wanted;
}

} // namespace

ProjectPath unused_image_path(const Workspace& workspace, std::string_view name,
                              const std::string& extension) {
    const auto path_of_stem = [&](const std::string& stem) {
        return fmt::format("art/{}{}", stem, extension);
    };
    const auto is_taken = [&](const std::string& stem) {
        return workspace.project().images->contains({path_of_stem(stem)}) ||
               (workspace.folder() != nullptr &&
                path_exists(workspace.folder()->path() / path_of_stem(stem)));
    };
    const std::string plain = plain_file_name(name);
    return {path_of_stem(free_name(plain.empty() ? "sheet" : plain, "-", is_taken))};
}

std::string unused_tileset_name(const Project& project, std::string_view wanted) {
    return unused_name_among(project.tilesets, typed_or(wanted, "Tileset"));
}

ProjectPath place_for_image(const Workspace& workspace, const fs::path& file) {
    if (const std::optional<ProjectPath> inside = workspace.place_of(file)) {
        return *inside;
    }
    const std::string extension = lowercase(file.extension().string());
    return unused_image_path(workspace, file.stem().string(),
                             extension == ".png" ? extension : ".aseprite");
}

void duplicate_tileset(Workspace& workspace, TilesetStudio& studio) {
    Tileset copy = *studio.tileset_in(workspace.project());
    const ImageFile image{.frames = {{picture_of(workspace.project(), copy.image)}}};
    copy.id = workspace.new_id();
    copy.name = unused_tileset_name(workspace.project(), copy.name);
    copy.image = unused_image_path(workspace, copy.name, ".png");
    workspace.edit("Duplicate tileset", [&](Project& project) {
        project.images.edit()[copy.image] = image;
        project.tilesets.emplace_back(copy);
    });
    studio.open_tileset(workspace.project(), copy.id);
}

void replace_sheet(Workspace& workspace, Id tileset, const ProjectPath& path,
                   const ImageFile& image) {
    workspace.edit("Replace image", [&](Project& project) {
        project.images.edit()[path] = image;
        edit_shared(project.tilesets, tileset).image = path;
    });
}

std::vector<std::string> terrains_without_art(const Project& project, const Tileset& tileset) {
    std::vector<std::string> names;
    const auto note_if_bare = [&](const Terrain& terrain) {
        if (!terrain.tileset.id && !terrain.autotile.empty() &&
            std::ranges::count(tileset.autotiles, terrain.autotile, &Autotile::name) == 0 &&
            std::ranges::count(names, terrain.name) == 0) {
            names.push_back(terrain.name);
        }
    };
    for (const Shared<Area>& area : project.areas) {
        for (const Layer& layer : area->layers) {
            const auto* cells = std::get_if<CellsLayer>(&layer.kind);
            if (cells != nullptr && !cells->tileset.id) {
                std::ranges::for_each(cells->terrains, note_if_bare);
            }
        }
    }
    return names;
}

void reskin(Workspace& workspace, Id tileset) {
    workspace.edit("Reskin", [&](Project& project) {
        const Tileset* before =
            find_record(project.tilesets, project.area_template->settings.tileset.id);
        for (Shared<RuleSet>& rules : project.rule_sets) {
            if (before != nullptr && rules->tileset.id == before->id &&
                is_redrawn_copy(project, *find_record(project.tilesets, tileset), *before)) {
                rules.edit().tileset = {tileset};
            }
        }
        for_each_area(project,
                      [&](Shared<Area>& area) { area.edit().settings.tileset = {tileset}; });
    });
}

std::string user_of(const Project& project, Id tileset) {
    std::vector<Shared<Area>> areas = project.areas;
    areas.push_back(project.area_template);
    for (const Shared<Area>& area : areas) {
        if (area->settings.tileset.id == tileset) {
            return "the area " + in_quotes(area->name);
        }
        for (const Layer& layer : area->layers) {
            if (layer_uses(layer, tileset)) {
                return fmt::format("the layer {} of {}", in_quotes(layer.name),
                                   in_quotes(area->name));
            }
        }
    }
    for (const Shared<RuleSet>& rules : project.rule_sets) {
        if (rules->tileset.id == tileset) {
            return "the decoration " + in_quotes(rules->name);
        }
    }
    return {};
}

void delete_tileset(Workspace& workspace, Id tileset) {
    if (const std::string user = user_of(workspace.project(), tileset); !user.empty()) {
        workspace.notify(fmt::format("This tileset cannot be deleted while {} uses it.", user));
        return;
    }
    if (is_entity_art(workspace.project(), tileset)) {
        workspace.notify("This tileset cannot be deleted while an entity is drawn with it.");
        return;
    }
    workspace.edit("Delete tileset", [&](Project& project) {
        std::erase_if(project.tilesets,
                      [&](const Shared<Tileset>& each) { return each->id == tileset; });
    });
}

std::pair<std::string, std::size_t> export_set(const Project& project, const Tileset& tileset,
                                               const Autotile& autotile,
                                               const sheets::Layout& layout) {
    const Skin skin = skin_of(project, tileset, autotile);
    if (skin.tiles.empty()) {
        throw Error(fmt::format("the set {} has no tiles yet", in_quotes(autotile.name)));
    }
    const LaidOut source = lay_out(skin);
    const sheets::Generated converted =
        sheets::generate(source.image, source.format, layout, skin.kind == AutotileKind::dual_grid);
    return {encode_png(converted.image), converted.improvised.size() + skin.improvised.size()};
}

} // namespace ghostline
