#include "document/layer_edits.h"

#include "base/error.h"
#include "base/text.h"
#include "document/lists.h"
#include "model/terrain_pieces.h"
#include "tiling/learning.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// What new layers take after: the area, or the template if the area has no main layer.
const Area& pattern_for_layers(const Workspace& workspace) {
    return main_layer(workspace.area()) != nullptr ? workspace.area()
                                                   : *workspace.project().area_template;
}

/// An empty layer with the terrains of the main layer.
CellsLayer ground_like(const Workspace& workspace) {
    const Layer* main = main_layer(pattern_for_layers(workspace));
    if (main == nullptr) {
        return {.terrains = {{.name = "Solid"}}};
    }
    CellsLayer layer = std::get<CellsLayer>(emptied(*main).kind);
    layer.terrains = whole_terrains(layer);
    return layer;
}

/// The look of solid ground, under a name that cannot be taken for the real thing.
CellsLayer scenery_like(const Workspace& workspace, std::string name) {
    CellsLayer layer = ground_like(workspace);
    Terrain terrain = std::ranges::max(layer.terrains, {}, [](const Terrain& each) {
        return std::tuple(surface_of(each) == Surface{Collision::solid}, is_floor(each.collision));
    });
    terrain.name = std::move(name);
    terrain.collision = Collision::none;
    layer.terrains = {terrain};
    layer.is_mask = false;
    return layer;
}

/// `is_past` says which layers the new one goes behind.
Id insert_layer(Workspace& workspace, Layer layer, const std::function<bool(const Layer&)>& is_past,
                const Workspace::ProjectEdit& first = {}) {
    const Area& area = workspace.area();
    if (area.layers.size() >= limits::layers) {
        workspace.notify("The area has as many layers as it can hold.");
        return {};
    }
    layer.id = workspace.new_id();
    layer.grid = std::max(cell_size(pattern_for_layers(workspace)), finest_grid(area));
    layer.name = unused_name(layer.name, [&](const std::string& name) {
        return std::ranges::count(area.layers, name, &Layer::name) > 0;
    });
    workspace.edit("Add layer", [&, id = area.id](Project& project) {
        if (first) {
            first(project);
        }
        std::vector<Layer>& layers = edit_area(project, id).layers;
        layers.insert(std::ranges::find_if(layers, is_past), layer);
    });
    return layer.id;
}

} // namespace

Id add_layer(Workspace& workspace, NewLayer kind) {
    const auto never = [](const Layer&) { return false; };
    switch (kind) {
    case NewLayer::solid_terrain:
        return insert_layer(workspace, {.name = "Terrain", .kind = ground_like(workspace)},
                            &Layer::in_front);
    case NewLayer::background_terrain:
        return insert_layer(
            workspace,
            {.name = "Background", .opacity = 0.45, .kind = scenery_like(workspace, "Behind")},
            &Layer::collides);
    case NewLayer::foreground_terrain:
        return insert_layer(
            workspace,
            {.name = "Foreground", .in_front = true, .kind = scenery_like(workspace, "In front")},
            never);
    case NewLayer::tiles:
        break;
    }
    return insert_layer(workspace, {.name = "Tiles", .kind = TilesLayer{}}, never);
}

Id add_image_layer(Workspace& workspace, const std::string& name, const ProjectPath& path,
                   const ImageFile& image) {
    const Layer layer{
        .name = name, .parallax = {0.5, 0.5}, .kind = ImageLayer{path, ImageFit::backdrop}};
    return insert_layer(
        workspace, layer,
        [](const Layer& other) { return !std::holds_alternative<ImageLayer>(other.kind); },
        [&](Project& project) { add_image(project, path, image); });
}

std::optional<std::pair<Id, int>> learn_from_layer(Workspace& workspace, Id tiles_layer) try {
    LearnedTerrain learned;
    const Id area = workspace.area().id;
    workspace.edit("Learn a terrain", [&](Project& project) {
        learned = learn_terrain(project, area, tiles_layer, workspace.new_id());
    });
    workspace.notify(fmt::format("Paint and erase, and the tiles follow{}. {}.",
                                 learned.was_there ? "" : ". They do not collide",
                                 capitalised(describe(learned))));
    return std::pair(learned.layer, learned.value);
} catch (const Error& error) {
    workspace.notify(capitalised(error.what()) + ".");
    return std::nullopt;
}

void delete_layer(Workspace& workspace, Id layer) {
    const std::string name = find_layer(workspace.area(), layer)->name;
    const std::size_t before = workspace.area().layers.size();
    workspace.edit_area("Delete layer", [&](Area& area) { remove_layer(area, layer); });
    const std::size_t others = before - workspace.area().layers.size() - 1;
    workspace.notify(fmt::format(
        "Deleted {}{}. Undo brings it back.", in_quotes(name),
        others > 0 ? fmt::format(" and {} that followed it", counted(others, "decoration layer"))
                   : ""));
}

void move_layer(Workspace& workspace, Id layer, std::size_t position) {
    workspace.edit_area("Reorder layers", [&](Area& area) {
        insert_at(area.layers, position,
                  erase_at(area.layers, find_layer(area, layer) - area.layers.data()));
    });
}

void set_layer_locked(Workspace& workspace, Id layer, bool locked) {
    workspace.edit_area(locked ? "Lock layer" : "Unlock layer",
                        [&](Area& area) { find_layer(area, layer)->locked = locked; });
}

void set_layer_visible(Workspace& workspace, Id layer, bool visible) {
    workspace.edit_area(visible ? "Show layer" : "Hide layer",
                        [&](Area& area) { find_layer(area, layer)->visible = visible; });
}

} // namespace ghostline
