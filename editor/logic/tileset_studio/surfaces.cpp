#include "tileset_studio/surfaces.h"

#include "document/lists.h"
#include "formats/starter.h"
#include "model/terrain_pieces.h"
#include "tileset_studio/terrain_edits.h"
#include "tileset_studio/tileset_edits.h"
#include "tiling/skin.h"

namespace ghostline {
namespace {

const Project& pristine_project() {
    static const Project project = [] {
        IdSource ids(0);
        return starter_project({}, ids);
    }();
    return project;
}

bool has_set(const Project& project, const Area& area, const CellsLayer& layer,
             const Terrain& terrain) {
    const Shared<Tileset>* tileset = tileset_for(project, area, layer, terrain);
    return tileset != nullptr && find_autotile(**tileset, terrain.autotile) != nullptr;
}

std::optional<Terrain> terrain_with(const CellsLayer& layer, Surface surface) {
    const auto found = std::ranges::find_if(layer.terrains, [&](const Terrain& each) {
        return each.piece_of == 0 && surface_of(each) == surface;
    });
    return found != layer.terrains.end() ? std::optional(*found) : std::nullopt;
}

/// It keeps its id, so that terrain pasted from another project finds it.
void add_built_in_tileset(const Workspace& workspace, Project& project, Id id) {
    if (find_shared(project.tilesets, id) != nullptr) {
        return;
    }
    Tileset tileset = **find_shared(pristine_project().tilesets, id);
    const auto image = pristine_project().images->at(tileset.image);
    tileset.image = unused_image_path(workspace, tileset.name, ".png");
    tileset.name = unused_name_among(project.tilesets, tileset.name);
    project.images.edit()[tileset.image] = image;
    project.tilesets.emplace_back(std::move(tileset));
}

} // namespace

std::vector<Terrain> missing_surfaces(const Project& project, const Area& area) {
    const Layer* layer = main_layer(area);
    if (layer == nullptr) {
        return {};
    }
    const auto& painted = std::get<CellsLayer>(layer->kind);
    std::vector<Terrain> missing =
        std::get<CellsLayer>(main_layer(*pristine_project().area_template)->kind).terrains;
    std::erase_if(missing, [&](const Terrain& surface) {
        const std::optional<Terrain> own = terrain_with(painted, surface_of(surface));
        // Plain ground is drawn by the area's own tileset, and a mask by other layers.
        return !surface.tileset.id ||
               (own && (painted.is_mask || has_set(project, area, painted, *own)));
    });
    return missing;
}

std::optional<TerrainPlace> add_surface(Workspace& workspace, const Terrain& surface) {
    const Layer layer = *main_layer(workspace.area());
    const std::optional<Terrain> own =
        terrain_with(std::get<CellsLayer>(layer.kind), surface_of(surface));
    Project next = workspace.project();
    const std::optional<TerrainPlace> place =
        own ? TerrainPlace{layer.id, own->value} : add_terrain(next, layer.id, surface);
    if (!place) {
        workspace.notify("This layer has as many terrains as it can hold.");
        return place;
    }
    if (own) {
        add_where_missing(next, layer.id, *own);
    }
    add_built_in_tileset(workspace, next, surface.tileset.id);
    change_terrain(next, *place, [&](Terrain& terrain) {
        terrain.tileset = surface.tileset;
        terrain.autotile = surface.autotile;
    });
    workspace.edit("Add terrain", [&](Project& project) { project = next; });
    return place;
}

} // namespace ghostline
